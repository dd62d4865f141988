// Leaving a screen while something on it is still held. The fixture fails a test on any panic.

import { Fingers, middleOf, PHONE } from "./support/fingers.js";
import { expect, test } from "./support/test.js";

const HOLDS = {
  "a slider is dragged": async ({ page }) => {
    const slider = page.getByRole("slider").first();
    await slider.scrollIntoViewIfNeeded();
    const { x, y } = await middleOf(slider);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 60, y, { steps: 3 });
    return () => page.mouse.up();
  },
  "a key repeats on a slider": async ({ page }) => {
    await page.getByRole("slider").first().focus();
    await page.keyboard.down("ArrowRight");
    await page.keyboard.down("ArrowRight");
    return () => page.keyboard.up("ArrowRight");
  },
  "a button is pressed": async ({ page }) => {
    await page.locator(".screen .picker button").first().hover();
    await page.mouse.down();
    return () => page.mouse.up();
  },
};

const EXITS = {
  Escape: (player) => player.press("Escape"),
  Back: (player) => player.page.goBack(),
};

for (const [held, hold] of Object.entries(HOLDS)) {
  for (const [exit, leave] of Object.entries(EXITS)) {
    test(`${exit} while ${held} leads to the screen before`, async ({ player }) => {
      await player.open();
      await player.goTo("Custom");
      await player.takeABreath();
      const letGo = await hold(player);
      await leave(player);
      await expect(player.page.locator("[data-screen=menu]")).toBeVisible();
      await letGo();
      await player.takeABreath();
      await player.click("Custom");
      await expect(player.title).toHaveText("Custom");
    });
  }
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger that scrolls from a slider leaves its value alone", async ({ page, player }) => {
    await player.open();
    await player.goTo("Custom");
    await player.takeABreath();
    const slider = page.getByRole("slider").first();
    await slider.scrollIntoViewIfNeeded();
    const [before, { x, y }] = [await slider.inputValue(), await middleOf(slider)];
    await (await Fingers.on(page)).swipe({ x: x + 40, y }, [0, -120]);
    await expect(slider).toHaveValue(before);
  });
});
