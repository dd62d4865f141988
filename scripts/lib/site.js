// Serves the release and opens it in a browser, for the benchmarks and the pictures.

import { chromium } from "@playwright/test";
import { BASE_PATH, DIST, serve } from "../../tests/e2e/support/server.js";
import { launchOptions } from "./chrome.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").BrowserContextOptions} Options */
/**
 * @typedef {object} Site
 * @property {string} url
 * @property {string} baselineUrl Where the folder that BASELINE_DIST names is served.
 * @property {(options?: Options) => Promise<Page>} newPage A blank page in a new profile.
 * @property {(page: Page, query: string) => Promise<void>} visit Waits for the whole game.
 */

const BASELINE_PATH = "/baseline/";

/** @param {(site: Site) => Promise<void>} use */
export async function withSite(use) {
  const server = await serve({ [BASE_PATH]: DIST, [BASELINE_PATH]: process.env.BASELINE_DIST ?? DIST }, 0, true);
  const browser = await chromium.launch(launchOptions());
  const url = server.origin + BASE_PATH;
  try {
    await use({
      url,
      baselineUrl: server.origin + BASELINE_PATH,
      newPage: (options) => browser.newPage({ viewport: { width: 1280, height: 720 }, ...options }),
      async visit(page, query) {
        await page.goto(url + query);
        await page.locator(".dragon-snake:not([data-loading]) .board").waitFor();
      },
    });
  } finally {
    await browser.close();
    await server.stop();
  }
}
