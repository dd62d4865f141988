// Matches: two sets of keys, two gamepads, two fingers, and rivals.

import { Fingers, PHONE } from "./support/fingers.js";
import { Gamepad } from "./support/gamepad.js";
import { Match } from "./support/match.js";
import { expect, test } from "./support/test.js";

/** The heads start at [3, 5], facing right, and at [14, 18], facing left. */
const TWO = "?mode=versus&players=2&seed=1";

test("two people are playing within three presses", async ({ page, player }) => {
  await player.open();
  await player.click("Menu", /^Versus/, /^Two players/);
  await player.sees({ state: "playing", cols: 24, rows: 18, step: 0 });
  await expect(page.locator(".pins .tag")).toHaveText([/Player 1\s*↑ ← ↓ →/, /Player 2\s*W A S D/]);
  await expect(page.locator(".beat")).toHaveText("3");
  expect(await player.address()).toBe("?mode=versus&players=2");
});

test("two sets of keys held at once each fill a queue of their own", async ({ page, player }) => {
  const match = await Match.start(player, TWO);
  for (const key of ["ArrowDown", "w", "ArrowRight", "a"]) await page.keyboard.down(key);
  await match.waitSteps(2);
  expect(await match.heads()).toEqual({ 1: [4, 6], 2: [13, 17] });
  await expect(page.locator(".cell.seat-1")).toHaveCount(4);
});

test("two gamepads steer a seat each, on the same frame", async ({ page, player }) => {
  const match = await Match.start(player, TWO);
  const pads = [new Gamepad(page, 0), new Gamepad(page, 1)];
  for (const pad of pads) await pad.plugIn();
  await pads[0].hold("down");
  await pads[1].hold("down");
  await match.waitSteps(1);
  expect(await match.heads()).toEqual({ 1: [4, 5], 2: [15, 18] });
  await pads[1].unplug();
  await player.sees({ state: "paused" });
});

test.describe("on a phone on its side", () => {
  test.use({ ...PHONE, viewport: { width: 640, height: 360 } });

  for (const view of ["2d", "3d"]) {
    test(`two fingers at once steer a side each in ${view}`, async ({ page, player }) => {
      const match = await Match.start(player, `${TWO}&view=${view}`);
      const fingers = await Fingers.on(page);
      await fingers.touch({ x: 220, y: 180 }, { x: 420, y: 180 });
      await fingers.drag([0, 60], [0, -60]);
      await fingers.lift();
      await match.waitSteps(1);
      expect(await match.heads()).toEqual({ 1: [4, 5], 2: [13, 18] });
    });
  }
});

test("a match tells each round, outlives a reload, and ends on a result", async ({ page, player }) => {
  const match = await Match.start(player, TWO);
  await match.loseRound();
  await expect(page.locator(".round-verdict")).toHaveText(/Player 2 wins the round!\s*Player 1 hit the wall/);
  await match.seesWins([0, 1]);

  await player.reload();
  await player.sees({ state: "paused" });
  await match.seesWins([0, 1]);
  await player.click("Resume");
  for (let round = 0; round < 2; round += 1) {
    await match.waitForNextRound();
    await match.loseRound();
  }
  await expect(player.dialog.getByRole("heading", { level: 2 })).toHaveText("Player 2 wins!");

  await player.takeABreath();
  const link = await player.copyWith("Share");
  await player.click("Play again");
  await match.seesWins([0, 0]);
  await expect(page.locator(".beat")).toHaveText("3");

  await player.open(link);
  await player.wait(10_000);
  await match.seesWins([0, 3]);
  await expect(player.button("Race")).toHaveCount(0);
});

test("a screen reader can play at Manual speed, and Records keep the loss", async ({ page, player }) => {
  await player.open("?mode=versus&speed=manual&skill=hard&seed=1");
  await expect(player.announcement).toContainText("Fang: 11 down, 13 right, facing left, length 4.");
  await player.steer("up", "up", "up");
  await expect(player.announcement).toContainText("Facing up, wall in 1.");
  await player.steer("up");
  await expect(player.announcement).toHaveText(
    "You hit the wall. Fang wins the round! You: 0, Fang: 1. Steer for the next round.",
  );
  await player.steer(...Array(10).fill("up"));
  await expect(player.dialog).toContainText("Against hard rivals: 0 won, 1 lost");

  await player.takeABreath();
  await player.click("Change players", "Back");
  await player.goTo("Records");
  await expect(page.getByRole("region", { name: "Matches against rivals" }).getByText("0 won, 1 lost")).toBeVisible();
});

test("the Versus screen sets players and keys, and says why it refuses", async ({ page, player }) => {
  await player.open();
  await player.click("Menu", /^Versus/, "Zen");
  await expect(page.getByText("nobody could lose a round of zen")).toBeVisible();
  const inGroup = (group, name) =>
    page.getByRole("group", { name: group, exact: true }).getByRole("button", { name, exact: true });
  await inGroup("Player 3", "Human").click();
  await inGroup("Player 4", "Rival").click();
  await inGroup("Keys of player 3", "K").click();
  await player.press("n");
  await player.click("Hard", "Wrap");

  await player.reload();
  await player.click("Play");
  expect(await player.address()).toBe("?mode=versus&twists=wrap&players=3&rivals=1&skill=hard");
  const match = new Match(player);
  await player.press("n");
  await match.waitForCountdown();
  await match.waitSteps(1);
  expect(await match.heads()).toMatchObject({ 1: [3, 6], 2: [14, 17], 3: [4, 18] });
});

test("a quick match keeps the chosen rules, but for a speed that two cannot share", async ({ player }) => {
  await player.open("?mode=versus&size=16x12&speed=manual&maze=mill&twists=wrap");
  await player.click("Menu", /^Versus/);
  await expect(player.button(/^Two players/)).toContainText("Two cannot go step by step");
  await player.click(/^Two players/);
  const query = Object.fromEntries(new URLSearchParams(await player.address()));
  expect(query).toEqual({ mode: "versus", size: "16x12", maze: "mill", twists: "wrap", players: "2" });
});

test("a player whose keys are taken is named, and gets free ones with a press", async ({ page, player }) => {
  await player.open("?mode=versus&players=2");
  await player.click("Menu", /^Versus/);
  for (const [old, key] of ["Wi", "Aj", "Sk", "Dl"]) {
    await page.getByRole("group", { name: "Keys of player 2" }).getByRole("button", { name: old, exact: true }).click();
    await player.press(key);
  }
  await player.open("?mode=versus&players=3&seed=1");
  await expect(player.alerts).toHaveText("Player 3 needs other keys.");
  await player.click("Give Player 3 W A S D");
  await expect(player.alerts).toHaveCount(0);

  const match = new Match(player);
  const [row, col] = (await match.heads())[3];
  await player.press("a");
  await match.waitForCountdown();
  await match.waitSteps(1);
  expect((await match.heads())[3]).toEqual([row, col - 1]);
});

test("each snake's length is shown, and a player who is out can skip the round", async ({ page, player }) => {
  const match = await Match.start(player, "?mode=versus&rivals=3&skill=easy&seed=1");
  await expect(page.locator(".wins .name")).toHaveText(["You", "Pip", "Momo", "Bibi"]);
  await expect(player.button("Skip to next round")).toHaveCount(0);
  await match.loseRound();
  await player.wait(1000);
  const lengths = [];
  for (const seat of [1, 2, 3, 4]) lengths.push(String(await page.locator(`.cell.seat-${seat}`).count()));
  await expect(page.locator(".wins .length b")).toHaveText(lengths);
  expect(Math.max(...lengths)).toBeGreaterThan(4);

  await player.click("Skip to next round");
  await player.wait(100);
  await expect(page.locator(".round-verdict")).toContainText("wins the round!");
  await player.wait(1200);
  await expect(page.locator(".beat")).toHaveText("3");
});

test("a match that is left alone pauses", async ({ player }) => {
  await Match.start(player, TWO);
  await player.wait(30_000);
  await player.sees({ state: "paused" });
  await expect(player.caption).toContainText("Round 4 · first to 3 · Paused, because nobody is steering");
});

test("several players get no pad, since it would lie across their sides", async ({ page, player }) => {
  await player.open("?mode=versus");
  await player.changeSetting(/^On-screen pad/);
  await expect(page.locator(".pad")).toBeVisible();
  await player.open(TWO);
  await expect(page.locator(".pad")).toHaveCount(0);
});

test("on a laptop with a touch screen, two fingers in 3D steer and never reach the camera", async ({ page, player }) => {
  const match = await Match.start(player, `${TWO}&view=3d`);
  expect(await page.evaluate(() => matchMedia("(pointer: fine)").matches)).toBe(true);
  await page.locator("canvas").evaluate((canvas) => {
    window.presses = [];
    canvas.addEventListener("pointerdown", (event) => window.presses.push(event.pointerType));
  });
  const fingers = await Fingers.on(page);
  await fingers.touch({ x: 250, y: 300 }, { x: 550, y: 300 });
  await fingers.drag([0, 60], [0, -60]);
  await fingers.lift();
  await match.waitSteps(1);
  expect(await match.heads()).toEqual({ 1: [4, 5], 2: [13, 18] });
  await page.mouse.click(400, 200);
  expect(await page.evaluate(() => window.presses)).toEqual(["mouse"]);
});
