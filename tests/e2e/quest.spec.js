// The quest: its map, a level's goal and stars, and undo.

import { Gamepad } from "./support/gamepad.js";
import { LEVEL_IDS, solution } from "./support/quest.js";
import { expect, test } from "./support/test.js";

test("the map opens one level at a time, and lets a stuck player skip", async ({ page, player }) => {
  await player.open();
  await player.goTo(/^Quest/);
  await expect(page.locator(".world button")).toHaveCount(40);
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

/** Stores progress with the first so many levels won for two stars. */
async function passLevels(player, count) {
  const stars = Object.fromEntries(LEVEL_IDS.slice(0, count).map((id) => [id, 2]));
  await player.open();
  await player.page.evaluate((text) => localStorage.setItem("dragon-snake:quest", text), JSON.stringify({ version: 1, stars }));
}

test("the dragon stands in sight at the next level, and a gamepad walks the path", async ({ page, player }) => {
  await passLevels(player, 23);
  await player.reload();
  await player.goTo(/^Quest/);
  const next = player.button("24. The Guardian, Boss: Orun, Not won yet");
  await expect(next).toBeFocused();
  await expect(next).toHaveAttribute("aria-current", "step");
  await expect(page.locator("li:has([aria-current]) .traveller")).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator(".traveller")).toHaveCount(1);
  await player.click("Skip this level");
  await expect(player.button(/^25\. /)).toBeInViewport({ ratio: 0.99 });

  const pad = new Gamepad(page);
  await pad.plugIn();
  await pad.press("up", "up", "left", "left");
  await expect(player.button("23. The Stone Garden, 2 of 3 stars")).toBeFocused();
  await player.takeABreath();
  await pad.press("A");
  await expect(player.title).toHaveText("23. The Stone Garden");
});

test("a boss's entrance ends by itself, or at a key that still steers", async ({ page, player }) => {
  const entrance = page.locator(".entrance");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open("?quest=16");
  await expect(entrance).toContainText("Lance and Pike");
  await expect(entrance).toBeVisible();
  await expect(page.locator(".scoreboard .name")).toHaveText(["You", "Lance", "Pike"]);
  await expect(page.locator(".sprites .dragon:has(.armour)")).toHaveCount(2);
  await player.wait(2700);
  await expect(entrance).toBeHidden();

  await player.open("?quest=24");
  await expect(entrance).toBeVisible();
  await player.steer("up");
  await player.sees({ step: 1, heading: "up" });
  await expect(entrance).toHaveCount(0);
});

test("no name tag covers an apple", async ({ page, player }) => {
  for (const [level, width, height] of [[8, 390, 844], [16, 640, 360], [32, 1440, 900], [40, 390, 844]]) {
    await page.setViewportSize({ width, height });
    await player.open(`?quest=${level}`);
    await player.click("Start");
    await expect(page.locator(".pins .tag").first()).toBeVisible();
    const covered = await page.evaluate(() => {
      const boxes = (selector) => [...document.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
      const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
      return boxes(".cell.apple").map((apple) => boxes(".pins .tag").some((tag) => overlap(apple, tag)));
    });
    expect(new Set(covered), `level ${level}`).toEqual(new Set([false]));
  }
});

test("a player who keeps failing is offered a slower speed, and can go back", async ({ page, player }) => {
  await player.open("?quest=2");
  const { heading } = await player.look();
  for (let tries = 1; tries <= 3; tries += 1) {
    await player.steer(heading);
    await player.wait(6000);
    await expect(player.dialog).toBeVisible();
    await expect(player.button("Play slower")).toHaveCount(tries < 3 ? 0 : 1);
    await player.takeABreath();
    await player.click(tries < 3 ? "Play again" : "Play slower");
  }
  await player.reload();
  const card = page.getByRole("region", { name: "Level" });
  await expect(card).toContainText("★☆☆ at this slower speed");
  await player.click("Full speed");
  await expect(card).toContainText("★★★ within 160 steps");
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

test("a level against a boss is one round, for stars, and ends its world", async ({ page, player }) => {
  await player.open("?quest=24");
  await player.steer(...solution(24));
  await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await expect(player.dialog).toHaveAccessibleName("The Temple is yours!");
  await expect(page.getByRole("img", { name: "You beat Orun!" })).toBeVisible();
  await player.takeABreath();
  await player.click("Next world");
  await expect(player.title).toHaveText("25. Lodestone");
});

test("a link to no level says so", async ({ player }) => {
  await player.open("?quest=41");
  await expect(player.alerts).toContainText("a level from 1 to 40");
});
