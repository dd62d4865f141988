// Replaces the page with a message when the game cannot go on.

import { translated } from "./language.js";

const failure = /** @type {HTMLElement} */ (document.getElementById("failure"));
// Screen readers announce an alert when it enters the page.
failure.remove();

/** Shows a panic, or a trap such as running out of memory. */
export function watchForCrashes() {
  /** @param {unknown} cause */
  const showCrash = (cause) => showFailure("startup_crashed", cause);
  /** @param {unknown} error Perhaps from an extension, which must not end the game. */
  const showTrap = (error) => error instanceof WebAssembly.RuntimeError && showCrash(error);

  addEventListener("dragon-snake-panic", (event) => {
    showCrash(/** @type {CustomEvent} */ (event).detail);
  });
  addEventListener("error", (event) => showTrap(event.error));
  addEventListener("unhandledrejection", (event) => showTrap(event.reason));
}

/**
 * Only the first failure is shown, since later ones follow from it.
 *
 * @param {string} id Of one of the messages in index.html.
 * @param {unknown} [cause] For a bug report.
 */
export async function showFailure(id, cause = "") {
  await translated;
  if (failure.isConnected) return;
  for (const text of failure.querySelectorAll("p")) {
    if (text.dataset.message === id) text.hidden = false;
    else text.remove();
  }
  const [details, reload] = /** @type {NodeListOf<HTMLElement>} */ (failure.querySelectorAll("pre, button"));
  details.textContent = String(cause);
  failure.hidden = false;
  document.body.prepend(failure);

  // A dialog or key listener left by the game would put the button out of reach.
  document.querySelectorAll("#loading, .dragon-snake").forEach((element) => element.remove());
  addEventListener("keydown", (event) => event.stopImmediatePropagation(), true);
  reload.focus();
}
