// Playing on a phone.

import { Fingers, middleOf, PHONE } from "./support/fingers.js";
import { SMALL_GAME } from "./support/player.js";
import { expect, test } from "./support/test.js";

test.use(PHONE);

const MANUAL = "?speed=manual&seed=1";

test("one unbroken drag steers at each corner, before the finger lifts", async ({ page, player }) => {
  await player.open(MANUAL);
  const fingers = await Fingers.on(page);
  await fingers.touch(await middleOf(player.board));
  await fingers.drag([0, -80]);
  await player.sees({ step: 1, heading: "up" });
  await fingers.drag([-80, 0]);
  await player.sees({ step: 2, heading: "left" });
  await fingers.drag([0, 80]);
  await fingers.lift();
  await player.sees({ step: 3, heading: "down" });
});

test("the browser never takes a swipe or a pinch for itself", async ({ page, player }) => {
  await player.open(MANUAL);
  // A browser cancels the pointer when it starts to scroll, zoom or pull to refresh.
  await page.evaluate(() => addEventListener("pointercancel", () => (window.wasTaken = true)));
  const fingers = await Fingers.on(page);
  await fingers.swipe(await middleOf(player.score), [0, 300]);
  await player.sees({ step: 1, heading: "down" });

  const { x, y } = await middleOf(player.board);
  await fingers.touch({ x: x - 20, y }, { x: x + 20, y });
  await fingers.drag([-100, 0], [100, 0]);
  await fingers.lift();
  const outcome = await page.evaluate(() => [window.wasTaken, scrollY, visualViewport.scale]);
  expect(outcome).toEqual([undefined, 0, 1]);
});

test("the pad steers once a tap, and Pause is within a thumb's reach", async ({ player }) => {
  await player.open(MANUAL);
  await expect(player.button("up")).toHaveCount(0);
  await player.changeSetting(/^On-screen pad/);
  for (const [step, heading] of ["up", "left", "down", "right"].entries()) {
    await player.button(heading).tap();
    await player.sees({ step: step + 1, heading });
  }
  expect((await middleOf(player.button("Pause"))).y).toBeGreaterThan(PHONE.viewport.height / 2);
  await player.button("Pause").tap();
  await player.sees({ state: "paused" });
});

test("taps still hammered at the crash never answer the dialog", async ({ page, player }) => {
  await player.open(SMALL_GAME);
  await player.changeSetting(/^On-screen pad/);
  // A crash at the top puts the dialog at the bottom, under the thumb.
  const arrow = await middleOf(player.button("up"));
  for (let taps = 0; taps < 4; taps += 1) await page.touchscreen.tap(arrow.x, arrow.y);
  const leave = await middleOf(player.button("Leave"));
  for (let taps = 0; taps < 3; taps += 1) {
    await player.wait(200);
    await page.touchscreen.tap(leave.x, leave.y);
    await player.sees({ state: "over" });
  }
  await player.takeABreath();
  await player.button("Play again").tap();
  await player.sees({ state: "ready" });
});

test("a double tap after the end plays again", async ({ page, player }) => {
  await player.open(SMALL_GAME);
  await player.crash();
  await player.takeABreath();
  const { x, y } = await middleOf(player.board);
  await page.touchscreen.tap(x, y);
  await player.sees({ state: "over" });
  await page.touchscreen.tap(x, y);
  await player.sees({ state: "ready" });
});

test("a finger scrolls the menu, and does not steer from there", async ({ page, player }) => {
  await player.open(MANUAL);
  await player.button("Menu").tap();
  await (await Fingers.on(page)).swipe({ x: 180, y: 500 }, [0, -300]);
  await expect.poll(() => page.locator(".screen").evaluate((it) => it.scrollTop)).toBeGreaterThan(0);
  await player.sees({ state: "ready" });
});
