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
