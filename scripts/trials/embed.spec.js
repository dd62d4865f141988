// The game as a guest in examples/embed.

import { expect } from "@playwright/test";
import { trackLeftovers } from "../lib/leftovers.js";
import { expectState, playAgain, test } from "./play.js";

const ADDRESS = "./?mode=feast&tab=2#host";

async function openHost(page) {
  await page.goto(ADDRESS);
  await page.getByLabel("Notes").click();
}

async function showGame(page) {
  await page.getByRole("button", { name: "Show the game" }).click();
  await expectState(page, "ready");
}

async function startGame(page) {
  await page.locator("#score").click();
  await page.keyboard.press("ArrowUp");
  await expectState(page, "playing");
}

/** A property that the game registers has an initial value everywhere, which styles nothing. */
function hostStyles(page) {
  return page.locator("html, body, body > header :is(h1, input, button)").evaluateAll((elements) =>
    elements
      .flatMap((element) => [...element.computedStyleMap()].map((entry) => entry.join(": ")))
      .filter((style) => style !== "--snake-cell: 0px"),
  );
}

test("it plays, with its own styles, and leaves the address alone", async ({ page }) => {
  await openHost(page);
  const address = page.url();
  await showGame(page);
  await expect(page.locator(".board")).toHaveCSS("display", "grid");
  await expect(page.locator(".board")).toHaveAttribute("data-cols", "15");

  await startGame(page);
  await playAgain(page);
  expect(page.url()).toBe(address);
});

test("the host's styles stay as they were", async ({ page }) => {
  await openHost(page);
  const before = await hostStyles(page);
  await showGame(page);
  await page.getByLabel("Notes").click();
  expect(await hostStyles(page)).toEqual(before);
});

test("keys pressed outside the game belong to the host", async ({ page }) => {
  await openHost(page);
  await showGame(page);
  await page.getByLabel("Notes").pressSequentially("wasd p");
  await expect(page.getByLabel("Notes")).toHaveValue("wasd p");

  await page.getByRole("heading", { name: "A host app" }).click();
  await page.evaluate(() => addEventListener("keydown", (event) => (window.lastKey = event)));
  await page.keyboard.press("ArrowDown");
  expect(await page.evaluate(() => window.lastKey.defaultPrevented)).toBe(false);
  await expectState(page, "ready");
});

test("unmounting mid-game leaves no timer, frame callback or listener", async ({ page }) => {
  const leftovers = await trackLeftovers(page);
  await openHost(page);
  // Playwright adds listeners of its own the first time it evaluates on an element.
  await page.locator("body").evaluate(() => {});
  const before = await leftovers();

  await showGame(page);
  await startGame(page);
  expect((await leftovers()).callbacks).toContain("setInterval");
  // A real click would move the focus, which could pause the game first.
  await page.getByRole("button", { name: "Hide the game" }).dispatchEvent("click");

  await expect(page.locator(".dragon-snake")).toHaveCount(0);
  expect(await leftovers()).toEqual(before);
});

test("it is in the page's language, and follows its prop without losing the game", async ({ page }) => {
  await openHost(page);
  await page.evaluate(() => (document.documentElement.lang = "de-AT"));
  await showGame(page);
  const game = page.locator(".dragon-snake");
  await expect(game).toHaveAttribute("lang", "de");
  await expect(page.getByRole("button", { name: "Menü" })).toBeVisible();

  await startGame(page);
  await page.getByLabel("Language tag").fill("ar");
  await expectState(page, "paused");
  const step = await page.locator(".board").getAttribute("data-step");
  await page.keyboard.press("Enter");
  await expect(game).toHaveAttribute("dir", "rtl");
  await expect(page.getByRole("button", { name: "القائمة" })).toBeVisible();
  await expectState(page, "paused");
  await expect(page.locator(".board")).toHaveAttribute("data-step", step);
  await expect(page.locator("html")).toHaveAttribute("lang", "de-AT");
});

test("a game that is shown again does not keep the language of the last", async ({ page }) => {
  await openHost(page);
  await page.getByLabel("Language tag").fill("de");
  await showGame(page);
  await expect(page.getByRole("button", { name: "Menü" })).toBeVisible();
  await page.getByRole("button", { name: "Hide the game" }).click();
  await page.getByLabel("Language tag").clear();
  await showGame(page);
  await expect(page.getByRole("button", { name: "Menu" })).toBeVisible();
});

test("it pauses when the player turns to another board on the page", async ({ page }) => {
  await openHost(page);
  await showGame(page);
  await startGame(page);
  await page.locator("body > header").evaluate((header) => {
    header.classList.add("dragon-snake");
    header.querySelector("input").focus();
  });
  await expectState(page, "paused");
});
