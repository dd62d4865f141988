import { playAGame, test } from "./play.js";

test("the game plays as a page of its own", async ({ page }) => {
  await page.goto("./?speed=manual&seed=1");
  await playAGame(page, page.keyboard);
});
