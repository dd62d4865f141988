// For scripts/try, which says how to serve the copy that is on trial.

import { defineConfig } from "@playwright/test";
import shared from "../../playwright.config.js";

const { TRIAL_FOLDER, TRIAL_SERVER, TRIAL_URL } = process.env;
const HOUR = 3_600_000;

export default defineConfig({
  ...shared,
  testDir: ".",
  globalSetup: undefined,
  outputDir: `../../${shared.outputDir}`,
  use: { ...shared.use, baseURL: TRIAL_URL },
  // In a fresh clone, the server first installs its tools and compiles the game.
  webServer: TRIAL_SERVER
    ? { command: TRIAL_SERVER, cwd: TRIAL_FOLDER, url: TRIAL_URL, timeout: HOUR }
    : undefined,
});
