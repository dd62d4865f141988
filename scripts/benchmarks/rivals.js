// Whether three hard rivals make Chromium miss a step when its processor is throttled.

const SLOWDOWN = 4;
const STEP_MILLIS = 130;
const SECONDS = 60;
const SMALL_TOUCH_SCREEN = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** @param {import("../lib/site.js").Site} site */
export async function* rivals(site) {
  const page = await site.newPage(SMALL_TOUCH_SCREEN);
  // The autopilot keeps the player's seat alive, and is a fourth hard snake to think for.
  await site.visit(page, "?mode=versus&rivals=3&skill=hard&seed=1&autopilot=1");
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const watched = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const gaps = [];
    let last = 0;
    const board = /** @type {Element} */ (document.querySelector(".board"));
    const record = () => {
      if (last > 0) gaps.push(performance.now() - last);
      // The steps round the start of a round wait on purpose, and once the player is out the rest hurry.
      const isOffBeat = document.querySelector(".round-verdict, .pins, .out:has(#wins-1)");
      last = isOffBeat ? 0 : performance.now();
    };
    const afterRender = () => setTimeout(record);
    new MutationObserver(afterRender).observe(board, { attributeFilter: ["data-step"] });
    return gaps;
  });
  await page.waitForTimeout(SECONDS * 1000);
  const gaps = await watched.jsonValue();
  const mean = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
  const missed = gaps.filter((gap) => gap >= 2 * STEP_MILLIS).length;
  yield `slowed ${SLOWDOWN} times: ${missed} of ${gaps.length} steps came a whole step late`;
  yield `${mean.toFixed(1)} ms a step of ${STEP_MILLIS}, and at most ${Math.max(...gaps).toFixed(0)}`;
  await page.close();
}
