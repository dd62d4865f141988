// Playing with a gamepad.

import { Gamepad } from "./support/gamepad.js";
import { Match } from "./support/match.js";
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

/** The heads start at [3, 5], facing right, and at [14, 18], facing left. */
const TWO = "?mode=versus&players=2&seed=1";

test("a pad keeps its player when the one before it drops out", async ({ page, pad, player }) => {
  const match = await Match.start(player, TWO);
  const second = new Gamepad(page, 1);
  await pad.plugIn();
  await second.plugIn();
  await pad.unplug();
  await player.sees({ state: "paused" });
  await second.press("Start", "down");
  await match.waitForCountdown();
  await match.waitSteps(1);
  expect(await match.heads()).toEqual({ 1: [3, 6], 2: [15, 18] });
});

test("a pad with no mapping joins a standard one at a press of its own", async ({ page, pad, player }) => {
  const match = await Match.start(player, TWO);
  const unmapped = new Gamepad(page, 1);
  await pad.plugIn();
  await unmapped.plugIn("");
  await unmapped.press("down");
  await match.waitSteps(1);
  expect(await match.heads()).toEqual({ 1: [3, 6], 2: [15, 18] });
});

test.describe("where the first wake lock needs a real press, as in Safari", () => {
  // WebKit grants a lock during a transient activation, and remembers that for the document's life.
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      let [isActive, wasGranted] = [false, false];
      for (const name of ["keydown", "pointerup"]) {
        const activate = () => {
          isActive = true;
          setTimeout(() => (isActive = false), 1000);
        };
        addEventListener(name, activate, true);
      }
      window.locks = 0;
      navigator.wakeLock.request = async () => {
        wasGranted ||= isActive;
        if (!wasGranted) throw new DOMException("Permission was denied", "NotAllowedError");
        window.locks += 1;
        return { release: async () => (window.locks -= 1) };
      };
    }),
  );
  const expectLocks = (page, count) => expect.poll(() => page.evaluate(() => window.locks)).toBe(count);

  test("a click long before the pad is picked up is enough", async ({ page, pad, player }) => {
    await player.open(SMALL_GAME);
    await player.click("Mute");
    await player.wait(5000);
    await expectLocks(page, 0);
    await pad.plugIn();
    await pad.press("left");
    await expectLocks(page, 1);
    await pad.press("Start");
    await expectLocks(page, 0);
  });

  test("a lock that was refused is asked for at the next key", async ({ page, pad, player }) => {
    await player.open(SMALL_GAME);
    await pad.plugIn();
    await pad.press("left");
    await player.sees({ state: "playing" });
    await expectLocks(page, 0);
    await player.press("m");
    await expectLocks(page, 1);
  });
});
