// Finds the system's Chrome or Chromium, so that Playwright downloads no browser.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const COMMANDS = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser"];
/** It has no windows to draw, and so runs the tests in about two thirds of the time. */
const HEADLESS_SHELL = "chromium-headless-shell";
const MAC_APPS = ["Google Chrome", "Chromium"];

/**
 * How tests, benchmarks and pictures start the browser. It can look up no host, so it can reach no
 * public relay or STUN server, whatever a page asks for.
 */
export function launchOptions() {
  return {
    executablePath: findChrome(),
    args: [
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      "--allow-loopback-in-peer-connection",
    ],
  };
}

/** @returns {string} The browser's path. */
export function findChrome() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const usual = [
    ...[HEADLESS_SHELL, ...COMMANDS].flatMap((command) => folders.map((folder) => join(folder, command))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
  ];
  const path = process.env.DRAGON_SNAKE_CHROME || usual.find(existsSync);
  if (!path) throw new Error("Install Chrome or Chromium, or set DRAGON_SNAKE_CHROME to its path.");
  return path;
}
