import { expect } from "@playwright/test";
import { playAGame, test } from "./play.js";

for (const [origin, hostname] of [
  ["the same origin", "127.0.0.1"],
  ["another origin", "localhost"],
]) {
  test(`the game plays in an iframe from ${origin}`, async ({ page, baseURL }) => {
    const source = Object.assign(new URL("?speed=manual&seed=1", baseURL), { hostname });
    await page.goto("/iframe.html");
    await page.locator("iframe").evaluate((iframe, url) => (iframe.src = url), source.href);

    const game = page.frameLocator("iframe");
    await game.locator("#score").click();
    await playAGame(game, page.keyboard);
    expect(await page.evaluate(() => scrollY), "the outer page's scroll").toBe(0);
  });
}
