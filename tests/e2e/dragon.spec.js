// The drawn dragon, its feedback, and the wardrobe.

import { PHONE } from "./support/fingers.js";
import { SMALL_GAME } from "./support/player.js";
import { expect, test } from "./support/test.js";

const face = (page) => page.locator(".head b");
const worn = (page) => page.locator(".board .dragon");

for (const [mode, build, text] of [
  ["classic", "emoji", "🐲🍎"],
  ["chase", "emoji", "🐲🍎"],
  ["arcade", "squares", ""],
  ["feast", "drawn", ""],
]) {
  test(`${mode} wears its own look, and shows what it eats`, async ({ page, player }) => {
    await player.open(`${SMALL_GAME}&mode=${mode}&twists=none`);
    await expect(worn(page)).toHaveAttribute("data-build", build);
    const texts = await page.locator(".cell:is(.snake-head, .apple)").allTextContents();
    expect(texts.sort().reverse().join("")).toBe(text);
    await player.eat();
    await expect(face(page)).toHaveAttribute("data-mood", "swallowing");
    await expect(page.locator(".burst")).toHaveText("+1");
    await player.crash();
    await expect(face(page)).toHaveAttribute("data-mood", "dazed");
  });
}

test("the body narrows and changes colour toward the tail", async ({ page, player }) => {
  await player.open("?mode=arena&view=2d");
  const bands = await page
    .locator('.trunk .band path:not([d=""])')
    .evaluateAll((all) => all.map((band) => getComputedStyle(band)).map((it) => [parseFloat(it.strokeWidth), it.stroke]));
  expect(bands.at(-1)[0]).toBeGreaterThan(1.5 * bands[0][0]);
  expect(new Set(bands.map(([, colour]) => colour)).size).toBe(bands.length);
});

test("a pick shows in the preview and on the board, in this tab and another", async ({ page, player, otherTab }) => {
  await otherTab.open("?mode=arcade");
  await player.open();
  await player.goTo("Wardrobe");
  await player.click("Ember", "Cherries", "Meadow");
  await expect(page.locator('.outfit-preview [data-world="meadow"] .dragon')).toHaveAttribute("data-build", "drawn");
  await player.reload();
  await expect(player.button("Ember")).toHaveAttribute("aria-pressed", "true");
  await page.goBack();
  await player.click("Play");
  for (const tab of [page, otherTab.page]) {
    await expect(worn(tab)).toHaveAttribute("data-build", "drawn");
    await expect(tab.locator(".pieces .food")).toBeVisible();
    await expect(tab.locator(".stage")).toHaveAttribute("data-world", "meadow");
  }
});

test("a locked thing can be tried on, and a score earns it", async ({ page, player }) => {
  await player.open(SMALL_GAME);
  await player.goTo("Wardrobe");
  await player.click(/^Strawberry/);
  await expect(page.locator(".outfit-preview")).toContainText("Strawberry is locked. Score 5 in a game that you can lose.");
  await expect(player.button(/^Strawberry/)).toHaveAttribute("aria-pressed", "false");
  await player.click("Back", "Play");
  await player.finishWith(4);
  await player.click("Wear it", "Leave", "Wardrobe");
  await expect(player.button("Strawberry")).toHaveAttribute("aria-pressed", "true");
});

test("a world leaves high contrast as it is", async ({ player }) => {
  await player.open();
  await player.changeSetting("High contrast");
  const ground = () => player.board.evaluate((board) => getComputedStyle(board).backgroundImage);
  const plain = await ground();
  await player.goTo("Wardrobe");
  await player.click("Meadow", "Back", "Play");
  expect(await ground()).toBe(plain);
});

test("pairs of portals have a colour each, and a body goes into holes", async ({ page, player }) => {
  await player.open("?mode=feast&size=12x12&speed=manual&seed=1&twists=portal&apples=3");
  const halos = await page
    .locator(".fruit svg:first-child path")
    .evaluateAll((all) => all.map((halo) => getComputedStyle(halo).stroke));
  expect([halos.length, new Set(halos).size]).toEqual([6, 3]);
  await player.eat();
  await expect(page.locator(".holes path")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a bite buzzes, unless that is turned off", async ({ page, player }) => {
    await page.addInitScript(() => {
      window.buzzes = [];
      navigator.vibrate = (millis) => window.buzzes.push(millis) > 0;
    });
    await player.open(SMALL_GAME);
    await player.eat();
    await player.changeSetting(/^Vibration/);
    await player.click("Resume");
    await player.eat();
    expect(await page.evaluate(() => window.buzzes)).toHaveLength(1);
  });
});
