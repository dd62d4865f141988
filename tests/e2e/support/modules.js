// Decides when each wasm module of the release reaches the page, if ever.

/** The first module, which is the board. */
export const BOARD = "board";

/** The modules that follow it. Each builds only on those before it. */
export const LATER = ["app", "storage", "rivals", "autopilot", "dragons", "panels", "screens", "editor", "arena", "online"];

/** Code that several modules share is in a file with all their names, and the earliest fetches it. */
function moduleOf(url) {
  const { pathname } = new URL(url);
  if (/\/game-\w+\.wasm$/.test(pathname)) return BOARD;
  const names = pathname.match(/\/later-\w+\/([\w-]+)\.wasm$/)?.[1].split("-");
  // A module that is missing from the list keeps its name, so that a test notices it.
  return names && (LATER.find((name) => names.includes(name)) ?? names[0]);
}

/** Call it before loading. `requested` resolves once the page has asked for one of the modules. */
export async function holdBack(page, ...names) {
  let release, onRequest;
  const released = new Promise((resolve) => (release = resolve));
  const requested = new Promise((resolve) => (onRequest = resolve));
  await page.route(isOneOf(names), async (route) => {
    onRequest();
    await released;
    await route.fallback();
  });
  return { requested, release };
}

/** Makes every download of the modules fail. Returns the function that ends that. */
export async function cutOff(page, ...names) {
  const matches = isOneOf(names);
  const abort = (route) => route.abort();
  await page.route(matches, abort);
  return () => page.unroute(matches, abort);
}

/** Returns the set of the modules that the page asks for from now on. */
export function watchRequests(page) {
  const names = new Set();
  page.on("request", (request) => moduleOf(request.url()) && names.add(moduleOf(request.url())));
  return names;
}

const isOneOf = (names) => (url) => names.includes(moduleOf(url));
