// The records screen, and unfinished games.

import { SMALL_GAME } from "./support/player.js";
import { expect, test, TODAY } from "./support/test.js";
import { yearsOfRecords } from "./support/years.js";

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

test("a run can be shared after its dialog is closed, and from the records", async ({ player }) => {
  await player.open(SMALL_GAME);
  await player.finishWith(1);
  await player.takeABreath();
  await player.press("Escape");
  const link = await player.copyWith("Share");
  expect(link).toContain("#replay=");
  await player.goTo("Records");
  await player.page.evaluate(() => navigator.clipboard.writeText(""));
  expect(await player.copyWith("Share")).toBe(link);
});

test("a run is removed once that is confirmed, and takes its top score with it", async ({ page, player }) => {
  await player.open(SMALL_GAME);
  await player.finishWith(2);
  await player.click("Play again");
  await player.finishWith(1);
  await player.click("Leave", "Records", "Remove", "Cancel");
  await expect(page.getByRole("listitem").locator("b")).toHaveText(["3", "2"]);
  await player.click("Remove", "Remove run");
  await expect(page.getByRole("listitem").locator("b")).toHaveText(["2"]);
  await player.click("Back", "Play");
  await expect(player.topScore).toHaveText("2");
});

test("the menu lists unfinished games, to continue or to discard", async ({ page, player }) => {
  await player.open(SMALL_GAME);
  await player.eat(2);
  const board = await player.look();
  await player.click("Menu", "Slow", "Play");
  await player.steer("up");
  await player.waitSteps(2);
  await player.click("Menu");
  const games = page.getByRole("region", { name: "Unfinished games" }).getByRole("listitem");
  await expect(games).toContainText(["Slow", "Step by step"]);

  await player.click("Discard", "Discard game");
  await expect(games).toContainText(["Step by step"]);
  await player.click("Continue");
  await player.sees({ ...board, state: "paused" });
});

test("years of tables are listed newest first, a page at a time", async ({ page, player }) => {
  await player.open();
  await page.evaluate((all) => void Object.assign(localStorage, all), yearsOfRecords(1, TODAY));
  await player.goTo("Records");
  const dates = () => page.locator("summary small").allTextContents();
  await expect.poll(dates).toHaveLength(20);
  await player.click("Daily", "Show more");
  await expect.poll(dates).toHaveLength(40);
  expect(await dates()).toEqual((await dates()).toSorted().reverse());

  // Closing a replay leads back to the table that it came from.
  const table = page.locator("details").nth(30);
  await expect(table.getByRole("listitem")).toHaveCount(0);
  await table.locator("summary").click();
  await table.getByRole("button", { name: "Replay" }).first().click();
  await player.click("Close replay");
  await expect(table.getByRole("listitem").first()).toBeInViewport();
});

test("a filter can still be lifted once few tables are left", async ({ page, player }) => {
  await player.open();
  await page.evaluate((all) => void Object.assign(localStorage, all), yearsOfRecords(1, TODAY));
  await player.goTo("Records");
  await player.click("Daily");
  await page.evaluate(() => {
    const tables = Object.keys(localStorage).filter((key) => key.includes(":records:"));
    tables.slice(5).forEach((key) => localStorage.removeItem(key));
    dispatchEvent(new Event("storage"));
  });
  await expect.poll(() => page.locator("details").count()).toBeLessThanOrEqual(5);
  await player.click("All");
  await expect(page.locator("details")).toHaveCount(5);
});

test.describe("in Los Angeles", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("an afternoon's game has that day's date, though UTC has moved on", async ({ page, player }) => {
    await page.clock.setSystemTime("2026-12-02T00:03Z");
    await player.open(SMALL_GAME);
    await player.finishWith(1);
    await player.click("Leave", "Records");
    await expect(page.getByRole("listitem")).toContainText("2026-12-01");
  });
});

test("Discard and Records say who leads a match, and by what", async ({ page, player }) => {
  await player.open("?mode=versus&seed=1");
  await player.click("Start");
  while ((await page.locator("#wins-2").textContent()) === "0") {
    await player.steer("up");
    await player.wait(500);
  }
  await player.click("Menu", "Discard");
  await expect(player.dialog).toContainText(/leads 1 to 0\. Giving up counts as a loss\./);
  await player.takeABreath();
  await player.click("Discard game", "Records");
  await expect(page.locator("details summary").first()).toContainText("0 won, 1 lost");
  await expect(page.locator(".runs li")).toContainText(/1–0\s*Stopped while .+ led 1 to 0\./);
});
