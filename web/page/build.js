// Tells whether this page belongs to the build that the site now serves.

/** This page's build, or "" under `trunk serve`. */
export const build = /** @type {HTMLMetaElement} */ (
  document.querySelector("[name=dragon-snake-build]")
).content;

/** @returns {Promise<boolean>} Whether a reload would bring another build. */
export async function isOutdated() {
  try {
    const response = await fetch(location.href, { cache: "no-cache" });
    return response.ok && !(await response.text()).includes(build);
  } catch {
    return false;
  }
}

/**
 * Cached HTML can ask for a file that a deployment has removed. The history
 * entry remembers the attempt, so a cache that stays stale causes no loop.
 *
 * @returns {Promise<boolean>} Whether the page is reloading.
 */
export async function reloadIfOutdated() {
  if (history.state?.reloadedFrom === build || !(await isOutdated())) return false;
  history.replaceState({ ...history.state, reloadedFrom: build }, "");
  location.reload();
  return true;
}
