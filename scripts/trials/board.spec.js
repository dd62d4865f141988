// The two boards of examples/board.

import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { expectState, playAgain, test } from "./play.js";

async function openBoards(page) {
  await page.goto("./");
  await expect(page.locator(".board")).toHaveCount(2);
  return page.locator(".dragon-snake").all();
}

test("the first board has the keys until the other is clicked", async ({ page }) => {
  const [first, second] = await openBoards(page);
  await page.keyboard.press("ArrowDown");
  await expectState(first, "over");
  await expectState(second, "ready");

  await second.locator(".board").click();
  await page.keyboard.press("ArrowDown");
  await playAgain(second);
  await expectState(first, "over");
  await expect(page.getByText("Games played: 2")).toBeVisible();
});

test("the page is accessible, and fits a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openBoards(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
