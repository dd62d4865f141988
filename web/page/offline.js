// Installs the service worker, and moves to a new build when nothing is lost by it.

import { build, isOutdated } from "./build.js";
import { currentLanguage } from "./language.js";

/** A reload would end a dialog, and what the app marks as being only in memory. */
const UNSAVED = "dialog[open], [data-unsaved]";

/** A gamepad sends no events, but the browser lists one only after a press of its buttons. */
function isGamepadInUse() {
  return !document.hidden && Boolean(navigator.getGamepads?.().some(Boolean));
}

function wouldLoseSomething() {
  const boxes = [...document.querySelectorAll("textarea")];
  const dates = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("[type=date]")]);
  const hasTyped = [...boxes, ...dates].some((field) => field.value !== field.defaultValue);
  const isWaitingToStart = document.querySelector(".board[data-state=ready]");
  return hasTyped || !isWaitingToStart || Boolean(document.querySelector(UNSAVED));
}

/** The worker stores no language by itself, since only the page knows which is in use. */
async function storeLanguage() {
  for (const file of currentLanguage()?.files ?? []) {
    const cache = await caches.open(`dragon-snake ${new URL("./", location.href)} ${build}`);
    if (!(await cache.match(file))) await cache.add(file);
  }
}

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
    if (outdated && !touchedSinceShown && !isGamepadInUse() && !wouldLoseSomething()) location.reload();
  };
  const compareBuilds = async () => {
    outdated = await isOutdated();
    reloadIfSafe();
  };

  for (const type of ["keydown", "pointerdown", "click", "wheel"]) {
    addEventListener(type, () => (touchedSinceShown = true), true);
  }

  await downloads;
  // After a failure, the next visit tries again.
  const tryToStoreLanguage = () => storeLanguage().catch(() => {});
  addEventListener("dragon-snake-language", tryToStoreLanguage);
  await tryToStoreLanguage();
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
