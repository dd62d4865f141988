// The first screen: its name, its ways into the game, its two looks and its speeds.

import { SMALL_GAME } from "./support/player.js";
import { expect, test } from "./support/test.js";

test("it has the name, and pictured ways into Quest, Daily and Versus", async ({ page, player }) => {
  await player.open();
  await expect(page.getByText("Dragon Snake", { exact: true })).toBeVisible();
  for (const way of ["Quest", "Versus", "Daily"]) {
    const card = player.button(new RegExp(`^${way}`));
    await expect(card.locator("svg")).toBeVisible();
    await player.takeABreath();
    await card.click();
    await expect(player.title).toContainText(way);
    if (way !== "Daily") await player.click("Back");
  }
  await player.sees({ state: "ready" });
  expect(await player.address()).toMatch(/^\?day=/);
});

test("the ways fade back during play, take no press, and return in a pause", async ({ page, player }) => {
  const ways = page.locator(".ways");
  await player.open();
  const { x, y, width, height } = await player.button(/^Quest/).boundingBox();
  await player.steer("up");
  await expect(ways).toHaveCSS("opacity", "0.2");
  await page.mouse.click(x + width / 2, y + height / 2);
  await player.sees({ state: "playing" });
  await player.press("p");
  await expect(ways).toHaveCSS("opacity", "1");
});

test("any other game has the room to itself", async ({ player }) => {
  await player.open(SMALL_GAME);
  await expect(player.button(/^Quest/)).toHaveCount(0);
});

test("one press gives the drawn dragon in a bright world, and another takes it back", async ({ page, player }) => {
  const dragon = page.locator(".sprites .dragon");
  const sky = () => page.getByRole("main").evaluate((main) => getComputedStyle(main).backgroundImage);
  await player.open();
  const night = await sky();
  await player.click("Bright look");
  await expect(dragon).toHaveAttribute("data-build", "drawn");
  await player.steer("up");
  await expect(player.stage).toBeFocused();
  await player.reload();
  await expect(player.stage).toHaveAttribute("data-world", "meadow");
  expect(await sky()).not.toBe(night);

  await player.click("Bright look");
  await expect(dragon).toHaveAttribute("data-build", "emoji");
  expect(await sky()).toBe(night);
});

test("no press undoes a look that was picked in the wardrobe", async ({ player }) => {
  await player.open();
  await player.goTo("Wardrobe");
  await player.click("Ember", "Back", "Play");
  await expect(player.button(/^Quest/)).toBeVisible();
  await expect(player.button("Bright look")).toHaveCount(0);
});

test("a pointer ahead of the emoji shows its heading, clear of its face", async ({ page, player }) => {
  await player.open("?speed=manual&seed=1");
  for (const [way, [across, down]] of Object.entries({ up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] })) {
    await player.steer(way);
    await player.sees({ heading: way });
    const [head, pointer] = await Promise.all([".snake-head", ".board .heading"].map((it) => page.locator(it).boundingBox()));
    const cells = (start, size) => (pointer[start] + pointer[size] / 2 - head[start]) / head[size] - 0.5;
    expect(cells("x", "width"), way).toBeCloseTo(across * 0.85, 1);
    expect(cells("y", "height"), way).toBeCloseTo(down * 0.85, 1);
  }
});

test("each speed is an icon, the chosen one is named, and choosing moves nothing", async ({ page, player }) => {
  await player.open();
  const speeds = page.getByRole("group", { name: "Speed" });
  await expect(speeds.getByRole("button").locator("svg")).toHaveCount(6);
  const places = () => Promise.all([player.board, player.button("Blaze")].map((it) => it.boundingBox()));
  const before = await places();
  await player.click("Step by step");
  await expect(speeds.locator("b")).toHaveText("Step by step");
  expect(await places()).toEqual(before);
});
