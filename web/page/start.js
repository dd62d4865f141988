// Starts the game, or says why it cannot start.

import { reloadIfOutdated } from "./build.js";
import { rememberDirection } from "./direction.js";
import { showFailure, watchForCrashes } from "./failure.js";
import { keepOffline } from "./offline.js";
import { prefetch } from "./prefetch.js";

const NEEDED_STYLES = ["width: 1cqw", "selector(:has(a))", "color: color-mix(in oklab, red, red)"];

/**
 * @param {(options: { module_or_path: string }) => Promise<unknown>} init wasm-bindgen's loader.
 * @param {string} wasmUrl Of the first module, which is the board.
 * @param {string[]} [appUrls] In a release, the files of the app.
 * @param {string[]} [storageUrls] Those that read what is stored, which a returning player waits for too.
 */
export function start(init, wasmUrl, appUrls = [], storageUrls = []) {
  if (typeof WebAssembly !== "object") {
    showFailure("The game needs WebAssembly. Turn it on, or try another browser.");
    return;
  }

  if (!NEEDED_STYLES.every((condition) => CSS.supports(condition))) {
    showFailure("This browser is too old for the game. It needs Chrome 111, Firefox 121, Safari or iOS 16.2, or later.");
    return;
  }

  watchForCrashes();
  rememberDirection();

  const started = init({ module_or_path: wasmUrl });
  // On a first visit the board has the line to itself, and asks for the app once it runs.
  if (!document.documentElement.hasAttribute("data-first-visit")) appUrls.forEach(prefetch);
  if (document.documentElement.hasAttribute("data-returning")) storageUrls.forEach(prefetch);

  const done = new Promise((resolve) => addEventListener("dragon-snake-downloads-done", resolve));
  const downloads = started.then(
    () => done,
    async (error) => (await reloadIfOutdated()) || showFailure(undefined, error),
  );
  // The game plays without a worker where that is refused: in private windows, or over plain HTTP.
  keepOffline(downloads).catch(() => {});
}
