// Replaces the page with a message when the game cannot go on.

const failure = /** @type {HTMLElement} */ (document.getElementById("failure"));
// Screen readers announce an alert when it enters the page.
failure.remove();

/** Shows a panic, or a trap such as running out of memory. */
export function watchForCrashes() {
  /** @param {unknown} cause */
  const showCrash = (cause) => showFailure("The game stopped because of an error.", cause);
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
 * @param {string} [message] In place of the one in index.html, about a failed load.
 * @param {unknown} [cause] For a bug report.
 */
export function showFailure(message, cause = "") {
  if (failure.isConnected) return;
  const [text, details, reload] = /** @type {NodeListOf<HTMLElement>} */ (
    failure.querySelectorAll("p, pre, button")
  );
  if (message) text.textContent = message;
  details.textContent = String(cause);
  failure.hidden = false;
  document.body.prepend(failure);

  // A dialog or key listener left by the game would put the button out of reach.
  document.querySelectorAll("#loading, .dragon-snake").forEach((element) => element.remove());
  addEventListener("keydown", (event) => event.stopImmediatePropagation(), true);
  reload.focus();
}
