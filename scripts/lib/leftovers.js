// Lists what a page has running: timers, frame callbacks and global listeners.

/**
 * Call before the page loads. Returns the function that makes the list.
 *
 * @param {import("@playwright/test").Page} page
 */
export async function trackLeftovers(page) {
  await page.addInitScript(trackCallbacks);
  const session = await page.context().newCDPSession(page);

  /** @param {string} expression */
  const listenersOn = async (expression) => {
    const { result } = await session.send("Runtime.evaluate", { expression });
    const { objectId = "" } = result;
    const { listeners } = await session.send("DOMDebugger.getEventListeners", { objectId });
    return listeners.map((listener) => listener.type).sort();
  };

  return async () => ({
    callbacks: await page.evaluate(() => [...Reflect.get(window, "pendingCallbacks").values()]),
    window: await listenersOn("window"),
    document: await listenersOn("document"),
  });
}

/** Runs in the page. */
function trackCallbacks() {
  const pending = new Map();
  Object.assign(window, { pendingCallbacks: pending });
  // Timeouts and intervals share one series of ids; frames have another.
  const kinds = [
    ["timer", "setTimeout", "clearTimeout"],
    ["timer", "setInterval", "clearInterval"],
    ["frame", "requestAnimationFrame", "cancelAnimationFrame"],
  ];
  for (const [series, startName, stopName] of kinds) {
    const [start, stop] = [Reflect.get(window, startName), Reflect.get(window, stopName)];
    /** @type {(callback: Function, ...options: unknown[]) => number} */
    const trackedStart = (callback, ...options) => {
      const run = (/** @type {unknown[]} */ ...values) => {
        if (startName !== "setInterval") pending.delete(series + id);
        callback(...values);
      };
      const id = start(run, ...options);
      pending.set(series + id, startName);
      return id;
    };
    /** @param {number} id */
    const trackedStop = (id) => {
      pending.delete(series + id);
      stop(id);
    };
    Object.assign(window, { [startName]: trackedStart, [stopName]: trackedStop });
  }
}
