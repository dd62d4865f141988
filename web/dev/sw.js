// Takes the place of the service worker in Trunk's own builds. No page registers
// it: it is found by a worker that a release left at the same address, which
// would otherwise hide every new build behind its cache.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(retire()));

async function retire() {
  await worker.registration.unregister();
  for (const tab of await worker.clients.matchAll({ type: "window" })) tab.navigate(tab.url);
}
