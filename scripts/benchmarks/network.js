// Chromium's own throttling of the network.

const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };

/**
 * @param {import("../lib/site.js").Page} page
 * @returns The session that does the throttling.
 */
export async function useSlow4G(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_4G);
  return session;
}
