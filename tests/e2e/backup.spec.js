// Exporting everything to a file, and importing it.

import { readFile, writeFile } from "node:fs/promises";
import { SMALL_GAME } from "./support/player.js";
import { expect, test } from "./support/test.js";

/** Plays one game, and goes to the records. Returns the exported file's text. */
async function playAndExport(player, apples) {
  await player.open(SMALL_GAME);
  await player.finishWith(apples);
  await player.click("Leave", "Records");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.click("Export")]);
  expect(download.suggestedFilename()).toMatch(/\.json$/);
  return readFile(await download.path(), "utf8");
}

async function importFile(player, text) {
  const path = test.info().outputPath("backup.json");
  await writeFile(path, text);
  await player.takeABreath();
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.click("Import")]);
  await chooser.setFiles(path);
}

async function expectMerge(player, text) {
  await importFile(player, text);
  await expect(player.page.getByRole("status")).toContainText("added to your records");
  await player.click("Dismiss");
}

test("an import merges, lowers nothing, and changes nothing when repeated", async ({ page, player }) => {
  const file = await playAndExport(player, 1);
  await page.evaluate(() => localStorage.clear());
  await playAndExport(player, 2);

  await expectMerge(player, file);
  await expect(page.getByRole("listitem").locator("b")).toHaveText(["3", "2"]);
  await expect(page.locator("dl").first()).toContainText(/Games\s*2/);

  const merged = await player.stored();
  const asAnEditorSavesIt = JSON.stringify(JSON.parse(file), null, "\t").replaceAll("\n", "\r\n");
  await expectMerge(player, `\uFEFF${asAnEditorSavesIt}`);
  expect(await player.stored()).toEqual(merged);
});

test("a bad file is refused with the cause, and changes nothing", async ({ page, player }) => {
  const file = await playAndExport(player, 1);
  await page.evaluate(() => localStorage.clear());
  for (const [text, cause] of [
    [file.slice(0, -10), "cut short"],
    ['{"name":"something else"}', "not a Dragon Snake backup"],
    [JSON.stringify({ ...JSON.parse(file), version: 99 }), "newer version"],
    [file.replace('"top":2', '"top":"two"'), "damaged"],
    [file.padEnd(21_000_000), "too large"],
  ]) {
    await importFile(player, text);
    await expect(player.alerts).toContainText(cause);
    expect(await player.stored()).toEqual({});
  }
});
