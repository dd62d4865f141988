// What a step costs the main thread, and how much of the DOM it changes.

import { readFileSync } from "node:fs";
import { openMetrics } from "./metrics.js";

const SECONDS = 15;
const HALF_FULL = "mode=classic&size=64x64&twists=wrap";
const BOARDS = [
  ["15x15, from length 1", "twists=wrap&seed=1"],
  ["15x15, from length 4", "mode=feast&size=15x15&speed=150&twists=wrap&seed=1"],
  ["64x64, half full", HALF_FULL],
  ["50x50, three flying apples", "size=50x50&apples=3&twists=wrap,flying&seed=1"],
  ["50x50, ten flying pairs", "size=50x50&apples=10&twists=wrap,flying,portal,gentle&seed=1"],
];

/** @param {import("../lib/site.js").Site} site */
export async function* steps(site) {
  const replay = readFileSync(process.env.HALF_FULL_REPLAY ?? "", "utf8").trim();
  const saved = JSON.stringify({ version: 1, replay, ghost: "", to_beat: 0 });
  for (const [name, query] of BOARDS) {
    const page = await site.newPage();
    await page.addInitScript(
      ([key, value]) => localStorage.setItem(key, value),
      [`dragon-snake:game:${HALF_FULL}`, saved],
    );
    await site.visit(page, `?${query}`);
    await page.locator("progress").waitFor({ state: "detached" });
    const changes = await page.evaluateHandle(steerRoundAndCount);
    const metrics = await openMetrics(page);
    await page.keyboard.press("Space");
    await page.waitForTimeout(2000);

    await changes.evaluate((counts) => counts.splice(0));
    const before = await metrics.read();
    await page.waitForTimeout(SECONDS * 1000);
    const [after, counts] = [await metrics.read(), await changes.jsonValue()];
    /** @param {string} metric */
    const perStep = (metric) =>
      (((after[metric] - before[metric]) * 1000) / counts.length).toFixed(2);
    yield (
      `${name}: ${perStep("TaskDuration")} ms a step (script ${perStep("ScriptDuration")}, ` +
      `style ${perStep("RecalcStyleDuration")}, layout ${perStep("LayoutDuration")}), ` +
      `at most ${Math.max(...counts)} DOM changes in ${counts.length} steps`
    );
    await page.close();
  }
}

/** Runs in the page. Takes the way round of examples/bench.rs, and lists each step's DOM changes. */
function steerRoundAndCount() {
  const board = /** @type {HTMLElement} */ (document.querySelector(".board"));
  const head = /** @type {HTMLElement} */ (board.querySelector(".head")).style;
  const side = Number(board.dataset.cols);
  /** @type {number[]} */
  const counts = [];
  let lastStep = "";
  const steer = () => {
    const sum = Number(head.getPropertyValue("--row")) + Number(head.getPropertyValue("--col"));
    const code = sum % side === side - 1 ? "ArrowDown" : "ArrowRight";
    if (!code.toLowerCase().endsWith(board.dataset.heading ?? "")) {
      dispatchEvent(new KeyboardEvent("keydown", { code, key: code }));
    }
  };
  new MutationObserver((records) => {
    if (board.dataset.step !== lastStep) {
      lastStep = board.dataset.step ?? "";
      counts.push(0);
      // After this step's own changes have all been made.
      setTimeout(steer);
    }
    counts[counts.length - 1] += records.length;
  }).observe(document.body, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  return counts;
}
