// Times an action by the long tasks that it puts on the main thread.

/**
 * @param {import("../lib/site.js").Page} page
 * @param {() => Promise<void>} act
 */
export async function timeTasks(page, act) {
  const durations = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const all = [];
    const observer = new PerformanceObserver((list) => {
      all.push(...list.getEntries().map((task) => task.duration));
    });
    observer.observe({ type: "longtask" });
    return all;
  });
  const start = Date.now();
  await act();
  const seconds = ((Date.now() - start) / 1000).toFixed(1);
  await page.waitForTimeout(500);
  // The browser reports only tasks of over 50 ms.
  const longest = Math.max(0, ...(await durations.jsonValue()));
  return `takes ${seconds} s, in tasks of ${longest ? `at most ${longest}` : "under 50"} ms`;
}
