// The daily game.

import { readFileSync } from "node:fs";
import { expect, test, TODAY } from "./support/test.js";

// Here it is already tomorrow, which must make no difference.
test.use({ timezoneId: "Pacific/Kiritimati" });

const DAY_MILLIS = 24 * 60 * 60 * 1000;

/** The dates in these tests all have walls to run into. */
async function playToTheEnd(player) {
  await player.steer("right");
  await player.waitSteps(20);
}

/** Puts the rows of a fixture in storage, and sets the clock to a minute before the end of `date`. */
async function comeBackWith(player, fixture, date) {
  const text = readFileSync(new URL(`../fixtures/${fixture}`, import.meta.url), "utf8");
  const entries = [...text.matchAll(/^([^#\s]+) (.*)$/gm)].map(([, name, value]) => [`dragon-snake:${name}`, value]);
  await player.open();
  await player.page.evaluate((all) => void Object.assign(localStorage, all), Object.fromEntries(entries));
  await player.page.clock.setSystemTime(`${date}T23:59Z`);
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
  await player.open("?day=today");
  await playToTheEnd(player);
  const result = await player.copyWith("Copy result");
  expect(result).toContain("Streak 1");
  expect(result).toContain(`?day=${TODAY}`);

  await player.click("Leave");
  await page.clock.fastForward(DAY_MILLIS);
  await player.open("?day=today");
  await playToTheEnd(player);
  expect(await player.copyWith("Copy result")).toContain("Streak 2");

  await page.clock.fastForward(2 * DAY_MILLIS);
  await player.click("Leave", /^Daily/);
  await expect(page.getByRole("region", { name: "Today" })).toContainText("to start a streak");
});

test("an earlier date can be played, but adds nothing to the streak", async ({ page, player }) => {
  await player.open();
  await player.goTo(/^Daily/);
  await page.getByLabel("An earlier daily game").fill("2026-03-12");
  await player.click("Open");
  await expect(player.title).toHaveText("Daily 2026-03-12");
  await playToTheEnd(player);
  expect(await player.copyWith("Copy result")).toContain("Streak 0");
});

test("after midnight it says that the day is over, and offers the new one", async ({ page, player }) => {
  await player.open("?day=today");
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
  await player.open("?day=today");
  await expect(page.locator(".briefing")).toContainText(/Daily #73.*\d+×\d+ · A bit fast/);
  await expect(page.getByRole("list", { name: "Medals" }).getByRole("listitem")).toHaveCount(3);
  await playToTheEnd(player);
  await expect(player.dialog).toContainText("Next game in 12 h 0 min");
  expect(await player.copyWith("Copy result")).toMatch(/^🐲 Dragon Snake Daily #73\n🐲(⬜){8}\n/u);
});

test("a streak is reminded of today's game, and shows in the calendar", async ({ page, player }) => {
  const reminder = player.button(/Today's daily game is waiting/);
  await player.open("?day=today");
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
  await player.open("?day=today");
  await playToTheEnd(player);
  await page.clock.fastForward(DAY_MILLIS);
  await player.open("?day=today");
  await player.press("h");
  await playToTheEnd(player);
  await expect(player.dialog).toContainText("Today still needs a game without help, to keep your streak of 1 day");
  expect(await player.copyWith("Copy result")).not.toContain("Streak");

  await player.click("Play again");
  await playToTheEnd(player);
  await expect(player.dialog).toContainText("Streak: 2 days");
  await player.open(`?day=${TODAY}`);
  await playToTheEnd(player);
  expect(await player.copyWith("Copy result")).toContain("Streak 1");
});

test("an older streak goes on across midnight, the change of recipe and a missed day", async ({ page, player }) => {
  const today = page.getByRole("region", { name: "Today" });
  await comeBackWith(player, "storage-streak.txt", "2026-01-14");
  await player.open("?daily=today");
  await playToTheEnd(player);
  await expect(player.dialog).toContainText("Streak: 10 days");

  await page.clock.fastForward(120_000);
  await player.click("Play again", "Today's game");
  await expect.poll(() => player.address()).toBe("?day=2026-01-15");
  await playToTheEnd(player);
  await expect(player.dialog).toContainText("Streak: 11 days");
  await player.click("Leave", /^Daily/);
  await expect(today).toContainText("1 spare day");
  await expect(today).toContainText("Play on 3 more days to earn a spare day.");
  await expect(player.button("7 January, score 12, Bronze, played that day")).toBeVisible();

  await page.clock.fastForward(2 * DAY_MILLIS);
  await player.reload();
  await expect(today).toContainText("A spare day saved your streak!");
  await expect(today).toContainText("No spare days");
  await expect(player.button("16 January, saved by a spare day")).toContainText("❤️");
  await player.click("Play today's game");
  await playToTheEnd(player);
  await expect(player.dialog).toContainText("Streak: 12 days");
});

test("the first try is the result, and its link carries the run", async ({ page, player }) => {
  await player.open("?day=today");
  await expect(page.locator(".briefing")).toContainText("First try · This will be your result");
  await playToTheEnd(player);
  await expect(player.dialog).toContainText("First try · This is your result");
  const [{ step }, first] = [await player.look(), await player.copyWith("Copy result")];
  expect(first).toContain("\n🎯 First try\n");

  await player.click("Play again");
  await expect(page.locator(".briefing")).toContainText("Try 2 · Your first try scored 1");
  await player.steer("up");
  await player.waitSteps(20);
  await expect(player.dialog).toContainText("Try 2 · Your first try scored 1");
  expect(await player.copyWith("Copy result")).toMatch(/\n🔁 Try 2 \(first try: 1\)\n[^]*&try=later$/);
  await player.click("Leave", /^Daily/);
  expect(await player.copyWith("Copy result")).toBe(first);

  const link = first.split("\n").at(-1);
  expect(link).toContain(`?day=${TODAY}#replay=`);
  await player.open(link);
  await expect(page.locator(".dragon-snake")).toHaveAttribute("data-backdrop", "clouds");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Daily");
  await player.waitSteps(40);
  await player.sees({ step, state: "over" });
});

test("each day has its own world, but high contrast keeps its ground", async ({ page, player }) => {
  const ground = () => player.board.evaluate((board) => getComputedStyle(board).getPropertyValue("--board"));
  const grounds = async () => {
    const found = new Set();
    for (const link of ["?day=2026-03-13", "?day=2026-03-14", "?mode=classic"]) {
      await player.open(link);
      found.add(await ground());
    }
    return found.size;
  };
  expect(await grounds()).toBe(3);
  await player.changeSetting("High contrast");
  await expect(page.locator(".dragon-snake")).toHaveAttribute("data-theme", "contrast");
  expect(await grounds()).toBe(1);
});
