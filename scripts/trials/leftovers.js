// Lists what a page has running: timers, frame callbacks and global listeners.

/** Call before the page loads. Returns the function that makes the list. */
export async function trackLeftovers(page) {
  await page.addInitScript(trackCallbacks);
  const session = await page.context().newCDPSession(page);

  const listenersOn = async (expression) => {
    const { result } = await session.send("Runtime.evaluate", { expression });
    const { objectId } = result;
    const { listeners } = await session.send("DOMDebugger.getEventListeners", { objectId });
    return listeners.map((listener) => listener.type).sort();
  };

  return async () => ({
    callbacks: await page.evaluate(() => [...window.pendingCallbacks.values()]),
    window: await listenersOn("window"),
    document: await listenersOn("document"),
  });
}

/** Runs in the page. */
function trackCallbacks() {
  const pending = (window.pendingCallbacks = new Map());
  // Timeouts and intervals share one series of ids; frames have another.
  const kinds = [
    ["timer", "setTimeout", "clearTimeout"],
    ["timer", "setInterval", "clearInterval"],
    ["frame", "requestAnimationFrame", "cancelAnimationFrame"],
  ];
  for (const [series, startName, stopName] of kinds) {
    const [start, stop] = [window[startName], window[stopName]];
    window[startName] = (callback, ...options) => {
      const run = (...values) => {
        if (startName !== "setInterval") pending.delete(series + id);
        callback(...values);
      };
      const id = start(run, ...options);
      pending.set(series + id, startName);
      return id;
    };
    window[stopName] = (id) => {
      pending.delete(series + id);
      stop(id);
    };
  }
}
