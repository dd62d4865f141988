// The daily game.

import { expect, test, TODAY } from "./support/test.js";

// Here it is already tomorrow, which must make no difference.
test.use({ timezoneId: "Pacific/Kiritimati" });

const DAY_MILLIS = 24 * 60 * 60 * 1000;

/** The dates in these tests all have walls to run into. */
async function playToTheEnd(player) {
  await player.steer("right");
  await player.waitSteps(20);
}

test("the menu, `today` and the UTC date all open the same game", async ({ player }) => {
  await player.open();
  await player.goTo(/^Daily/);
  await expect(player.button("Play today's game")).toBeFocused();
  await player.press("Enter");
  await expect(player.title).toHaveText(`Daily ${TODAY}`);
  const board = await player.look();
  for (const link of ["?day=today", `?day=${TODAY}`]) {
    await player.open(link);
    await player.sees(board);
    expect(await player.address()).toBe(`?day=${TODAY}`);
  }
});

test("days in a row make a streak, in a result to paste", async ({ page, player }) => {
  await player.open("?daily=today");
  await playToTheEnd(player);
  const result = await player.copyWith("Copy result");
  expect(result).toContain("Streak 1");
  expect(result).toContain(`?daily=${TODAY}`);

  await player.click("Leave");
  await page.clock.fastForward(DAY_MILLIS);
  await player.open("?daily=today");
  await playToTheEnd(player);
  expect(await player.copyWith("Copy result")).toContain("Streak 2");

  await page.clock.fastForward(2 * DAY_MILLIS);
  await player.click("Leave", /^Daily/);
  await expect(page.getByRole("region", { name: "Today" })).toContainText("to start a streak");
});

test("an earlier date can be played, but adds nothing to the streak", async ({ page, player }) => {
  await player.open();
  await player.goTo(/^Daily/);
  await page.getByLabel("An earlier daily game").fill("2026-03-11");
  await player.click("Open");
  await expect(player.title).toHaveText("Daily 2026-03-11");
  await playToTheEnd(player);
  expect(await player.copyWith("Copy result")).toContain("Streak 0");
});

test("after midnight it says that the day is over, and offers the new one", async ({ page, player }) => {
  await player.open("?daily=today");
  await playToTheEnd(player);
  await page.clock.fastForward(DAY_MILLIS);
  await player.click("Play again");
  await expect(player.caption).toContainText("Not today's daily game");
  await player.reload();
  await expect(player.caption).toContainText("Not today's daily game");
  await player.click("Today's game");
  await expect(player.title).toHaveText("Daily 2026-03-15");
});

test("a future date gets a message", async ({ page, player }) => {
  await player.open();
  await player.goTo(/^Daily/);
  await page.getByLabel("An earlier daily game").fill("2026-03-15");
  await player.click("Open");
  await expect(player.alerts).toContainText("not out yet");
  await expect(player.title).toHaveText("Daily");
});

test("a card gives the number, the rules and the medals before the start", async ({ page, player }) => {
  await player.open("?daily=today");
  await expect(page.locator(".briefing")).toContainText(/Daily #73.*\d+×\d+ · (Normal|A bit)/);
  await expect(page.getByRole("list", { name: "Medals" }).getByRole("listitem")).toHaveCount(3);
  await playToTheEnd(player);
  await expect(player.dialog).toContainText("Next game in 12 h 0 min");
  expect(await player.copyWith("Copy result")).toMatch(/^🐲 Dragon Snake Daily #73\n🐲(⬜){8}\n/u);
});

test("a streak is reminded of today's game, and shows in the calendar", async ({ page, player }) => {
  const reminder = player.button(/Today's daily game is waiting/);
  await player.open("?daily=today");
  await playToTheEnd(player);
  await player.open();
  await expect(reminder).toBeHidden();

  await page.clock.fastForward(DAY_MILLIS);
  await player.open();
  await reminder.click();
  await expect(player.title).toHaveText("Daily 2026-03-15");
  await player.goTo(/^Daily/);
  await expect(player.button(/^14 March, score/)).toHaveClass(/kept/);
  await expect(player.button("16 March")).toBeDisabled();
  await expect(player.button("Later month")).toBeDisabled();
  await player.click("Earlier month", "28 February");
  await expect(player.title).toHaveText("Daily 2026-02-28");
});

test("a game with help claims no streak, and an older result has that day's", async ({ page, player }) => {
  await player.open("?daily=today");
  await playToTheEnd(player);
  await page.clock.fastForward(DAY_MILLIS);
  await player.open("?daily=today");
  await player.press("h");
  await playToTheEnd(player);
  await expect(player.dialog).toContainText("Today still needs a game without help, to keep your streak of 1 day");
  expect(await player.copyWith("Copy result")).not.toContain("Streak");

  await player.click("Play again");
  await playToTheEnd(player);
  await expect(player.dialog).toContainText("Streak: 2 days");
  await player.open(`?daily=${TODAY}`);
  await playToTheEnd(player);
  expect(await player.copyWith("Copy result")).toContain("Streak 1");
});
