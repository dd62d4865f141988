// Installs the service worker, and moves to a new build when nothing is lost by it.

import { build, isOutdated } from "./build.js";

/**
 * Rejects where the browser has no service workers, or refuses them.
 *
 * @param {Promise<unknown>} downloads The worker waits for them, and so finds the files in the HTTP cache.
 */
export async function keepOffline(downloads) {
  if (!build) return;
  const workers = navigator.serviceWorker;
  let outdated = false;
  // A player who has pressed something may be about to steer, and a key
  // pressed during a reload is lost.
  let touchedSinceShown = false;

  const reloadIfSafe = () => {
    const waitingToStart =
      document.querySelector(".board[data-state=ready]") && !document.querySelector("dialog[open]");
    if (outdated && waitingToStart && !touchedSinceShown) location.reload();
  };
  const compareBuilds = async () => {
    outdated = await isOutdated();
    reloadIfSafe();
  };

  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(type, () => (touchedSinceShown = true), true);
  }

  await downloads;
  workers.addEventListener("controllerchange", compareBuilds);
  const registration = await workers.register("sw.js");
  // Offline, this fails, and the next visit or return to the tab tries again.
  const lookForUpdate = () => registration.update().catch(() => {});

  if (registration.active) {
    // A new worker may have taken over while the game was loading. One that is about to must not be
    // disturbed: a fetch would restart the old worker, and Chrome would then leave the new one waiting.
    if (workers.controller && !registration.installing && !registration.waiting) compareBuilds();
    lookForUpdate();
  }

  document.addEventListener("visibilitychange", () => {
    if (document.hidden) {
      touchedSinceShown = false;
      reloadIfSafe();
    } else {
      lookForUpdate();
    }
  });
  addEventListener("online", lookForUpdate);
}
