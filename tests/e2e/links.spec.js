// Links, the address bar, and the choice that the bare address remembers.

import { expect, test } from "./support/test.js";

test("a link is read in any case, with stray spaces and unknown parameters", async ({ player }) => {
  await player.open("?MODE=Arcade&size=%2014X12+&Apples=3&maze=MILL&twists=Wrap,%20gentle&utm=x");
  const board = await player.look();
  expect(board).toMatchObject({ cols: 14, rows: 12 });
  expect(board.apples).toHaveLength(3);
  expect(board.blocks).not.toEqual([]);
  await expect(player.alerts).toHaveCount(0);
  expect(await player.address()).toBe("?mode=arcade&size=14x12&apples=3&maze=mill&twists=wrap,gentle");
});

test("each bad value is named with what it accepts, and the game plays", async ({ player }) => {
  const faults = [
    ["mode", "<b>snek</b>", "classic, arcade"],
    ["size", "4x99", "5 to 64"],
    ["speed", "29", "30 to 1000"],
    ["seed", "18446744073709551616", "whole number"],
    ["apples", "11", "1 to 10"],
    ["maze", "hedge", "box, tunnel"],
    ["twists", "wrap,warp", "wrap, big"],
    ["view", "4d", "2d, 3d"],
    ["daily", "2026-02-30", "YYYY-MM-DD"],
    ["autopilot", "yes", "1"],
  ];
  await player.open(`?${new URLSearchParams(faults.map(([name, value]) => [name, value]))}`);
  for (const [name, value, accepted] of faults) {
    const alert = player.alerts.filter({ hasText: `link's ${name}` });
    await expect(alert).toContainText(value);
    await expect(alert).toContainText(accepted);
  }
  await player.steer("up");
  await player.waitSteps(1);
  await player.sees({ head: [9, 10] });
});

test("rules that cannot be played are refused with the reason", async ({ player }) => {
  await player.open("?size=6x6&maze=rooms");
  await expect(player.alerts).toContainText("at least 12x12");
  await player.open("?maze=box&twists=wrap");
  await expect(player.alerts).toContainText("wrap needs an open edge");
  await player.sees({ state: "ready" });
});

test("a seed repeats its apples, and a game without one does not", async ({ player }) => {
  await player.open("?apples=10&seed=18446744073709551615");
  const { apples } = await player.look();
  await player.reload();
  await player.sees({ apples });

  await player.open("?apples=10");
  const fresh = await player.look();
  await player.press("r");
  expect((await player.look()).apples).not.toEqual(fresh.apples);
});

test("the bare address opens the last choice, and a link never mixes with it", async ({ player }) => {
  await player.open();
  await player.click("Menu", /^Arcade/, "Slow");
  await player.open();
  expect(await player.address()).toBe("?mode=arcade&speed=200");
  await player.sees({ cols: 30 });

  await player.open("?apples=2");
  expect(await player.address()).toBe("?mode=classic&apples=2");
  await player.sees({ cols: 15 });
});

test("the address bar follows the rules, and only screens add to the history", async ({ page, player }) => {
  await player.open();
  await player.click("Menu", /^Chase/);
  await expect.poll(() => player.address()).toBe("?mode=chase");
  const entries = await page.evaluate(() => history.length);
  await player.click("Step by step", "3D");
  expect(await player.address()).toBe("?mode=chase&speed=manual&view=3d");
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("a link that a newer release may understand stays until the player moves on", async ({ player }) => {
  await player.open("?twists=wrap,notyet");
  await player.reload();
  expect(await player.address()).toBe("?twists=wrap,notyet");
  await player.steer("up");
  expect(await player.address()).toBe("?mode=classic");
});
