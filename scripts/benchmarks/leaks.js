// Whether memory, listeners and timers stay flat over many games, modes and views.

import { trackLeftovers } from "../lib/leftovers.js";
import { openMetrics, trackWasmMemory } from "./metrics.js";

const ROUNDS = [100, 200, 200, 250, 250];

/** @param {import("../lib/site.js").Site} site */
export async function* leaks(site) {
  const page = await site.newPage({
    viewport: { width: 400, height: 500 },
    reducedMotion: "reduce",
  });
  const leftovers = await trackLeftovers(page);
  const wasmBytes = await trackWasmMemory(page);
  await site.visit(page, "");
  const metrics = await openMetrics(page);

  let played = 0;
  for (const rounds of ROUNDS) {
    await page.evaluate(playRounds, rounds);
    played += rounds;
    await metrics.collectGarbage();
    const { JSHeapUsedSize, JSEventListeners, Nodes } = await metrics.read();
    const wasm = await wasmBytes();
    const { callbacks } = await leftovers();
    yield (
      `after ${played}: wasm ${Math.round(wasm / 1000)} KB, JS heap ${Math.round(JSHeapUsedSize / 1000)} KB, ` +
      `${JSEventListeners} listeners, ${Nodes} nodes, ${callbacks.length} timers or frames`
    );
  }
}

/**
 * Runs in the page. Each round picks a mode and plays to a crash. Arena opens in 3D and is
 * switched back, which is as many scenes as a machine without a GPU gets through in minutes.
 *
 * @param {number} rounds
 */
async function playRounds(rounds) {
  const settle = () => new Promise((resolve) => setTimeout(resolve));
  const click = async (/** @type {string} */ label) => {
    const labels = [...document.querySelectorAll("button span")];
    const found = labels.findLast((span) => span.textContent === label);
    if (!(found instanceof HTMLElement)) throw new Error(`There is no ${label} button`);
    found.click();
    await settle();
  };
  const modes = ["Classic", "Arcade", "Feast", "Arena", "Chase"];
  for (let round = 0; round < rounds; round++) {
    const mode = modes[round % modes.length];
    for (const label of ["Menu", mode, "Step by step"]) await click(label);
    if (mode === "Arena") await click("3D");
    for (let step = 0; step < 30; step++)
      dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowUp", key: "ArrowUp" }));
    await settle();
    await click("Play again");
  }
}
