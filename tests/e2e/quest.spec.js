// The quest: its map, a level's goal and stars, and undo.

import { solution } from "./support/quest.js";
import { expect, test } from "./support/test.js";

test("the map opens one level at a time, and lets a stuck player skip", async ({ page, player }) => {
  await player.open();
  await player.goTo(/^Quest/);
  await expect(page.locator(".world svg.miniature")).toHaveCount(40);
  await expect(player.button(/^2\. /)).toBeDisabled();
  await expect(page.getByRole("img", { name: "Next prize: Pear, at 5 stars" })).toHaveText("5 ★");
  await player.click("Skip this level");
  await expect(player.button(/^1\. /)).toContainText("Skipped");
  await player.click(/^2\. /);
  await expect(player.title).toHaveText("2. Garden Paths");
  expect(await player.address()).toBe("?quest=2");
  await page.goBack();
  await expect(player.title).toHaveText("Quest");
});

test("the goal shows before and during play, and failing restarts with one press", async ({ page, player }) => {
  await player.open("?quest=2");
  const card = page.getByRole("region", { name: "Level" });
  await expect(card).toContainText("From now on, a crash ends the level");
  const goal = await card.getByRole("heading").textContent();
  await player.steer((await player.look()).heading);
  await expect(player.caption).toContainText(goal);
  await player.wait(6000);
  await expect(player.dialog).toContainText("Game over");
  await expect(player.button("Share")).toHaveCount(0);
  await player.takeABreath();
  await player.press("Enter");
  await player.sees({ state: "ready", step: 0 });
});

test("a puzzle is undone, reloaded, won and left with one press", async ({ page, player, otherTab }) => {
  await otherTab.open();
  await otherTab.goTo(/^Quest/);
  const moves = solution(17);
  await player.open("?quest=17");
  await player.steer(...moves.slice(0, 6));
  await player.press("u");
  await player.click("Undo");
  await player.sees({ state: "playing", step: 4 });
  await player.reload();
  await player.click("Resume");
  await player.steer(...moves.slice(4));
  await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await player.takeABreath();
  await player.press("Enter");
  await expect(player.title).toHaveText("18. Offerings");
  await expect(otherTab.button(/^17\. /)).toContainText("★★★");
});

test("a level against a rival is one round, for stars", async ({ page, player }) => {
  await player.open("?quest=24");
  await player.steer(...solution(24));
  await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
});

test("a link to no level says so", async ({ player }) => {
  await player.open("?quest=41");
  await expect(player.alerts).toContainText("a level from 1 to 40");
});
