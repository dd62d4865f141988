// The `test` that specs use: it gives them a player, stops the clock, and fails on any error.

import { test as base, expect } from "@playwright/test";
import { Player } from "./player.js";
import { NO_RELAY_PATH } from "./server.js";

export { expect };

/** The date on the stopped clock. */
export const TODAY = "2026-03-14";

export const test = base.extend({
  // Animations and the worker cost time, so only the specs about them turn them on.
  reducedMotion: "reduce",
  serviceWorkers: "block",
  viewport: { width: 800, height: 600 },

  /** For specs that cut downloads off, each of which is logged as an error. */
  allowsFailedDownloads: [false, { option: true }],

  /** Time passes only when a test says so, which makes a slow machine give the same result. */
  context: async ({ context, baseURL, allowsFailedDownloads }, use) => {
    await context.clock.install({ time: `${TODAY}T11:00Z` });
    await context.clock.pauseAt(`${TODAY}T12:00Z`);
    await context.addInitScript(useSmallFrameIds);
    const faults = await collectFaults(context, new URL(baseURL).origin, allowsFailedDownloads);
    await use(context);
    expect(faults, "errors, panics and requests to other origins").toEqual([]);
  },

  player: ({ page }, use) => use(new Player(page)),

  /** The same player in a second tab, which shares storage and the clock. */
  otherTab: async ({ context }, use) => use(new Player(await context.newPage())),
});

/** Playwright's clock numbers frames from 10¹², but the standard and web-sys allow only 32 bits. */
function useSmallFrameIds() {
  const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window;
  const ids = [];
  window.requestAnimationFrame = (callback) => ids.push(request(callback));
  window.cancelAnimationFrame = (id) => cancel(ids[id - 1]);
}

async function collectFaults(context, origin, allowsFailedDownloads) {
  const faults = [];
  context.on("weberror", (event) => faults.push(String(event.error().stack)));
  context.on("console", (message) => {
    const isAllowed = allowsFailedDownloads && /net::ERR_FAILED|Failed to fetch/.test(message.text());
    const isRefusedRelay = message.text().includes(NO_RELAY_PATH);
    if (message.type() === "error" && !isAllowed && !isRefusedRelay) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== origin) faults.push(`A request to ${request.url()}`);
  });
  await context.addInitScript(() => {
    addEventListener("dragon-snake-panic", (event) => console.error(event.detail));
  });
  return faults;
}
