// The time to the first paint and to the first working key, on slow 4G and with no network.

import { median } from "./compare.js";
import { useSlow4G } from "./network.js";

const VISITS = { "the bare address": "", "a link": "?mode=chase&speed=slow" };
const REPEATS = 5;

/** @typedef {import("../lib/site.js").Site} Site */
/** @typedef {import("@playwright/test").Page} Page */

/** @param {Site} site */
export async function* loading(site) {
  for (const [name, query] of Object.entries(VISITS)) {
    const times = [];
    for (let visit = 0; visit < REPEATS; visit++) {
      const page = await newSlowPage(site);
      times.push(await timeVisit(page, site.url + query));
      await page.close();
    }
    yield `first visit to ${name}: ${summary(times)}`;
  }

  const page = await newSlowPage(site);
  await site.visit(page, "");
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.context().setOffline(true);
  yield `repeat visit with no network: ${summary([await timeVisit(page, site.url + VISITS["a link"])])}`;
  await page.close();
}

/** @param {Site} site */
async function newSlowPage(site) {
  const page = await site.newPage();
  await page.addInitScript(() => {
    const marks = { playing: ".board[data-state=playing]", whole: ".dragon-snake:not([data-loading])" };
    new MutationObserver(() => {
      for (const [mark, selector] of Object.entries(marks)) {
        if (!performance.getEntriesByName(mark).length && document.querySelector(selector)) performance.mark(mark);
      }
    }).observe(document, { attributeFilter: ["data-state", "data-loading"], childList: true, subtree: true });
  });
  await useSlow4G(page);
  return page;
}

/**
 * Presses one key as soon as the page is there, and notes when the snake obeys it.
 *
 * @param {Page} page
 * @param {string} url
 */
async function timeVisit(page, url) {
  /** @param {string} name */
  const timeOf = async (name) => {
    const found = (/** @type {string} */ mark) => performance.getEntriesByName(mark)[0]?.startTime;
    return Number(await (await page.waitForFunction(found, name)).jsonValue());
  };
  await page.goto(url, { waitUntil: "domcontentloaded" });
  await page.keyboard.press("ArrowUp");
  return [await timeOf("first-contentful-paint"), await timeOf("playing"), await timeOf("whole")];
}

/** @param {number[][]} visits */
function summary(visits) {
  const [paint, key, whole] = [0, 1, 2].map((column) => Math.round(median(visits.map((times) => times[column]))));
  return `first paint at ${paint} ms, first working key at ${key} ms, every module at ${whole} ms`;
}
