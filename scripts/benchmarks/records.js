// How soon the screens open after years of play, and what a hostile backup costs in memory.

import { yearsOfRecords } from "../../tests/e2e/support/years.js";
import { trackWasmMemory } from "./metrics.js";

const HOSTILE_BYTES = 19_000_000;

/** @type {(page: import("../lib/site.js").Page, name: string) => import("@playwright/test").Locator} */
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** @param {import("../lib/site.js").Site} site */
export async function* records(site) {
  for (const years of [1, 10]) {
    const entries = yearsOfRecords(years, new Date().toISOString().slice(0, 10));
    const page = await site.newPage();
    await site.visit(page, "");
    await page.evaluate((all) => void Object.assign(localStorage, all), entries);
    await site.visit(page, "");
    const menu = await button(page, "Menu").evaluate(timeOpening, ".cards");
    const list = await button(page, "Records").evaluate(timeOpening, "details");
    const characters = Object.entries(entries).flat().join("").length;
    yield (
      `${Object.keys(entries).length} tables in ${characters} characters: the menu in ${menu} ms, ` +
      `Records in ${list} ms`
    );
    await page.close();
  }

  const zeros = `[${"0,".repeat(HOSTILE_BYTES / 2)}0]`;
  const inside = `{"format":"dragon-snake-backup","version":1,"documents":{"last":${zeros}}}`;
  for (const [name, text] of Object.entries({ "as the file": zeros, "as a document": inside })) {
    const page = await site.newPage();
    const wasmBytes = await trackWasmMemory(page);
    await site.visit(page, "");
    await button(page, "Menu").click();
    await button(page, "Records").click();
    const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) };
    await page.locator("[type=file]").setInputFiles(file);
    await page.getByText("Nothing was changed").waitFor();
    yield `19 MB of zeros ${name}: refused with ${Math.round((await wasmBytes()) / 1e6)} MB of wasm memory`;
    await page.close();
  }
}

/**
 * Runs in the page. The time from a click to the frame after the one that shows `shown`.
 *
 * @param {HTMLElement} pressed
 * @param {string} shown A selector.
 */
async function timeOpening(pressed, shown) {
  const start = performance.now();
  pressed.click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(shown));
  await new Promise(requestAnimationFrame);
  return Math.round(performance.now() - start);
}
