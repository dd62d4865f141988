// Feats, the prizes that they earn, and the marks on what is new.

import { SMALL_GAME } from "./support/player.js";
import { solution } from "./support/quest.js";
import { expect, test } from "./support/test.js";

const card = (player) => player.dialog.locator(".prize-card");
const feat = (page, title) => page.getByRole("listitem").filter({ has: page.getByRole("heading", { name: title }) });

/** The whole dialog is on screen with no scrolling, and has at most six buttons. */
async function expectPrizeToFit(player) {
  await expect(player.button("Wear it")).toBeInViewport({ ratio: 1 });
  await expect(player.dialog).toBeInViewport({ ratio: 1 });
  expect(await player.dialog.evaluate((dialog) => dialog.scrollHeight - dialog.clientHeight)).toBeLessThanOrEqual(1);
  expect(await player.dialog.getByRole("button").count()).toBeLessThanOrEqual(6);
}

test("a feat leads to its game, shows its progress, and is done", async ({ page, player }) => {
  await player.open(SMALL_GAME);
  await player.finishWith(2);
  await player.click("Leave", "Feats");
  await expect(feat(page, "Snack time")).toContainText("3 of 5");
  await player.click("Play Full house");
  await player.sees({ state: "ready", cols: 6, rows: 6 });

  await player.open(SMALL_GAME);
  await player.finishWith(4);
  await player.click("Leave", "Feats");
  await expect(feat(page, "Snack time")).toContainText("Done!");
  await expect(feat(page, "Snack time").getByRole("button")).toHaveCount(0);
  await expect(page.getByText("1 of 32 feats done")).toBeVisible();
});

test("the menu and the wardrobe mark a prize until it has been seen", async ({ page, player }) => {
  await player.open(SMALL_GAME);
  await player.finishWith(4);
  await player.click("Leave");
  await player.reload();
  await player.click("Wardrobe New");
  await expect(player.button("Strawberry New")).toBeVisible();
  await expect(page.locator(".outfit-preview")).toContainText("New for you: Strawberry");
  await player.click("Back", "Wardrobe");
  await expect(player.button("Strawberry")).toBeVisible();
});

test.describe("on a phone on its side", () => {
  test.use({ viewport: { width: 640, height: 360 } });

  test("several prizes are worn with one press, and Play again is one key away", async ({ page, player }) => {
    await player.open("?size=8x8&speed=manual&seed=1");
    await player.finishWith(9);
    await expect(card(player).locator("li b")).toHaveText(["Frost", "Strawberry"]);
    await expectPrizeToFit(player);
    await expect(player.button("Play again")).toBeFocused();
    await player.takeABreath();
    await player.click("Wear it");
    await expect(player.button("It is on!")).toBeFocused();
    expect(JSON.parse((await player.stored())["dragon-snake:wardrobe"])).toMatchObject({ dragon: "frost", food: "strawberry" });
    await player.press("r");
    await player.sees({ state: "ready" });
    await expect(page.locator(".pieces .food")).toBeVisible();
  });

  test("a level shows its prize", async ({ player }) => {
    await player.open("?quest=17");
    await player.steer(...solution(17));
    await player.open("?quest=18");
    await player.steer(...solution(18));
    await expect(card(player)).toContainText("Win 5 stars in the quest.");
    await expectPrizeToFit(player);
  });

  test("a match shows its prize", async ({ player }) => {
    await player.open("?mode=versus&players=2&size=12x12&speed=60&seed=1");
    while ((await player.look()).state !== "over" && (await player.look()).state !== "won") {
      await player.press("w");
      await player.wait(600);
    }
    await expect(card(player)).toContainText("Marsh");
    await expectPrizeToFit(player);
  });
});
