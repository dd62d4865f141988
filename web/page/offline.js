// Installs the service worker, and moves to a new build when nothing is lost by it.

import { build, isOutdated } from "./build.js";

/** Rejects where the browser has no service workers, or refuses them. */
export async function keepOffline() {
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
  workers.addEventListener("controllerchange", compareBuilds);

  const registration = await workers.register("sw.js");
  // Offline, this fails, and the next visit or return to the tab tries again.
  const lookForUpdate = () => registration.update().catch(() => {});

  if (registration.active) {
    // A new worker may have taken over while the game was loading.
    if (workers.controller) compareBuilds();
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
