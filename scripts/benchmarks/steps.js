// What a step costs the main thread, and how much of the DOM it changes.

import { openMetrics } from "./metrics.js";
import { HALF_FULL, startGame } from "./routes.js";

const SECONDS = 15;
const BOARDS = [
  ["15x15, from length 1", "twists=wrap&seed=1"],
  ["15x15, from length 4", "mode=feast&size=15x15&speed=150&twists=wrap&seed=1"],
  ["64x64, half full", HALF_FULL[150]],
  ["50x50, three flying apples", "size=50x50&apples=3&twists=wrap,flying&seed=1"],
  ["50x50, ten flying pairs", "size=50x50&apples=10&twists=wrap,flying,portal,gentle&seed=1"],
];

/** @param {import("../lib/site.js").Site} site */
export async function* steps(site) {
  for (const [name, query] of BOARDS) {
    const page = await site.newPage();
    const changes = await startGame(page, site.url, query, "spiral");
    const metrics = await openMetrics(page);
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
