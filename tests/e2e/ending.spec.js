// The dialog at the end of a game: what it offers, and where it sits.

import { SMALL_GAME } from "./support/player.js";
import { solution } from "./support/quest.js";
import { expect, test } from "./support/test.js";
import { resize } from "./support/window.js";

const SCREENS = [
  { width: 1440, height: 900 },
  { width: 360, height: 640 },
  { width: 640, height: 360 },
];

const buttons = (player) => player.dialog.getByRole("button").locator("> span");

/** Says what is wrong with the place of the dialog, once nothing slides. */
async function findProblem(cell) {
  const sliding = document.querySelector(".play").getAnimations();
  await Promise.all([...sliding, ...document.querySelector("dialog").getAnimations()].map((each) => each.finished));
  const [head, dialog] = [cell, document.querySelector("dialog")].map((each) => each.getBoundingClientRect());
  const isOnScreen = (box) => box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
  const isApart = head.right <= dialog.left || head.left >= dialog.right || head.bottom <= dialog.top || head.top >= dialog.bottom;
  if (!isOnScreen(dialog)) return "The dialog is off screen.";
  if (!isOnScreen(head)) return "The crash is off screen.";
  return isApart ? "" : "The dialog covers the crash.";
}

async function expectCrashInSight(page, head = ".cell.snake-head") {
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect.poll(() => page.locator(head).evaluate(findProblem)).toBe("");
}

test("a game for one has six buttons, and suggests what has not been tried", async ({ player }) => {
  await player.open(SMALL_GAME);
  await player.finishWith(2);
  await expect(buttons(player)).toHaveText(["Play again", "Leave", "Share", "Rewind", "Race your best", "Try the Quest"]);
  await player.click(/^Try the Quest/);
  await expect(player.title).toHaveText("Quest");

  await player.open("?quest=17");
  await player.crash();
  await expect(buttons(player)).toHaveText(["Play again", "Leave", "Undo", "Skip this level", "Map", "Try the daily game"]);
  await player.click("Play again");
  await player.steer(...solution(17));
  await expect(buttons(player)).toHaveText(["Next level", "Play again", "Leave", "Share", "Map", "Try a match"]);
});

test("a daily game has six buttons too", async ({ player }) => {
  await player.open("?daily=today");
  await player.steer("right");
  await player.waitSteps(20);
  await expect(buttons(player)).toHaveText(["Play again", "Leave", "Share", "Copy result", "Rewind", "Try the Quest"]);
});

test("the dialog sits over the middle of the board while the crash is elsewhere", async ({ page, player }) => {
  await resize(page, SCREENS[0]);
  await player.open("?speed=manual&seed=1");
  await player.crash();
  await expectCrashInSight(page);
  const [dialog, board] = [await player.dialog.boundingBox(), await player.board.boundingBox()];
  expect(Math.abs(dialog.x + dialog.width / 2 - board.x - board.width / 2)).toBeLessThan(3);
  expect(Math.abs(dialog.y + dialog.height / 2 - board.y - board.height / 2)).toBeLessThan(3);
});

test("a crash in the middle stays in sight, also as the screen turns", async ({ page, player }) => {
  await player.open("?mode=arena&view=2d&speed=manual&seed=1");
  await player.steer("up", "left", "down", "right");
  await player.sees({ state: "over" });
  for (const screen of SCREENS) {
    await resize(page, screen);
    await expectCrashInSight(page);
  }
  await player.click("Play again");
  await expect(page.locator(".play")).toHaveCSS("translate", "none");
});

test.describe("on a phone with the pad", () => {
  test.use({ viewport: SCREENS[1], hasTouch: true });

  test.beforeEach(async ({ player }) => {
    await player.open();
    await player.goTo("Settings");
    await player.click(/^On-screen pad/);
  });

  for (const way of ["down", "up"]) {
    test(`a crash on the way ${way} in Feast stays in sight`, async ({ page, player }) => {
      await player.open("?mode=feast&speed=manual&seed=1");
      await expect(page.locator(".pad")).toBeVisible();
      await player.steer(way);
      await player.crash();
      await expectCrashInSight(page);
    });
  }

  test("a crash at the bottom of a match stays in sight", async ({ page, player }) => {
    await player.open("?mode=versus&size=12x12&speed=manual&seed=1");
    while ((await player.look()).state !== "over") await player.steer("down");
    await expectCrashInSight(page, ".cell.snake-head.seat-1");
  });
});

test("a level's card hides no cell, and the board keeps its size in play", async ({ page, player }) => {
  for (const screen of [...SCREENS, { width: 1024, height: 700 }]) {
    await resize(page, screen);
    await page.evaluate(() => location.origin === "null" || localStorage.clear());
    await player.open("?quest=39");
    const [card, board] = [await page.locator(".level-card > div").boundingBox(), await player.board.boundingBox()];
    expect(card.y + card.height <= board.y || card.x + card.width <= board.x, `${screen.width} wide`).toBe(true);
    await expect(player.board).toBeInViewport({ ratio: 0.99 });

    await player.click("Start");
    await player.sees({ state: "playing" });
    expect(await player.board.boundingBox(), `${screen.width} wide`).toEqual(board);
  }
});

test("a turn-based level says so, and Undo takes back its restart", async ({ page, player }) => {
  await player.open("?quest=18");
  await expect(page.locator(".level-card")).toContainText("Step by step");
  await player.steer(...solution(18).slice(0, 11));
  await player.press("r");
  await player.sees({ state: "ready", step: 0 });
  await player.click("Undo");
  await player.sees({ state: "playing", step: 11 });
});

test("Finish stays on offer in a game that cannot be lost", async ({ player }) => {
  await player.open(`${SMALL_GAME}&twists=zen`);
  await player.eat(2);
  await expect(player.caption).toContainText("Press Finish");
  await player.click("Finish");
  await player.takeABreath();
  await player.click("Finish game");
  await expect(player.dialog).toContainText("New record!");
});

test("a game with no apple left to eat offers Finish, also to someone who watches", async ({ player }) => {
  await player.open("?size=5x5&speed=30&apples=2&twists=crates&seed=6797&autopilot=1");
  await player.wait(30_000);
  await expect(player.caption).toContainText("No apple");
  await player.click("Finish");
  await player.takeABreath();
  await player.click("Finish game");
  await player.sees({ state: "over" });
});
