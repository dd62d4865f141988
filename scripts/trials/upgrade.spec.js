// Plays the first release, deploys this build over it, and looks for everything again.

import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { Player, SMALL_GAME } from "../../tests/e2e/support/player.js";
import { BASE_PATH, serve } from "../../tests/e2e/support/server.js";
import { test } from "./play.js";

const OTHER_GAME = "?size=8x8&speed=manual";

async function expectRecords(player, games, scores) {
  await player.goTo("Records");
  await expect(player.page.locator("dd").first()).toHaveText(String(games));
  await expect(player.page.getByRole("listitem").locator("b")).toHaveText(scores.map(String));
}

test("all that the first release stored is still there", async ({ browser, context, page }) => {
  test.slow();
  const sites = { [BASE_PATH]: process.env.TRIAL_OLD };
  const server = await serve(sites);
  const url = server.origin + BASE_PATH;
  const old = new Player(page);

  await old.open(`${url}?daily=today`);
  await old.click("Start");
  await old.open(url + OTHER_GAME);
  await old.changeSetting("LCD");
  await old.eat(2);
  const unfinished = await old.look();
  await old.open(url + SMALL_GAME);
  const best = await old.finishWith(3);
  const link = await old.copyWith("Share");
  await old.click("Leave", "Records");
  const [download] = await Promise.all([page.waitForEvent("download"), old.click("Export")]);
  const backup = await readFile(await download.path());
  await old.click("Back", "Play");
  await old.eat(1);

  // The old tab is in mid-game, so it goes on with the old build while a new tab updates.
  sites[BASE_PATH] = process.env.TRIAL_NEW;
  const player = new Player(await context.newPage());
  await expect(async () => {
    await player.open(url + OTHER_GAME);
    await player.click("Menu");
    await expect(player.page.getByText("Unfinished games")).toBeVisible({ timeout: 1000 });
  }).toPass();
  await expect(player.button(/^Daily/)).toContainText("Streak: 1");
  await expect(player.page.locator(".dragon-snake")).toHaveAttribute("data-theme", "lcd");
  await player.click("Play");
  await player.sees({ ...unfinished, state: "paused" });
  await player.open(link);
  await expect(player.caption).toContainText(`final score ${best.score}`);

  // This rewrites the table in a version that the old tab cannot read.
  await player.open(url + SMALL_GAME.replace("seed=1", "seed=2"));
  const fresh = await player.finishWith(2);
  if ((await old.look()).state === "paused") await old.click("Resume");
  const late = await old.finishWith(4);
  expect(Object.keys(await old.stored()).filter((key) => key.endsWith("~"))).toHaveLength(1);

  await player.open(url + SMALL_GAME);
  await player.sees({ state: "ready" });
  await expect(player.topScore).toHaveText(String(late.score));
  await expect(player.alerts).toHaveCount(0);
  await expectRecords(player, 3, [late.score, best.score, fresh.score]);

  const elsewhere = new Player(await browser.newPage());
  await elsewhere.open(url + SMALL_GAME);
  await elsewhere.goTo("Records");
  const file = { name: "backup.json", mimeType: "application/json", buffer: backup };
  await elsewhere.page.locator("[type=file]").setInputFiles(file);
  await expect(elsewhere.page.getByRole("status")).toContainText("merged in");
  await elsewhere.open(url + OTHER_GAME);
  await elsewhere.sees({ ...unfinished, state: "paused" });
  await server.stop();
});
