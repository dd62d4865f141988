// The records screen, and resuming an unfinished game.

import { SMALL_GAME } from "./support/player.js";
import { expect, test } from "./support/test.js";

test("records list the best runs with their replays, totals and a chart", async ({ page, player }) => {
  await player.open(SMALL_GAME);
  const best = await player.finishWith(2);
  await player.click("Play again");
  await player.wait(1000);
  await player.finishWith(1);
  await player.click("Leave", "Records");

  await expect(page.getByRole("listitem").locator("b")).toHaveText(["3", "2"]);
  await expect(page.locator("dl").first()).toContainText(/Games\s*2\s*Wins\s*0\s*Apples\s*3/);
  await expect(page.getByRole("img", { name: "Scores, oldest first: 3, 2" })).toBeVisible();
  await player.click("Replay");
  await player.waitSteps(best.step);
  await player.sees(best);
});

test("chosen seeds keep their records apart from fresh ones", async ({ player }) => {
  await player.open(SMALL_GAME);
  await player.finishWith(2);
  await player.open("?size=6x6&speed=manual");
  await expect(player.topScore).toHaveText("0");
});

test("a reload resumes the game, paused, to the very step", async ({ player }) => {
  await player.open("?speed=150");
  await player.steer("left");
  await player.waitSteps(4);
  const board = await player.look();
  await player.reload();
  await player.waitSteps(3);
  await player.sees({ ...board, state: "paused" });
  await player.press("Space");
  await player.waitSteps(1);
  await player.sees({ head: [10, 5] });
});

test("a closed tab resumes only on its own seed, and only until the end", async ({ player, otherTab }) => {
  await otherTab.open(SMALL_GAME);
  await otherTab.steer("down", "right", "up");
  const board = await otherTab.look();
  await otherTab.page.close({ runBeforeUnload: true });
  await otherTab.page.waitForEvent("close");

  await player.open("?size=6x6&speed=manual&seed=2");
  await player.sees({ state: "ready" });
  await player.open(SMALL_GAME);
  await player.sees({ ...board, state: "paused" });
  await player.click("Resume");
  await player.crash();
  await player.reload();
  await player.sees({ state: "ready" });
});
