// Playing with no network, and moving from one deployment to the next.

import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { FIRST_TITLE, NEXT_TITLE, test, wasmIn } from "./support/builds.js";
import { BASE_PATH, DIST } from "./support/server.js";

const expectState = (page, state) =>
  expect(page.locator(".board")).toHaveAttribute("data-state", state);

/** Opens the game, and waits until the worker for that very path serves it. */
async function install(page, url) {
  await page.goto(url);
  await expectState(page, "ready");
  await page.waitForFunction(
    () => navigator.serviceWorker.controller?.scriptURL === new URL("sw.js", location).href,
  );
}

/** Returns the state in which the deployed worker ends up. */
function lookForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const found = new Promise((resolve) => (registration.onupdatefound = resolve));
    dispatchEvent(new Event("online"));
    await found;
    const worker = registration.installing;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => (worker.onstatechange = resolve));
    }
    return worker.state;
  });
}

/** A headless tab is always visible, so this acts out leaving it and coming back. */
function switchTabs(page) {
  return page.evaluate(() => {
    for (const value of [true, false]) {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }
  });
}

/** Counts the page's attempts to reload from now on, and cancels them. */
async function countReloads(page) {
  await page.evaluate(() => {
    window.reloads = 0;
    window.navigation.onnavigate = (event) => {
      if (event.navigationType !== "reload") return;
      window.reloads += 1;
      event.preventDefault();
    };
  });
  return () => page.evaluate(() => window.reloads);
}

/** Deploys a build, and waits until the page has read that it is outdated. */
async function deployAndNotice(page, host, build) {
  await page.evaluate(() => {
    const { text } = Response.prototype;
    window.noticed = new Promise((resolve) => {
      Response.prototype.text = function () {
        return text.call(this).finally(() => setTimeout(resolve));
      };
    });
  });
  host.deploy(build);
  expect(await lookForUpdate(page)).toBe("activated");
  await page.evaluate(() => window.noticed);
}

test("the manifest makes the game installable, with icons of the stated sizes", async ({ page }) => {
  await page.goto("./");
  const session = await page.context().newCDPSession(page);
  const { url, data, errors } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest.display).toBe("standalone");
  expect(new URL(manifest.start_url, url).pathname).toBe(BASE_PATH);

  const sizes = await page.evaluate((icons) => {
    const measure = async ({ src }) => {
      const image = await createImageBitmap(await (await fetch(src)).blob());
      return `${image.width}x${image.height}`;
    };
    return Promise.all(icons.map(measure));
  }, manifest.icons);
  expect(sizes).toEqual(["192x192", "512x512"]);
  expect(manifest.icons.map((icon) => icon.sizes)).toEqual(sizes);
});

for (const link of ["", "?mode=classic&utm=chat#top"]) {
  test(`a first visit to ./${link} downloads each file once`, async ({ page, host }) => {
    await install(page, host.url + link);
    // Only chats fetch the preview, only a room fetches its script, and English is in the wasm.
    const isFetched = (name) => name.includes(".") && !/^(preview\.png|rooms-|languages-)/.test(name);
    const files = readdirSync(DIST, { recursive: true }).filter(isFetched).map((name) => BASE_PATH + name);
    expect(host.downloads.toSorted()).toEqual(files.toSorted());
  });
}

test("after one visit it plays with the server stopped, from any link", async ({ page, host }) => {
  await install(page, host.url);
  await host.stop();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.clearBrowserCache");

  for (const link of ["", "?seed=1#top", "index.html?seed=2"]) {
    await page.goto("about:blank");
    await page.goto(host.url + link);
    await expectState(page, "ready");
  }
  await page.keyboard.press("ArrowDown");
  await expectState(page, "over");
});

test("a repeat visit does not wait for the network", async ({ context, page, host }) => {
  await install(page, host.url);
  await context.route("**", () => {});
  await page.goto(`${host.url}?seed=1`);
  await expectState(page, "ready");
});

test("an emptied cache is filled again on the next visit", async ({ page, host }) => {
  await install(page, host.url);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect.poll(() => page.evaluate(async () => (await caches.match("./"))?.ok)).toBe(true);
});

test("a new build arrives by itself, and then works offline", async ({ page, host, nextBuild }) => {
  await install(page, host.url);
  host.deploy(nextBuild);
  await page.goto(`${host.url}?seed=1`, { waitUntil: "commit" });
  await expect(page).toHaveTitle(NEXT_TITLE);

  await host.stop();
  await page.goto(`${host.url}?seed=2`);
  await expectState(page, "ready");
  await expect(page).toHaveTitle(NEXT_TITLE);
  expect(await page.evaluate(async () => (await fetch("icon.svg")).text())).toContain("next");
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("a new build waits until no game or key can be lost", async ({ page, host, nextBuild }) => {
  await install(page, `${host.url}?speed=manual`);
  const reloads = await countReloads(page);
  await page.keyboard.press("ArrowDown");
  await deployAndNotice(page, host, nextBuild);
  await switchTabs(page);
  expect(await reloads(), "mid-game").toBe(0);

  await page.getByRole("button", { name: "Resume" }).click();
  await expect(async () => {
    await page.keyboard.press("ArrowDown");
    expect(await page.locator(".board").getAttribute("data-state")).toBe("over");
  }).toPass({ intervals: [0] });
  await switchTabs(page);
  expect(await reloads(), "at the end dialog").toBe(0);

  await page.getByRole("button", { name: "Play again" }).click();
  await expectState(page, "ready");
  expect(await reloads(), "about to steer").toBe(0);
  await switchTabs(page);
  expect(await reloads(), "ready, with the player away").toBe(1);
});

test("a new build does not reload under a player's hands", async ({ page, host, nextBuild }) => {
  await install(page, host.url);
  const reloads = await countReloads(page);
  await page.keyboard.press("Shift");
  await deployAndNotice(page, host, nextBuild);
  await expectState(page, "ready");
  expect(await reloads()).toBe(0);
});

test("a new build that arrives over Custom keeps the screen and its draft", async ({ page, host, nextBuild }) => {
  await install(page, host.url);
  const button = (name) => page.getByRole("button", { name, exact: true });
  for (const name of ["Menu", "Custom", "Mill"]) await button(name).click();
  await deployAndNotice(page, host, nextBuild);
  await switchTabs(page);
  await expect(page).toHaveTitle(NEXT_TITLE);
  await expect(button("Mill")).toHaveAttribute("aria-pressed", "true");
});

test("a new build waits for a date that has been typed", async ({ page, host, nextBuild }) => {
  await install(page, host.url);
  const reloads = await countReloads(page);
  for (const name of ["Menu", /^Daily/]) await page.getByRole("button", { name, exact: true }).click();
  await page.getByLabel("An earlier daily game").fill("2026-02-03");
  await deployAndNotice(page, host, nextBuild);
  await switchTabs(page);
  expect(await reloads()).toBe(0);
});

test("a new build waits for text in the paste box", async ({ page, host, nextBuild }) => {
  await install(page, host.url);
  const reloads = await countReloads(page);
  for (const name of ["Menu", /^Editor/, "My levels"]) await page.getByRole("button", { name, exact: true }).click();
  await page.locator("textarea").fill("Dragon Snake level 1");
  await deployAndNotice(page, host, nextBuild);
  await switchTabs(page);
  expect(await reloads()).toBe(0);
});

test("a new build waits for a restart that can still be undone", async ({ page, host, nextBuild }) => {
  await install(page, `${host.url}?quest=18`);
  const reloads = await countReloads(page);
  for (const key of ["ArrowRight", "ArrowDown", "r"]) await page.keyboard.press(key);
  await expectState(page, "ready");
  await deployAndNotice(page, host, nextBuild);
  await switchTabs(page);
  expect(await reloads()).toBe(0);
});

test("a new build waits while a gamepad is in use", async ({ page, host, nextBuild }) => {
  await install(page, host.url);
  const reloads = await countReloads(page);
  await page.evaluate(() => {
    navigator.getGamepads = () => [null, { index: 1, connected: true, mapping: "standard", buttons: [], axes: [] }];
  });
  await deployAndNotice(page, host, nextBuild);
  expect(await reloads(), "in sight").toBe(0);
  await switchTabs(page);
  expect(await reloads(), "with the player away").toBe(1);
});

const HALF_DEPLOYMENTS = {
  "its wasm is missing": (folder) => rmSync(join(folder, wasmIn(folder))),
  "its page is still the old one": (folder) =>
    cpSync(join(DIST, "index.html"), join(folder, "index.html")),
  "an icon is still the old one": (folder) => cpSync(join(DIST, "icon.svg"), join(folder, "icon.svg")),
};
for (const [fault, damage] of Object.entries(HALF_DEPLOYMENTS)) {
  test(`a deployment is not taken while ${fault}`, async ({ page, host, nextBuild }) => {
    await install(page, host.url);
    damage(nextBuild);
    host.deploy(nextBuild);
    expect(await lookForUpdate(page)).toBe("redundant");

    await page.reload();
    await expectState(page, "ready");
    await expect(page).toHaveTitle(FIRST_TITLE);
  });
}

test("an update leaves the origin's other copies and caches alone", async ({ page, host, nextBuild }) => {
  const inner = `${BASE_PATH}beta/`;
  host.deploy(DIST, inner);
  await install(page, host.url);
  await install(page, host.origin + inner);
  await page.evaluate(() => caches.open("another site"));

  host.deploy(nextBuild);
  await page.goto(host.url, { waitUntil: "commit" });
  await expect(page).toHaveTitle(NEXT_TITLE);

  await host.stop();
  await page.goto(`${host.origin}${inner}?seed=1`);
  await expectState(page, "ready");
  await expect(page).toHaveTitle(FIRST_TITLE);
  expect(await page.evaluate(() => caches.has("another site"))).toBe(true);
});

test("a development server takes the address back from a release", async ({ page, host, nextBuild }) => {
  await install(page, host.url);
  cpSync("web/dev/sw.js", join(nextBuild, "sw.js"));
  host.deploy(nextBuild);
  await page.goto(`${host.url}?seed=1`, { waitUntil: "commit" });
  await expect(page).toHaveTitle(NEXT_TITLE);
});
