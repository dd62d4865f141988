// Runs tests/e2e against a release that is already built, in $DRAGON_SNAKE_DIST
// or else dist/. Runs with different $DRAGON_SNAKE_PORT can go on side by side.

import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/chrome.js";
import { BASE_PATH, PORT } from "./tests/e2e/support/server.js";

export default defineConfig({
  testDir: "tests/e2e",
  testMatch: "*.spec.js",
  globalSetup: "./tests/e2e/support/server.js",
  outputDir: `test-results/${PORT}`,
  fullyParallel: true,
  workers: "100%",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    // Tests go to "./" or "./?mode=feast"; "/" would leave the sub-path.
    baseURL: `http://127.0.0.1:${PORT}${BASE_PATH}`,
    screenshot: "only-on-failure",
    launchOptions: launchOptions(),
  },
});
