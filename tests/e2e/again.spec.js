// Reasons to play again: the result, a second try, and a challenge.

import { SMALL_GAME } from "./support/player.js";
import { expect, test } from "./support/test.js";

test("the end gives the gap to the best, and splits against it", async ({ page, player }) => {
  await player.open("?size=8x8&speed=manual&seed=1");
  await player.finishWith(8);
  await player.click("Play again");
  await player.steer("up", "left", "down", "right");
  const { score } = await player.finishWith(5);
  await expect(page.locator(".final b")).toHaveText(String(score));
  await expect(player.dialog).toContainText(/\d short of your best of \d/);
  await expect(page.locator(".splits li")).toHaveText(/5 apples \d+ steps\+4 steps/);
});

test("Rewind shows a way out, and a key plays on as practice", async ({ page, player }) => {
  await player.open(SMALL_GAME);
  const { step } = await player.finishWith(2);
  await player.button("Rewind").dblclick();
  await player.sees({ state: "paused", step: step - 1 });
  await expect(page.locator(".route path")).toBeVisible();
  const [, way] = (await player.announcement.textContent()).match(/starts (\w+)/);
  await player.steer(way);
  await player.sees({ state: "playing", step });
  await expect(player.caption).toContainText("Practice");
});

test("a shared link opens as a challenge, to watch or to race", async ({ page, player }) => {
  await player.open(SMALL_GAME);
  const { score } = await player.finishWith(2);
  const link = await player.copyWith("Share");
  await page.evaluate(() => localStorage.clear());
  await player.open(link);
  await expect(page.getByRole("region", { name: "Challenge" })).toContainText(`Score to beat ${score}`);
  await player.waitSteps(3);
  await player.click("Watch");
  await player.sees({ state: "playing", step: 0 });
  await player.button("Race").click();
  await player.sees({ state: "ready", ghost: [[3, 3]] });
  await expect(page.locator(".scores p:visible")).toHaveText([/Score\s*1/, /Top\s*0/, new RegExp(`Ghost\\s*${score}`)]);
  await expect(page.getByRole("region", { name: "Challenge" })).toBeHidden();
});

test("the page has a text and a picture for chats", async ({ page, player, request }) => {
  await player.open();
  const content = (property) => page.locator(`meta[property="og:${property}"]`).getAttribute("content");
  expect(await content("description")).toContain("Snake");
  const picture = await request.get(await content("image"));
  expect([picture.ok(), picture.headers()["content-type"]]).toEqual([true, "image/png"]);
});
