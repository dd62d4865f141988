// Watching the autopilot, taking over from it, and hints.

import { SMALL_GAME } from "./support/player.js";
import { neighbour } from "./support/routes.js";
import { expect, test } from "./support/test.js";

const route = (page) => page.locator(".route path");

test("it fills a small board on fast-forward, and sets no record", async ({ page, player }) => {
  await player.open("?size=5x5&seed=1&autopilot=1");
  await expect(player.caption).toContainText("will fill the board");
  await expect(route(page)).toHaveAttribute("d", /^M2 2L/);
  await player.waitSteps(2);
  await player.click("Fast-forward ×1");
  await player.waitSteps(2);
  await player.sees({ step: 6 });

  await player.click("Fast-forward ×2", "Fast-forward ×4", "Fast-forward ×16");
  await player.waitSteps(10);
  await player.sees({ state: "won", score: 25 });
  await expect(player.dialog).toContainText("Practice sets no record");
  await expect(player.topScore).toHaveText("0");
});

test("Watch starts it, and a steering key takes over", async ({ page, player }) => {
  await player.open("?speed=manual&seed=1");
  await player.goTo("Watch");
  await player.waitSteps(3);
  const { head, heading } = await player.look();
  await player.steer(heading);
  await player.waitSteps(5);
  await player.sees({ state: "playing", step: 4, head: neighbour(head, heading) });
  await expect(route(page)).toHaveAttribute("d", "");
  await expect(player.caption).toHaveText("Practice");
  expect(await player.address()).not.toContain("autopilot");
});

test("with a maze it claims no sure win, and Take over pauses", async ({ player }) => {
  await player.open("?maze=mill&seed=1&autopilot=1");
  await expect(player.caption).toContainText("doing its best");
  await player.waitSteps(5);
  await player.click("Take over");
  await player.sees({ state: "paused", step: 5 });
});

test("hints lead to apples, and only what came before them is a record", async ({ player }) => {
  await player.open(SMALL_GAME);
  await player.eat();
  await player.press("h");
  await player.click("Show hints");
  while ((await player.look()).score < 5) {
    const [, way] = (await player.caption.textContent()).match(/Hint: (\w+)/);
    await player.steer(way);
  }
  await player.press("h");
  await expect(player.caption).toHaveText("Practice");
  await player.reload();
  await player.sees({ score: 5 });
  await expect(player.caption).toContainText("Practice");
  await expect(player.topScore).toHaveText("2");
});

test("after only watching, the player's own game is a fresh one that counts", async ({ player }) => {
  await player.open();
  await player.goTo("Watch");
  await player.waitSteps(5);
  await player.sees({ step: 5 });
  await player.goTo(/^Classic/);
  await player.sees({ state: "ready", step: 0 });
  await expect(player.caption).not.toContainText("Practice");
});

test("a hint warns when the next step is fatal", async ({ player }) => {
  await player.open(SMALL_GAME);
  await player.press("h");
  await player.steer("right");
  await expect(player.caption).not.toContainText("Trap ahead!");
  await player.steer("right");
  await expect(player.caption).toContainText("Trap ahead! Hint:");
});

test("a hint rings its cell, since the snout hides the line to it", async ({ page, player }) => {
  await player.open("?quest=9");
  await player.press("h");
  await expect(player.caption).toContainText("Hint: right");
  const [drawn, cell] = [await route(page).boundingBox(), await page.locator(".cell").first().boundingBox()];
  expect(drawn.height).toBeGreaterThan(cell.height * 0.7);
});
