// Chromium's own counters for a page.

/** @param {import("../lib/site.js").Page} page */
export async function openMetrics(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return {
    collectGarbage: () => session.send("HeapProfiler.collectGarbage"),
    /** @returns {Promise<Record<string, number>>} */
    async read() {
      const { metrics } = await session.send("Performance.getMetrics");
      return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
    },
  };
}

/**
 * Call before the page loads. Returns the function that reads the size, which never shrinks.
 *
 * @param {import("../lib/site.js").Page} page
 */
export async function trackWasmMemory(page) {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (source, imports) => {
      const result = await instantiate(source, imports);
      const memory = Object.values(result.instance.exports).find(
        (item) => item instanceof WebAssembly.Memory,
      );
      // A later module has none of its own.
      if (memory) Object.assign(window, { memory });
      return result;
    };
  });
  return () => page.evaluate(() => Number(Reflect.get(window, "memory").buffer.byteLength));
}
