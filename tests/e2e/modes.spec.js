// Each mode, the twists that show on the page, and a win.

import { nextOnTour } from "./support/routes.js";
import { expect, test } from "./support/test.js";

const MODES = {
  Classic: { millis: 150, side: 15, head: [10, 10], heading: "right", length: 1, score: 1 },
  Arcade: { millis: 100, side: 30, head: [15, 15], heading: "up", length: 1, score: 0 },
  Feast: { millis: 100, side: 50, head: [25, 25], heading: "right", length: 4, score: 0 },
  Arena: { millis: 200, side: 20, head: [10, 10], heading: "up", length: 10, score: 0 },
  Chase: { millis: 150, side: 15, head: [10, 10], heading: "right", length: 1, score: 0 },
};
for (const [mode, { millis, side, length, ...start }] of Object.entries(MODES)) {
  test(`${mode} starts as specified, and runs at its speed to the wall`, async ({ page, player }) => {
    await player.open(`?mode=${mode}&seed=1`);
    await expect(player.title).toHaveText(mode);
    await player.sees({ ...start, rows: side, cols: side });
    await expect(page.locator(".snake-body")).toHaveCount(length - 1);
    await expect(page.locator("canvas")).toHaveCount(mode === "Arena" ? 1 : 0);

    await player.steer(start.heading);
    await player.wait(3 * millis - 1);
    await player.sees({ step: 2 });
    await player.wait(1);
    await player.sees({ step: 3 });
    await player.wait(side * millis);
    await expect(player.dialog).toContainText("You hit the wall");
  });
}

test("Arcade speeds up with a level, and a new game starts slow again", async ({ page, player }) => {
  await player.open("?mode=arcade&size=10x10&seed=1&autopilot=1");
  while ((await player.look()).score < 5) await player.wait(100);
  await expect(page.locator(".gauge")).toHaveText(/Level\s*2/);
  const { step } = await player.look();
  await player.wait(2 * 95);
  await player.sees({ step: step + 2 });

  await player.press("r", "ArrowUp");
  await expect(page.locator(".gauge")).toHaveText(/Level\s*1/);
  await player.wait(3 * 100 - 1);
  await player.sees({ step: 2 });
});

test("Feast counts down to a big apple that is worth five", async ({ page, player }) => {
  await player.open("?mode=feast&size=10x10&speed=manual&seed=1");
  await player.eat(4);
  await expect(page.locator(".gauge")).toHaveText(/Big apple in\s*1/);
  await player.eat();
  await expect(page.locator(".cell.apple.big")).toHaveCount(4);
  await player.eat();
  await player.sees({ score: 10 });
});

test("in Chase the apple flies diagonally on every second step", async ({ player }) => {
  await player.open("?mode=chase&speed=manual&seed=1");
  const { apples } = await player.look();
  await player.steer("left");
  await player.sees({ apples });
  await player.steer("left");
  const [flown] = (await player.look()).apples;
  expect(flown.map((place, axis) => Math.abs(place - apples[0][axis]))).toEqual([1, 1]);
});

test("a bonus shows with its countdown", async ({ page, player }) => {
  await player.open("?twists=bonus&size=8x8&speed=manual&seed=1");
  await player.eat(5);
  await expect(page.locator(".cell.bonus")).toBeVisible();
  await expect(page.locator(".gauge")).toHaveText(/Bonus\s*20/);
});

test("a gentle snake waits at the wall, and goes on with a turn", async ({ player }) => {
  await player.open("?twists=gentle&seed=1");
  await player.steer("right");
  await player.waitSteps(20);
  await player.sees({ state: "playing", step: 4, head: [10, 14] });
  await player.steer("up");
  await player.waitSteps(2);
  await player.sees({ head: [8, 14] });
});

test("filling the board wins, and the records show its split", async ({ page, player }) => {
  await player.open("?size=6x5&apples=10&speed=manual&seed=1");
  let board = await player.look();
  while (["ready", "playing"].includes(board.state)) {
    await player.steer(nextOnTour(board));
    board = await player.look();
  }
  expect(board).toMatchObject({ state: "won", score: 30, apples: [] });
  expect(board.body).toHaveLength(29);
  await expect(player.dialog).toContainText("You filled the board");

  await player.click("Leave", "Records");
  await expect(page.locator("dl").first()).toContainText(/Wins\s*1/);
  await expect(page.getByRole("listitem")).toContainText(/25 apples in \d+ steps/);
});
