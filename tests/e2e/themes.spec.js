// The four themes, and forced colours.

import { SMALL_GAME } from "./support/player.js";
import { expect, test } from "./support/test.js";

const background = (page) =>
  page.getByRole("main").evaluate((main) => getComputedStyle(main).backgroundColor);

test("Dark is the default, each theme differs, and the pick is kept", async ({ page, player }) => {
  await player.open();
  await player.goTo("Settings");
  await expect(player.button("Dark")).toHaveAttribute("aria-pressed", "true");
  const colours = [await background(page)];
  for (const theme of ["High contrast", "Light", "LCD"]) {
    await player.click(theme);
    colours.push(await background(page));
  }
  expect(new Set(colours).size).toBe(4);
  await player.reload();
  expect(await background(page)).toBe(colours.at(-1));
});

test("in forced colours the board is intact and a chosen button stands out", async ({ page, player }) => {
  await player.open(`${SMALL_GAME}&mode=arcade`);
  await player.eat(2);
  const pieces = () =>
    page
      .locator(".snake-body, .board path, .head rect")
      .evaluateAll((all) => all.map((piece) => getComputedStyle(piece)).map((it) => it.background + it.fill));
  const usual = await pieces();
  await page.emulateMedia({ forcedColors: "active" });
  expect(await pieces()).toEqual(usual);
  await expect(player.stage).toHaveCSS("outline-style", "solid");

  await player.click("Menu");
  await expect(player.button("Step by step")).toHaveCSS("border-top-style", "double");
  await expect(player.button("Slow")).toHaveCSS("border-top-style", "solid");
});

test("the page behind the game and the browser's bar follow the theme", async ({ page, player }) => {
  await player.open();
  for (const theme of ["Light", "LCD"]) {
    await player.changeSetting(theme);
    await expect(page.locator("body")).toHaveCSS("background-color", await background(page));
    await expect(page.locator("meta[name=theme-color]")).toHaveAttribute("content", await background(page));
  }
});

test("focus on the board shows in LCD, in 3D and after a crash", async ({ page, player }) => {
  const expectRing = async (selector) => {
    // Focus that a click gave shows no ring.
    await player.press("Shift+Tab");
    await player.tabTo(player.stage);
    await expect(page.locator(selector)).toHaveCSS("outline-style", "solid");
    await player.press("Tab");
    await expect(page.locator(selector)).toHaveCSS("outline-style", "none");
  };
  await player.open(SMALL_GAME);
  await player.changeSetting("LCD");
  await expectRing(".scrolled");
  await player.click("3D");
  await expectRing("canvas");
  await player.click("3D");
  await player.crash();
  await player.takeABreath();
  await player.press("Escape");
  await expectRing(".scrolled");
});

/** Runs in the page. axe cannot judge text on a gradient, so this gives the worst contrast on one. */
function leastContrastOnBackdrop(world) {
  const game = document.querySelector(".dragon-snake");
  game.dataset.backdrop = world;
  const luminance = (token) => {
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    for (const layer of ["--page", token]) {
      context.fillStyle = getComputedStyle(game).getPropertyValue(layer);
      context.fillRect(0, 0, 1, 1);
    }
    const [red, green, blue] = [...context.getImageData(0, 0, 1, 1).data]
      .map((value) => value / 255)
      .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const [inks, grounds] = [["--text", "--muted", "--accent"], ["--sky", "--horizon"]].map((it) => it.map(luminance));
  return Math.min(...inks.flatMap((ink) => grounds.map((ground) => Math.max(ink / ground, ground / ink))));
}

test("text can be read on the backdrop of every world", async ({ page, player }) => {
  await player.open();
  await player.goTo("Wardrobe");
  const worlds = await page.locator(".swatch").evaluateAll((all) => all.map((it) => it.dataset.world));
  expect(worlds).toHaveLength(9);
  await player.click("Back", "Settings");
  for (const theme of ["Dark", "Light", "LCD", "High contrast"]) {
    await player.click(theme);
    for (const world of worlds) {
      expect.soft(await page.evaluate(leastContrastOnBackdrop, world), `${theme}, ${world}`).toBeGreaterThan(4.5);
    }
  }
});

test("a host that sets its own page and text colours keeps a backdrop that suits them", async ({ page, player }) => {
  await player.open();
  await page.addStyleTag({ content: "body .dragon-snake { --page: #fff; --text: #111; --muted: #333; --accent: #030 }" });
  for (const world of ["plain", "meadow", "volcano", "galaxy"]) {
    expect(await page.evaluate(leastContrastOnBackdrop, world), world).toBeGreaterThan(4.5);
  }
});

test("the styles that the game brings to a host's page have no nesting", async ({ page, player }) => {
  await player.open();
  const selectors = await page.locator(".dragon-snake style").evaluateAll((styles) => {
    const within = (parent) => [...(parent.cssRules ?? [])].flatMap((rule) => [rule.selectorText, ...within(rule)]);
    return styles.flatMap((style) => within(style.sheet)).filter(Boolean);
  });
  expect(selectors.length).toBeGreaterThan(300);
  expect(selectors.filter((selector) => selector.includes("&"))).toEqual([]);
});
