// Starts the game, or says why it cannot start.

import { reloadIfOutdated } from "./build.js";
import { rememberDirection } from "./direction.js";
import { showFailure, watchForCrashes } from "./failure.js";
import { currentLanguage } from "./language.js";
import { keepOffline } from "./offline.js";
import { prefetch } from "./prefetch.js";

const NEEDED_STYLES = ["width: 1cqw", "selector(:has(a))", "color: color-mix(in oklab, red, red)"];
/** The app waits for the board's messages and its own. */
const APP_PARTS = 2;

/**
 * @param {(options: { module_or_path: string }) => Promise<unknown>} init wasm-bindgen's loader.
 * @param {string} wasmUrl Of the first module, which is the board.
 * @param {string[]} [appUrls] In a release, the files of the app.
 * @param {string[]} [storageUrls] Those that read what is stored, which a returning player waits for too.
 */
export function start(init, wasmUrl, appUrls = [], storageUrls = []) {
  if (typeof WebAssembly !== "object") {
    showFailure("startup_no_webassembly");
    return;
  }

  if (!NEEDED_STYLES.every((condition) => CSS.supports(condition))) {
    showFailure("startup_old_browser");
    return;
  }

  watchForCrashes();
  rememberDirection();

  const started = init({ module_or_path: wasmUrl });
  // On a first visit the board is downloaded alone, and asks for the app once it runs.
  if (!document.documentElement.hasAttribute("data-first-visit")) {
    currentLanguage()?.load(APP_PARTS);
    appUrls.forEach(prefetch);
  }
  if (document.documentElement.hasAttribute("data-returning")) storageUrls.forEach(prefetch);

  const done = new Promise((resolve) => addEventListener("dragon-snake-downloads-done", resolve));
  const downloads = started.then(
    () => done,
    async (error) => (await reloadIfOutdated()) || showFailure("startup_failed", error),
  );
  // The game plays without a worker where that is refused: in private windows, or over plain HTTP.
  keepOffline(downloads).catch(() => {});
}
