// Chromium plays Firefox online, through a relay on loopback.

import { expect } from "@playwright/test";
import { test } from "../../tests/e2e/support/rooms.js";
import { Browser } from "./webdriver.js";

const PORT = Number(process.env.DRAGON_SNAKE_PORT) + 100;

const PREFERENCES = {
  "media.peerconnection.ice.force_interface": "lo",
  "media.peerconnection.ice.loopback": true,
  "media.peerconnection.ice.obfuscate_host_addresses": false,
};

test("Chromium and Firefox play a match to the same result", async ({ site, newPerson }, testInfo) => {
  test.setTimeout(300_000);
  const firefox = new Browser(["geckodriver", "--port", String(PORT)], PORT);
  const textOf = (selector) => firefox.run((it) => document.querySelector(it).textContent, selector);
  try {
    await firefox.connect({ "moz:firefoxOptions": { args: ["-headless"], prefs: PREFERENCES } });
    const chromium = await newPerson();
    await firefox.open(await chromium.createRoom(site.url, "Chromium"));
    await firefox.click("Join");
    await expect(chromium.people).toHaveCount(2);
    await chromium.click("Start");
    await firefox.sees(".board[data-seat='2']");

    // Only Firefox steers, so a result shows that its turns have reached the host.
    await expect(async () => {
      await firefox.steer("up");
      expect(await chromium.dialog.count()).toBe(1);
    }).toPass({ intervals: [150], timeout: 120_000 });
    await firefox.sees("dialog[open] .room-score");
    await expect(chromium.page.locator(".room-score")).toContainText("1");
    await expect.poll(() => textOf(".room-score")).toBe(await chromium.page.locator(".room-score").textContent());
    const step = await firefox.run(() => document.querySelector(".board").dataset.step);
    await expect(chromium.board).toHaveAttribute("data-step", step);
    await firefox.screenshot(testInfo.outputPath("Firefox.png"));
  } finally {
    await firefox.send("", undefined, "DELETE").catch(() => {});
    firefox.stop();
  }
});
