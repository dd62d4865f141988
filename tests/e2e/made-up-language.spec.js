// A language with long, accented text shows what is outside the catalogue, and what has too little room.

import { findFaults } from "./support/controls.js";
import { PHONE } from "./support/fingers.js";
import { MADE_UP, Reader, tour } from "./support/languages.js";
import { findStrayText } from "./support/stray-text.js";
import { expect, test } from "./support/test.js";

test.use(PHONE);

/** The name of a link's parameter, and the first line of a level's text, are the same in every language. */
const isPartOfFormat = (text) => text.includes(" size ") || text === "Dragon Snake level 1";

test("on every screen, all text is from the catalogue and every control is whole", async ({ page }) => {
  test.slow();
  await tour(new Reader(page, MADE_UP), async (place) => {
    expect.soft(await page.evaluate(findFaults), place).toEqual([]);
    const stray = await page.evaluate(findStrayText);
    expect.soft(stray.filter((text) => !isPartOfFormat(text)), place).toEqual([]);
    const overflows = await page.locator(".screen").evaluateAll((all) => all.some((it) => it.scrollWidth > it.clientWidth));
    expect.soft(overflows, `${place} scrolls sideways`).toBe(false);
  });
});

test("text from outside the catalogue is noticed", async ({ page }) => {
  await new Reader(page, MADE_UP).openInLanguage();
  await page.locator(".tools").evaluate((tools) => tools.insertAdjacentHTML("beforeend", '<b title="Tip">New</b>'));
  expect(await page.evaluate(findStrayText)).toEqual(["New", "Tip"]);
});
