// Watching a replay, racing its ghost, and rewinding a crash.

import { SLOWEST_CODE, replayCode, sealed } from "./support/codes.js";
import { SMALL_GAME } from "./support/player.js";
import { expect, test } from "./support/test.js";

/** Plays a short game. Returns its link and its last board. */
async function record(player) {
  await player.open(SMALL_GAME);
  const end = await player.finishWith(3);
  return { end, link: await player.copyWith("Share") };
}

test("a link plays the same game back, flat or in 3D", async ({ page, player }) => {
  const { end, link } = await record(player);
  await player.open(link);
  await player.sees({ state: "playing", step: 0, score: 1 });
  await player.waitSteps(2);
  await player.press("v");
  await expect(page.locator("canvas")).toBeVisible();
  await player.waitSteps(end.step);
  await player.sees(end);
  await expect(player.dialog).toBeHidden();
  await player.click("Watch again");
  await player.sees({ state: "playing", step: 0 });
});

test("a replay can be paused, stepped, scrubbed and sped up", async ({ page, player }) => {
  const { end, link } = await record(player);
  await player.open(link);
  await player.waitSteps(2);
  await player.click("Pause");
  await player.waitSteps(2);
  await player.sees({ state: "paused", step: 2, score: 2 });
  await player.click("Step back");
  await player.sees({ step: 1, score: 1, body: [] });
  await player.click("Step forward");
  await player.steer("right");
  await player.sees({ step: 3 });

  const scrubber = page.getByRole("slider", { name: "Step" });
  await scrubber.fill(String(end.step));
  await player.sees(end);
  await scrubber.fill("0");
  await player.click("Speed ×1", "Resume");
  await player.waitSteps(2);
  await player.sees({ step: 4 });
  await expect(scrubber).toHaveValue("4");
});

test("Space plays on after the scrubber has been used", async ({ page, player }) => {
  await player.open((await record(player)).link);
  await page.getByRole("slider", { name: "Step" }).click();
  await player.sees({ state: "paused" });
  await player.press("Space");
  await player.sees({ state: "playing" });
});

test("a link pasted into an open tab plays too", async ({ page, player }) => {
  const { link } = await record(player);
  await page.evaluate((hash) => (location.hash = hash), new URL(link).hash);
  await expect(player.caption).toContainText("Replay");
  await expect(player.dialog).toBeHidden();
  await player.sees({ state: "playing", step: 0 });
});

test("watching changes nothing that is stored", async ({ page, player }) => {
  const { end, link } = await record(player);
  await page.evaluate(() => localStorage.clear());
  await player.open("?size=8x8&speed=manual");
  await player.steer("up", "left");
  await player.press("p");
  const [unfinished, stored] = [await player.look(), await player.stored()];

  await player.open(link);
  await player.waitSteps(end.step);
  await player.sees(end);
  await player.reload();
  await player.click("Close replay");
  await player.sees(unfinished);
  expect(await player.stored()).toEqual(stored);
});

test("a cut, altered, too-new or oversized link is refused with the cause", async ({ player }) => {
  const { link } = await record(player);
  const [page, code] = link.split("#replay=");
  for (const [damaged, cause] of [
    [code.slice(0, -3), "cut short or altered"],
    [code.toLowerCase(), "cut short or altered"],
    [`!${code}`, "holds only"],
    [sealed(`Z${code.slice(1, -6)}`), "newer version"],
    ["A".repeat(1_000_001), "too long"],
  ]) {
    await player.open(`${page}#replay=${damaged}`);
    await expect(player.alerts).toContainText(cause);
    await player.sees({ state: "ready" });
  }
});

test("a race shows who is ahead of a ghost that cannot be hit", async ({ player }) => {
  await player.open(SMALL_GAME);
  await player.steer("down", "right");
  await player.crash();
  await player.open(await player.copyWith("Share"));
  await player.click("Race");
  await player.sees({ state: "ready", ghost: [[3, 3]], apples: [[4, 4]] });

  await player.steer("down");
  await player.sees({ state: "playing", head: [4, 3], ghost: [[4, 3]] });
  await expect(player.caption).toContainText("Tied with the ghost");
  await player.steer("left");
  await expect(player.caption).toContainText("The ghost is 1 ahead");
  await player.eat(2);
  await expect(player.caption).toContainText("You are 1 ahead");
});

test("the best run can be raced from the end dialog, again and again", async ({ player }) => {
  await player.open("?size=6x6&speed=manual");
  const { apples } = await player.look();
  await player.finishWith(1);
  await player.click("Race your best");
  await player.sees({ state: "ready", apples, ghost: [[3, 3]] });
  await player.crash();
  await player.click("Play again");
  await player.sees({ state: "ready", apples, ghost: [[3, 3]] });
});

test("a rewind goes on from before the crash, as practice", async ({ player }) => {
  await player.open(SMALL_GAME);
  const end = await player.finishWith(2);
  await player.click("Rewind");
  await player.sees({ state: "paused", step: end.step - 1 });
  await expect(player.caption).toContainText("Practice");
  await player.press("Space");
  const { score } = await player.finishWith(3);
  expect(score).toBeGreaterThan(end.score);
  await expect(player.dialog).toContainText("Practice sets no record");
  await player.reload();
  await expect(player.topScore).toHaveText(String(end.score));
});

test("a lost race says by how much, keeps the best on show, and is over once left", async ({ player }) => {
  await player.open("?size=6x6&speed=manual");
  const best = await player.finishWith(4);
  await player.click("Race your best");
  const { score } = await player.crash();
  await expect(player.dialog).toContainText(`You lost ${score} to ${best.score}`);
  await expect(player.dialog).not.toContainText("New record");
  await expect(player.topScore).toHaveText(String(best.score));
  await player.click("Leave", "Play");
  await player.sees({ state: "ready", ghost: [] });
  expect(await player.address()).toBe("?mode=classic&size=6x6&speed=manual");
});

test("a long replay shows its progress, and then plays", async ({ page, player }) => {
  await player.open(`#replay=${replayCode({ side: 15, stretches: [["right", 400_000]] })}`);
  const progress = () => page.getByRole("progressbar").evaluate((bar) => bar.value);
  const atFirst = await progress();
  await player.wait(2);
  expect(await progress()).toBeGreaterThan(atFirst);
  await player.wait(100);
  await expect(player.dialog).toBeHidden();
  await expect(player.caption).toContainText("of 400000");
});

test("opening the slowest of replays can be cancelled", async ({ player }) => {
  for (const cancel of [() => player.click("Cancel"), () => player.press("Escape")]) {
    await player.open(`#replay=${SLOWEST_CODE}`);
    await expect(player.dialog).toContainText("Opening a long game");
    await cancel();
    await expect(player.dialog).toBeHidden();
    await player.steer("up");
    await player.sees({ state: "playing", cols: 15 });
  }
});
