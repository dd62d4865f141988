// The longest task on the main thread while the slowest crowded levels are opened, edited and played.

import { execFileSync } from "node:child_process";
import { timeTasks } from "./tasks.js";

/** Each is a twist, a layout, the share of the cells that are drawn on, and who plays. */
const RECIPES = /** @type {const} */ ([
  ["keys", "packed", 100, "solo"],
  ["keys", "mixed", 70, "solo"],
  ["crates", "packed", 70, "solo"],
  ["flying", "scattered", 40, "solo"],
  ["crates", "scattered", 20, "rivals"],
]);
const PATIENCE = { timeout: 120_000 };
const PLAYED_MILLIS = 1000;

/** @param {import("../lib/site.js").Site} site */
export async function* crowded(site) {
  const program = process.env.CROWDED_PROGRAM;
  if (!program) throw new Error("CROWDED_PROGRAM must name a build of crates/bots/examples/crowded.rs.");
  for (const [twist, layout, fullest, seats] of RECIPES) {
    for (const percent of [fullest, fullest / 10]) {
      const text = execFileSync(program, ["--text", twist, layout, String(percent), seats], { encoding: "utf8" });
      yield `${twist}, ${layout}, ${percent}% full, ${seats}:`;
      for (const [name, result] of Object.entries(await timeLevel(site, text))) yield `  ${name} ${result}`;
    }
  }
}

/**
 * @param {import("../lib/site.js").Site} site
 * @param {string} text
 */
async function timeLevel(site, text) {
  const page = await site.newPage();
  /** @param {string} name */
  const press = (name) => page.getByRole("button", { name }).first().click(PATIENCE);
  await site.visit(page, "");
  for (const name of ["Menu", "Editor", "My levels"]) await press(name);
  await page.getByLabel("A level's text").fill(text);

  const drawing = page.locator(".drawing");
  const importing = await timeTasks(page, async () => {
    await press("Import the text");
    await drawing.waitFor(PATIENCE);
  });
  const editing = await timeTasks(page, async () => {
    await drawing.click(PATIENCE);
    await press("Undo");
  });
  const opening = await timeTasks(page, async () => {
    await press("Try");
    await page.locator(".board[data-state=ready]").waitFor(PATIENCE);
  });
  const stepping = await timeTasks(page, async () => {
    await page.keyboard.press("ArrowUp");
    await page.locator('.board:not([data-step="0"])').waitFor(PATIENCE);
    await page.waitForTimeout(PLAYED_MILLIS);
  });
  await page.close();
  return { importing, editing, opening, stepping };
}
