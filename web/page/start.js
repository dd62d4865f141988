// Starts the game, or says why it cannot start.

import { reloadIfOutdated } from "./build.js";
import { showFailure, watchForCrashes } from "./failure.js";
import { keepOffline } from "./offline.js";

const NEEDED_STYLES = ["width: 1cqw", "selector(:has(a))", "color: color-mix(in oklab, red, red)"];

/**
 * @param {(options: { module_or_path: string }) => Promise<unknown>} init wasm-bindgen's loader.
 * @param {string} wasmUrl
 */
export async function start(init, wasmUrl) {
  if (typeof WebAssembly !== "object") {
    showFailure("The game needs WebAssembly. Turn it on, or try another browser.");
    return;
  }

  if (!NEEDED_STYLES.every((condition) => CSS.supports(condition))) {
    showFailure("This browser is too old for the game. It needs Chrome 111, Firefox 121, Safari or iOS 16.2, or later.");
    return;
  }

  watchForCrashes();
  addEventListener("keydown", preventScrolling);
  try {
    await init({ module_or_path: wasmUrl });
  } catch (error) {
    if (!(await reloadIfOutdated())) showFailure(undefined, error);
  }
  removeEventListener("keydown", preventScrolling);

  // Last, so that the worker finds the files in the HTTP cache. The game plays
  // without it where it is refused: in private windows, or over plain HTTP.
  keepOffline().catch(() => {});
}

/** @param {KeyboardEvent} event */
function preventScrolling(event) {
  const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
  if (!isShortcut && /^(Arrow| $)/.test(event.key)) event.preventDefault();
}
