// How long a game of Classic stalls while the later modules arrive over slow 4G, with the processor
// slowed four times.

import { median } from "./compare.js";
import { useSlow4G } from "./network.js";

const REPEATS = 5;
const STEPS_AFTER = 10;

/** @param {import("../lib/site.js").Site} site */
export async function* handover(site) {
  for (let visit = 0; visit < REPEATS; visit++) {
    const page = await site.newPage({ serviceWorkers: "block" });
    const session = await useSlow4G(page);
    await page.goto(site.url);
    await page.locator(".board").waitFor();
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });

    const { gaps, tasks } = await page.evaluate(circle, STEPS_AFTER);
    const [usual, longest] = [median(gaps), Math.max(...gaps)].map(Math.round);
    const task = tasks.length > 0 ? `${Math.round(Math.max(...tasks))} ms` : "under 50 ms";
    yield `${gaps.length} steps, ${usual} ms apart; the longest wait for one ${longest} ms, the longest task ${task}`;
    await page.close();
  }
}

/**
 * Runs in the page. It steers round a square until every module has been there for a while.
 *
 * @param {number} stepsAfter
 * @returns {Promise<{ gaps: number[], tasks: number[] }>}
 */
function circle(stepsAfter) {
  const board = /** @type {HTMLElement} */ (document.querySelector(".board"));
  if (!document.querySelector(".board.plain")) throw new Error("The app came before the game began");
  const keys = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];
  /** @param {number} step */
  const steer = (step) => {
    const key = keys[Math.floor(step / 3) % keys.length];
    board.dispatchEvent(new KeyboardEvent("keydown", { key, code: key, bubbles: true }));
  };
  const [times, tasks] = /** @type {number[][]} */ ([[], []]);
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: "longtask",
  });

  return new Promise((resolve, reject) => {
    new MutationObserver(() => {
      if (board.dataset.state === "over") reject(new Error("The snake crashed, so a key or a step was lost"));
      if (Number(board.dataset.step) === times.length) return;
      times.push(performance.now());
      steer(times.length);
      if (!document.querySelector("[data-loading]") && --stepsAfter === 0) {
        resolve({ gaps: times.slice(1).map((time, index) => time - times[index]), tasks });
      }
    }).observe(board, { attributeFilter: ["data-step", "data-state"] });
    steer(0);
  });
}
