// What a player sees while the game loads, and when it cannot load or go on.

import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { NEXT_TITLE, test } from "./support/builds.js";
import { BOARD, holdBack } from "./support/modules.js";

test.use({ serviceWorkers: "block" });

const WASM = "**/*.wasm";

const expectReady = (page) => expect(page.locator(".board")).toHaveAttribute("data-state", "ready");

async function expectFailure(page, message) {
  await expect(page.getByRole("alert")).toContainText(message);
  await expect(page.getByRole("button", { name: "Reload" })).toBeFocused();
  await expect(page.locator("#loading, .board")).toHaveCount(0);
}

/** Opens the page with the first module held back. Returns the function that lets it through. */
async function openSlowly(page) {
  const { requested, release } = await holdBack(page, BOARD);
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await requested;
  return release;
}

const panic = (page, detail) =>
  page.evaluate((init) => dispatchEvent(new CustomEvent("dragon-snake-panic", init)), { detail });

test("a square board shows until the wasm arrives", async ({ page }) => {
  const release = await openSlowly(page);
  const frame = await page.locator("#loading .placeholder").boundingBox();
  expect(frame.width).toBeCloseTo(frame.height);
  expect(frame.height).toBeGreaterThan(page.viewportSize().height / 2);

  release();
  await expectReady(page);
  await expect(page.locator("#loading, #failure")).toHaveCount(0);
});

test("while it loads, game keys do not scroll and shortcuts still work", async ({ page }) => {
  await openSlowly(page);
  await page.evaluate(() => {
    window.prevented = [];
    addEventListener("keydown", (event) => {
      if (event.defaultPrevented) window.prevented.push(event.code);
    });
  });
  for (const key of ["ArrowDown", "Space", "Control+ArrowUp", "Tab"]) await page.keyboard.press(key);
  expect(await page.evaluate(() => window.prevented)).toEqual(["ArrowDown", "Space"]);
});

const BROKEN_DOWNLOADS = {
  "is cut off": (route) => route.abort(),
  "is missing": (route) => route.fulfill({ status: 404 }),
  "is not wasm": (route) => route.fulfill({ contentType: "text/html", body: "<p>Sign in</p>" }),
};
for (const [fault, respond] of Object.entries(BROKEN_DOWNLOADS)) {
  test(`a download that ${fault} gives a message, and Reload tries again`, async ({ page }) => {
    await page.route(WASM, respond);
    await page.goto("./");
    await expectFailure(page, "could not be loaded");

    await page.unroute(WASM);
    await page.getByRole("button", { name: "Reload" }).click();
    await expectReady(page);
  });
}

test("a browser without WebAssembly is told so, accessibly", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expectFailure(page, "needs WebAssembly");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("a browser that is too old for the layout is told which would do", async ({ page }) => {
  await page.addInitScript(() => (CSS.supports = (condition) => !condition.includes(":has")));
  await page.goto("./");
  await expectFailure(page, "Firefox 121");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what it needs", async ({ page }) => {
    await page.goto("./");
    // Playwright's text matching skips <noscript>.
    expect(await page.getByRole("alert").innerText()).toContain("needs JavaScript");
    await page.getByRole("link", { name: "Reload" }).click({ trial: true });
  });
});

test("a panic replaces the game and its dialog, and Enter reloads", async ({ page }) => {
  await page.goto("./?speed=30");
  await expectReady(page);
  await page.keyboard.press("ArrowDown");
  await expect(page.locator("dialog[open]")).toBeVisible();

  await panic(page, "<b>the cause</b>");
  await panic(page, "a consequence");
  await expectFailure(page, "<b>the cause</b>");

  await page.keyboard.press("Enter");
  await expect(page.locator(".board")).toBeVisible();
});

test("a trap in the wasm gives a message, but another script's error does not", async ({ page }) => {
  await page.goto("./");
  await expectReady(page);

  await page.evaluate(() => reportError(new Error("from an extension")));
  await expectReady(page);
  await page.evaluate(() => reportError(new WebAssembly.RuntimeError("unreachable")));
  await expectFailure(page, "stopped because of an error");
});

test.describe("cached HTML that asks for a removed file", () => {
  test("is replaced by the new build, at the same address", async ({ page, host, nextBuild }) => {
    const link = `${host.url}?seed=7`;
    // Caches the page, but not its wasm.
    await page.goto(`${host.url}icon.svg`);
    await page.evaluate(async (url) => (await fetch(url)).text(), link);
    host.deploy(nextBuild);

    const missing = page.waitForResponse((response) => response.status() === 404);
    await page.goto(link, { waitUntil: "commit" });
    await missing;
    await expectReady(page);
    await expect(page).toHaveTitle(NEXT_TITLE);
    await expect(page).toHaveURL(/seed=7/);
  });

  test("is reloaded only once if it stays stale", async ({ page, host, nextBuild }) => {
    const staleHtml = await (await fetch(host.url)).text();
    host.deploy(nextBuild);
    let navigations = 0;
    await page.route(host.url, (route) => {
      if (!route.request().isNavigationRequest()) return route.continue();
      navigations += 1;
      return route.fulfill({ contentType: "text/html", body: staleHtml });
    });

    await page.goto(host.url, { waitUntil: "commit" });
    await expectFailure(page, "could not be loaded");
    expect(navigations).toBe(2);
  });
});
