// The menu and the Custom screen, by keyboard alone, and where focus goes.

import { SMALL_GAME } from "./support/player.js";
import { expect, test } from "./support/test.js";
import { resize } from "./support/window.js";

async function chooseByKeyboard(player, ...names) {
  for (const name of names) {
    await player.tabTo(player.button(name));
    await player.press("Enter");
  }
}

test("a mode is picked and played by keyboard", async ({ player }) => {
  await player.open();
  await chooseByKeyboard(player, "Menu");
  await expect(player.button("Play")).toBeFocused();
  await expect(player.button("Play")).toHaveCSS("outline-style", "solid");
  await chooseByKeyboard(player, /^Arcade/);
  await expect(player.stage).toBeFocused();
  await player.steer("left");
  await player.sees({ state: "playing", cols: 30, apples: [[10, 10]] });
});

test("custom rules are made by keyboard, with a live preview", async ({ page, player }) => {
  await player.open();
  await chooseByKeyboard(player, "Menu", "Custom");
  const preview = page.getByRole("img", { name: "Preview" });
  const before = await preview.innerHTML();
  await player.tabTo(page.getByRole("slider", { name: "Columns" }));
  await player.press("ArrowRight", "ArrowRight");
  await chooseByKeyboard(player, "Mill", /^Wrap/);
  await expect(player.button(/^Wrap/)).toBeFocused();
  expect(await preview.innerHTML()).not.toBe(before);
  await expect(page.locator(".board"), "the preview is no board").toHaveCount(1);

  await chooseByKeyboard(player, "Play");
  await player.sees({ state: "ready", cols: 17, rows: 15 });
  expect(await player.address()).toBe("?mode=classic&size=17x15&maze=mill&twists=wrap");
});

test("Custom gives the reason in place of Play until the rules make sense", async ({ player }) => {
  await player.open();
  await player.goTo("Custom");
  await player.click("Box", /^Wrap/);
  await expect(player.alerts).toContainText("wrap needs an open edge");
  await expect(player.button("Play")).toHaveCount(0);
  await player.click("Tunnel", "Play");
  await player.sees({ state: "ready" });
});

test("the menu pauses a game, and Esc leads back to it step by step", async ({ player }) => {
  await player.open("?seed=1");
  await player.steer("left");
  await player.waitSteps(2);
  await player.goTo("Records");
  await player.steer("up");
  await player.waitSteps(5);
  await player.press("Escape");
  await expect(player.button("Records")).toBeFocused();
  await player.press("Escape");
  await expect(player.stage).toBeFocused();
  await player.sees({ state: "paused", step: 2, heading: "left" });
});

test("focus returns to where it was after help", async ({ player }) => {
  await player.open();
  for (const key of ["Escape", "Enter", "?"]) {
    await player.takeABreath();
    await chooseByKeyboard(player, "Help");
    await expect(player.button("Close")).toBeFocused();
    await player.takeABreath();
    await player.press(key);
    await expect(player.dialog).toBeHidden();
    await expect(player.button("Help"), `closed with ${key}`).toBeFocused();
  }
});

test("focus returns to the board after the end dialog", async ({ player }) => {
  await player.open(SMALL_GAME);
  await player.crash();
  await expect(player.button("Play again")).toBeFocused();
  await player.takeABreath();
  await player.press("Enter");
  await expect(player.stage).toBeFocused();

  await player.crash();
  await player.takeABreath();
  await player.press("Escape");
  await expect(player.dialog).toBeHidden();
  await expect(player.stage).toBeFocused();
  await player.click("Play again");
  await player.sees({ state: "ready" });
});

test("help pauses, and lists the controls and the current rules", async ({ player }) => {
  await player.open("?twists=portal&seed=1");
  await player.steer("left");
  await player.press("?");
  await expect(player.dialog).toContainText("↑←↓→WASD");
  await expect(player.dialog).toContainText("Portal");
  await player.click("Close");
  await player.sees({ state: "paused" });
  await player.press("Space");
  await player.sees({ state: "playing" });
});

for (const [width, height] of [[360, 640], [390, 844], [640, 360]]) {
  test(`at ${width}×${height} what to continue and the four ways are all in view`, async ({ page, player }) => {
    await resize(page, { width, height });
    for (const link of ["?mode=feast", "?mode=arcade", "?mode=classic"]) {
      await player.open(link);
      await player.steer("up");
      await player.waitSteps(1);
      await player.click("Menu");
      await expect(player.button("Continue").first()).toBeInViewport({ ratio: 1 });
      for (const name of ["Play", /^Quest/, /^Daily/, /^Versus/, /^Twists/]) {
        await expect(player.button(name), `${name} after ${link}`).toBeInViewport({ ratio: 1 });
      }
    }
  });
}

test("key bindings and milliseconds are under Advanced", async ({ page, player }) => {
  await player.open();
  await player.click("Menu");
  const folded = { Settings: player.button("Reset keys"), Custom: page.getByRole("slider", { name: "Step delay" }) };
  for (const [screen, control] of Object.entries(folded)) {
    await player.click(screen);
    await player.tabTo(page.locator("summary"));
    await expect(control).toBeHidden();
    await player.press("Enter");
    await expect(control).toBeVisible();
    await player.click("Back");
  }
});
