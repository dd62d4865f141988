// A short pass through the release in Firefox and in WebKit, with a screenshot of each stop.

import { expect, test } from "@playwright/test";
import { Browser } from "./webdriver.js";

const PORT = Number(process.env.DRAGON_SNAKE_PORT) + 100;

// Both need a display for WebGL.
const BROWSERS = {
  Firefox: [["geckodriver", "--port", PORT], { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } }],
  WebKit: [
    ["WebKitWebDriver", `--port=${PORT + 1}`],
    { "webkitgtk:browserOptions": { binary: process.env.TRIAL_MINI_BROWSER, args: ["--automation"] } },
  ],
};

test.describe.configure({ mode: "default", timeout: 300_000 });

for (const [place, [name, [driver, capabilities]]] of Object.entries(BROWSERS).entries()) {
  test(`${name} plays Classic, a replay, a match, a level, the editor and 3D`, async ({ baseURL }, testInfo) => {
    const command = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x900x24", ...driver.map(String)];
    const browser = new Browser(command, PORT + place);
    const stopAt = (stop) => browser.screenshot(testInfo.outputPath(`${name}-${stop}.png`));
    const step = () => browser.run(() => Number(document.querySelector(".board").dataset.step));
    try {
      await browser.connect(capabilities);
      await browser.open(`${baseURL}?size=6x6&speed=manual&seed=1`);
      await browser.steer("down", "right", "right", "right");
      await browser.sees("dialog[open]");
      expect(await browser.run(() => document.querySelector("#score").textContent)).toBe("2");
      await stopAt("classic");

      const stored = await browser.run(() => Object.values(localStorage).join());
      await browser.open(`${baseURL}#replay=${stored.match(/"replay":"([\w-]+)"/)[1]}`);
      await browser.sees('.board[data-state="over"]');
      await stopAt("replay");

      await browser.open(`${baseURL}?mode=versus&rivals=3&speed=600&seed=1`);
      await browser.steer("right");
      await expect.poll(step).toBeGreaterThan(2);
      await stopAt("match");

      await browser.open(`${baseURL}?quest=19`);
      await browser.steer("right", "down", "left", "up");
      await expect.poll(step).toBeGreaterThan(0);
      await stopAt("level");

      await browser.open(`${baseURL}?mode=classic`);
      await browser.click("Menu");
      await browser.sees(".cards");
      await stopAt("menu");
      await browser.click("Editor");
      await browser.sees('[data-screen="editor"]');
      await stopAt("editor");

      await browser.open(`${baseURL}?mode=arena&speed=manual&seed=1`);
      await browser.sees("canvas");
      await browser.steer("up", "left");
      await expect.poll(step).toBe(2);
      await stopAt("arena");
      expect(await browser.run(() => document.querySelector("[role=alert]")?.textContent)).toBeFalsy();
    } finally {
      browser.stop();
    }
  });
}
