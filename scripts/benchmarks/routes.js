// Games that go on for as long as a benchmark wants. They use only the page contract, so that
// earlier releases can play them too.

import { readFileSync } from "node:fs";

/** By its milliseconds a step, a game that starts with a snake on half of its cells. */
export const HALF_FULL = {
  150: "mode=classic&size=64x64&twists=wrap",
  100: "mode=classic&size=64x64&speed=100&twists=wrap",
};

/** @typedef {"straight" | "stairs" | "spiral"} Route */

/**
 * Opens a game and sets it going. Returns the DOM changes of each step, a list that grows.
 *
 * @param {import("../lib/site.js").Page} page
 * @param {string} url
 * @param {string} query
 * @param {Route} route
 * @param {Record<string, object>} documents To store first, by name.
 */
export async function startGame(page, url, query, route, documents = {}) {
  const codes = JSON.parse(readFileSync(process.env.HALF_FULL_REPLAYS ?? "", "utf8"));
  const saves = Object.entries(HALF_FULL)
    .filter(([, halfFull]) => halfFull === query)
    .map(([millis]) => [`game:${query}`, { version: 1, replay: codes[millis], ghost: "", to_beat: 0 }]);
  await page.addInitScript((entries) => {
    for (const [name, value] of entries) localStorage.setItem(`dragon-snake:${name}`, JSON.stringify(value));
  }, [...saves, ...Object.entries(documents)]);
  await page.goto(`${url}?${query}`);
  await page.locator(".board").waitFor();
  await page.locator("progress").waitFor({ state: "detached", timeout: 120_000 });
  const changes = await page.evaluateHandle(steerAndCount, route);
  await page.keyboard.press(saves.length ? "Space" : "ArrowRight");
  await page.waitForTimeout(2000);
  return changes;
}

/**
 * Runs in the page. Stairs turn on every fifth step, and a spiral is the route of examples/bench.rs.
 *
 * @param {Route} route
 */
function steerAndCount(route) {
  const board = /** @type {HTMLElement} */ (document.querySelector(".board"));
  const side = Number(board.dataset.cols);
  const head = [...board.querySelectorAll(".cell")].findIndex((cell) => cell.matches(".snake-head"));
  // Every step to the right or down adds one to the head's row plus its column.
  const lead = Math.floor(head / side) + (head % side) - Number(board.dataset.step);
  const goesDown = {
    straight: () => false,
    stairs: (/** @type {number} */ step) => step % 10 >= 5,
    spiral: (/** @type {number} */ step) => (step + lead) % side === side - 1,
  }[route];
  /** @type {number[]} */
  const counts = [];
  let lastStep = "";
  new MutationObserver((records) => {
    if (board.dataset.step !== lastStep) {
      lastStep = board.dataset.step ?? "";
      counts.push(0);
      const code = goesDown(Number(lastStep)) ? "ArrowDown" : "ArrowRight";
      const press = () => dispatchEvent(new KeyboardEvent("keydown", { code, key: code }));
      // A player's key is a task of its own. But on a spiral one that came late would end the game.
      if (!code.toLowerCase().endsWith(board.dataset.heading ?? "")) {
        (route === "spiral" ? queueMicrotask : setTimeout)(press);
      }
    }
    counts[counts.length - 1] += records.length;
  }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  return counts;
}
