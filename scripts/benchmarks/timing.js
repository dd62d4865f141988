// How soon a key shows, and how true the step clock runs.

const PRESSES = 200;
const CLOCK_SECONDS = 60;

/** @param {import("../lib/site.js").Site} site */
export async function* keys(site) {
  const page = await site.newPage();
  await site.visit(page, "?twists=wrap,gentle&size=40x40&seed=1");
  const shown = await page.evaluateHandle(() => {
    /** @type {boolean[]} */
    const inNextFrame = [];
    const head = /** @type {HTMLElement} */ (document.querySelector(".head b"));
    const record = (/** @type {KeyboardEvent} */ event) => {
      const facing = event.key.slice("Arrow".length).toLowerCase();
      requestAnimationFrame(() =>
        inNextFrame.push(head.dataset.facing === facing),
      );
    };
    addEventListener("keydown", record, true);
    return inNextFrame;
  });
  for (let press = 0; press < PRESSES; press++) {
    await page.keyboard.press(press % 2 ? "ArrowRight" : "ArrowUp");
    // Longer than a step, so that no turn queues, and drifting across the step's phases.
    await page.waitForTimeout(170 + (press % 7) * 19);
  }
  const results = await shown.jsonValue();
  yield `the head faces the key in the next frame: ${results.filter(Boolean).length} of ${results.length}`;
  await page.close();
}

/** @param {import("../lib/site.js").Site} site */
export async function* clock(site) {
  for (const millis of [150, 60]) {
    const page = await site.newPage();
    await site.visit(page, `?twists=wrap&seed=1&speed=${millis}`);
    const steps = await page.evaluateHandle(() => {
      /** @type {number[]} */
      const times = [];
      const board = /** @type {Element} */ (document.querySelector(".board"));
      new MutationObserver(() => times.push(performance.now())).observe(board, {
        attributeFilter: ["data-step"],
      });
      return times;
    });
    await page.keyboard.press("ArrowRight");
    await page.waitForTimeout(CLOCK_SECONDS * 1000);
    const times = await steps.jsonValue();
    const mean = (times[times.length - 1] - times[0]) / (times.length - 1);
    yield `${millis} ms: ${mean.toFixed(3)} ms a step, ${((mean / millis - 1) * 100).toFixed(3)}% off`;
    await page.close();
  }
}
