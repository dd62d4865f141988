// What drawing costs beside an earlier release, and whether the clock holds on a throttled processor.

import { compare } from "./compare.js";
import { openMetrics } from "./metrics.js";
import { HALF_FULL, startGame } from "./routes.js";

const SECONDS = 8;
const ROUNDS = 3;
const SLOWDOWN = 4;
const SLOWED_SECONDS = 30;
const FEAST = "mode=feast&size=60x32&speed=75&twists=wrap&seed=1";
const DRAWN_DRAGON = { wardrobe: { version: 1, dragon: "jade", food: "apple" } };

/** @type {[string, string, import("./routes.js").Route, Record<string, object>][]} */
const GAMES = [
  ["Feast, straight", FEAST, "straight", DRAWN_DRAGON],
  ["Feast, a turn every fifth step", FEAST, "stairs", DRAWN_DRAGON],
  ["64x64, half full", HALF_FULL[150], "spiral", DRAWN_DRAGON],
  ["the same, with the emoji", HALF_FULL[150], "spiral", {}],
  ["Classic with the emoji, a turn every fifth step", "twists=wrap&seed=1", "stairs", {}],
];

/** @param {import("../lib/site.js").Site} site */
export async function* gliding(site) {
  for (const [name, query, route, documents] of GAMES) {
    /** @type {[number[], number[]]} */
    const costs = [[], []];
    // They take turns, so that whatever else the machine does falls on both.
    for (let round = 0; round < ROUNDS; round += 1) {
      for (const [build, url] of [site.baselineUrl, site.url].entries()) {
        const page = await site.newPage({ serviceWorkers: "block" });
        await startGame(page, url, query, route, documents);
        costs[build].push(await mainThreadMillis(page));
        await page.close();
      }
    }
    yield `${name}: ${compare(costs, "ms a second")}`;
  }
}

/** @param {import("../lib/site.js").Site} site */
export async function* slowed(site) {
  const page = await site.newPage({ serviceWorkers: "block" });
  await startGame(page, site.url, HALF_FULL[100], "spiral", DRAWN_DRAGON);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const before = await readClock(page);
  await page.waitForTimeout(SLOWED_SECONDS * 1000);
  const after = await readClock(page);
  const millis = (after.time - before.time) / (after.step - before.step);
  yield `64x64, half full, slowed ${SLOWDOWN} times: ${millis.toFixed(2)} ms a step in place of 100`;
  await page.close();
}

/** @param {import("../lib/site.js").Page} page */
async function mainThreadMillis(page) {
  const metrics = await openMetrics(page);
  const before = await metrics.read();
  await page.waitForTimeout(SECONDS * 1000);
  const after = await metrics.read();
  // A game that has ended costs nothing.
  await readClock(page);
  return (1000 * (after.TaskDuration - before.TaskDuration)) / (after.Timestamp - before.Timestamp);
}

/**
 * The next step, and when it came.
 *
 * @param {import("../lib/site.js").Page} page
 * @returns {Promise<{step: number, time: number}>}
 */
function readClock(page) {
  return page.evaluate(() => {
    const board = /** @type {HTMLElement} */ (document.querySelector(".board"));
    if (board.dataset.state !== "playing") throw new Error("The game has stopped.");
    return new Promise((resolve) => {
      const note = () => resolve({ step: Number(board.dataset.step), time: performance.now() });
      new MutationObserver(note).observe(board, { attributeFilter: ["data-step"] });
    });
  });
}
