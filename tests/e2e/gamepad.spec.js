// Playing with a gamepad.

import { Gamepad } from "./support/gamepad.js";
import { SMALL_GAME } from "./support/player.js";
import { expect, test as base } from "./support/test.js";

const test = base.extend({ pad: ({ page }, use) => use(new Gamepad(page)) });

test("a pad plugged in mid-game steers and pauses, and unplugging pauses", async ({ pad, player }) => {
  await player.open("?speed=manual&seed=1");
  await player.steer("up");
  await pad.plugIn();
  await pad.press("left");
  await player.sees({ step: 2, heading: "left" });

  await pad.tilt(0.2, 0.3);
  await player.sees({ step: 2 });
  await pad.tilt(0.2, 0.9);
  await player.sees({ step: 3, heading: "down" });

  await pad.press("Start");
  await player.sees({ state: "paused" });
  await pad.press("Start");
  await player.sees({ state: "playing" });
  await pad.unplug();
  await player.sees({ state: "paused" });
});

test("it works the end dialog and the menu, once the hammering stops", async ({ pad, player }) => {
  await player.open(SMALL_GAME);
  await pad.plugIn();
  await pad.press("down", "down", "down", "A", "down", "A");
  await expect(player.button("Play again")).toBeFocused();

  await player.takeABreath();
  await pad.press("right");
  await expect(player.button("Leave")).toBeFocused();
  await pad.press("A");
  await expect(player.button("Play")).toBeFocused();
  const arcade = player.button(/^Arcade/);
  for (let presses = 0; presses < 20 && !(await arcade.evaluate((it) => it.matches(":focus"))); presses += 1) {
    await pad.press("down");
  }
  await expect(arcade).toBeFocused();
  await pad.press("A");
  await player.sees({ state: "ready", cols: 30 });
  await pad.press("B");
  await expect(player.title).toHaveText("Dragon Snake");
});

test("it moves the sliders of Custom", async ({ page, pad, player }) => {
  await player.open();
  await player.goTo("Custom");
  await page.getByRole("slider", { name: "Columns" }).focus();
  await pad.plugIn();
  await pad.press("right", "down", "left");
  await player.click("Play");
  await player.sees({ cols: 16, rows: 14 });
});
