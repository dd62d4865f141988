// The release's service worker: serves one whole build from a cache of its own.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Other sites, and other copies of the game, share this origin's caches. No
// address holds a space, so one scope's prefix never starts another's.
// web/page/offline.js adds the player's language to the cache of this name.
const CACHE_PREFIX = `dragon-snake ${scope} `;
const cacheName = CACHE_PREFIX + BUILD;

// A page fetches all that it needs as it opens, so a new worker can take over
// mid-game. The page chooses when to reload.
worker.addEventListener("install", (event) => {
  event.waitUntil(storeBuild().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(removeOtherBuilds().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const address = withoutExtras(event.request.url);
  const isFile = Object.keys(FILES).some((name) => scope + name === address);
  const isOurs = address === scope || isFile || address.startsWith(scope + LANGUAGE_FOLDER);
  if (isOurs && event.request.method === "GET") event.respondWith(respond(event, address));
});

/** @param {string} url Returned with no query, fragment or "index.html". */
function withoutExtras(url) {
  return url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
}

/**
 * @param {FetchEvent} event
 * @param {string} address
 */
async function respond(event, address) {
  const stored = await caches.match(address, { cacheName, ignoreVary: true });
  if (stored) return stored;
  // Something else on this origin has emptied the cache.
  if (event.request.mode === "navigate") event.waitUntil(storeBuild());
  return fetch(event.request);
}

/** Stores nothing unless every file arrives and belongs to this build. */
async function storeBuild() {
  const names = Object.keys(FILES);
  const [page, ...files] = await Promise.all([fetchPage(), ...names.map(fetchFile)]);
  const cache = await caches.open(cacheName);
  await Promise.all(names.map((name, index) => cache.put(name, files[index])));
  await cache.put(scope, page);
  await renewLanguages(cache);
}

/**
 * Fetches this build's copy of each language file that an earlier build has stored.
 *
 * @param {Cache} cache
 */
async function renewLanguages(cache) {
  for (const name of await otherBuilds()) {
    for (const { url } of await (await caches.open(name)).keys()) {
      const file = url.slice(scope.length).match(/^languages-\w+\/(.+)/)?.[1];
      // A language that has been removed must not hold the update back.
      if (file) await cache.add(LANGUAGE_FOLDER + file).catch(() => {});
    }
  }
}

/** @param {string} name Taken from the HTTP cache if it is there and current. */
function fetchFile(name) {
  const integrity = FILES[name];
  return fetch(name, { integrity, cache: "force-cache" }).catch(() =>
    fetch(name, { integrity, cache: "reload" }),
  );
}

/** Known by its build and not by a hash, since owners and hosts edit HTML. */
async function fetchPage() {
  // The HTTP cache holds the page under the address that was visited, query and all.
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const visited = tabs.find((tab) => withoutExtras(tab.url) === scope)?.url ?? scope;

  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(visited, { cache });
    const html = await response.text();
    // A copy, because a navigation refuses a response that was redirected.
    if (html.includes(BUILD)) return new Response(html, response);
  }
  throw new Error("The page belongs to another build");
}

async function otherBuilds() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== cacheName);
}

async function removeOtherBuilds() {
  for (const name of await otherBuilds()) await caches.delete(name);
}
