// The first paint and the repeat visit, on a slow network.

const SLOW = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 90_000,
};

/** @param {import("../lib/site.js").Site} site */
export async function* loading(site) {
  const page = await site.newPage();
  await page.addInitScript(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(".board")) return;
      performance.mark("playable");
      observer.disconnect();
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW);
  /** @param {string} name */
  const timeOf = async (name) => {
    const found = (/** @type {string} */ mark) => performance.getEntriesByName(mark)[0]?.startTime;
    return Math.round(Number(await (await page.waitForFunction(found, name)).jsonValue()));
  };

  await site.visit(page, "");
  const [paint, playable] = [await timeOf("first-contentful-paint"), await timeOf("playable")];
  yield `first visit: frame at ${paint} ms, playable at ${playable} ms`;

  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.context().setOffline(true);
  await site.visit(page, "?mode=chase");
  yield `repeat visit with no network: playable at ${await timeOf("playable")} ms`;
}
