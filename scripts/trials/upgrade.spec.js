// Plays an earlier release, deploys this build over it, and looks for everything again.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { Player, SMALL_GAME } from "../../tests/e2e/support/player.js";
import { solution } from "../../tests/e2e/support/quest.js";
import { BASE_PATH, serve } from "../../tests/e2e/support/server.js";
import { test as base } from "./play.js";

const { TRIAL_FIRST, TRIAL_SECOND, TRIAL_NEW } = process.env;
const OTHER_GAME = "?size=8x8&speed=manual";
const UNPLAYED_GAME = "?size=9x9&speed=manual";
const LOST_MATCH = "?mode=versus&speed=manual&skill=hard&seed=1";
const UNFINISHED_MATCH = "?mode=versus&speed=manual&skill=normal&seed=1";
const LEVEL =
  "Dragon Snake level 1\ntitle: Größe\ngoal: eat 1\nspeed: manual\nA: person right 2\n" +
  ".....\n.A.@.\n.....\n..#..\n.....\n";

const test = base.extend({
  /** A server on which `deploy` puts a build, always at `url`. */
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
  host: async ({}, use) => {
    const sites = {};
    const server = await serve(sites);
    await use({ url: server.origin + BASE_PATH, deploy: (folder) => (sites[BASE_PATH] = folder) });
    await server.stop();
  },
});

/** Deploys this build, and returns a player in a new tab that has moved to it. */
async function upgrade(host, context) {
  const html = await readFile(join(TRIAL_NEW, "index.html"), "utf8");
  const [, build] = html.match(/dragon-snake-build" content="(\w+)"/);
  host.deploy(TRIAL_NEW);
  const player = new Player(await context.newPage());
  // A page that is waiting to start reloads by itself, once the new worker has taken over.
  await player.page.goto(host.url + UNPLAYED_GAME, { waitUntil: "commit" });
  const running = player.page.locator("meta[name=dragon-snake-build]");
  const session = await context.newCDPSession(player.page);
  await session.send("ServiceWorker.enable");
  const isWaiting = async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting);
  await expect(async () => {
    // Chromium may hold the new worker back until the old one stops, which can take minutes.
    if (await player.page.evaluate(isWaiting)) await session.send("ServiceWorker.stopAllWorkers");
    await expect(running).toHaveAttribute("content", build, { timeout: 3000 });
  }).toPass({ timeout: 60_000 });
  return player;
}

/** The game ignores a press that comes too soon after a change of screen, and this clock is real. */
async function clickDeliberately(player, name) {
  await player.page.waitForTimeout(700);
  await player.click(name);
}

/** Needs the Records screen. */
async function exportBackup(player) {
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.click("Export")]);
  return readFile(await download.path());
}

/** Returns a player in a new profile that holds only the backup. */
async function importElsewhere(browser, url, backup) {
  const player = new Player(await browser.newPage());
  await player.open(url + SMALL_GAME);
  await player.goTo("Records");
  const file = { name: "backup.json", mimeType: "application/json", buffer: backup };
  await player.page.locator("[type=file]").setInputFiles(file);
  await expect(player.page.getByRole("status")).toContainText(/merged in|added to your records/);
  return player;
}

async function expectRecords(player, games, scores) {
  await player.goTo("Records");
  await expect(player.page.locator("dd").first()).toHaveText(String(games));
  await expect(player.page.getByRole("listitem").locator("b")).toHaveText(scores.map(String));
}

for (const { release, folder, sideTables } of [
  { release: "first", folder: TRIAL_FIRST, sideTables: 1 },
  { release: "second", folder: TRIAL_SECOND, sideTables: 0 },
]) {
  test(`the ${release} release's games and settings are still there`, async ({ browser, context, host, page }) => {
    test.slow();
    const { url } = host;
    host.deploy(folder);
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
    const backup = await exportBackup(old);
    await old.click("Back", "Play");
    await old.eat(1);

    // The old tab is in mid-game, so it goes on with the old build while a new tab updates.
    const player = await upgrade(host, context);
    await player.open(url + OTHER_GAME);
    await player.click("Menu");
    await expect(player.page.getByRole("region", { name: "Unfinished games" })).toBeVisible();
    await expect(player.button(/^Daily/)).toContainText("1 day in a row");
    await expect(player.page.locator(".dragon-snake")).toHaveAttribute("data-theme", "lcd");
    await player.click("Play");
    await player.sees({ ...unfinished, state: "paused" });
    await player.open(link);
    await expect(player.caption).toContainText(`final score ${best.score}`);

    // This rewrites the table. An old tab that cannot read the new version stores its run beside it.
    await player.open(url + SMALL_GAME.replace("seed=1", "seed=2"));
    const fresh = await player.finishWith(2);
    if ((await old.look()).state === "paused") await old.click("Resume");
    const late = await old.finishWith(4);
    expect(Object.keys(await old.stored()).filter((key) => key.endsWith("~"))).toHaveLength(sideTables);

    await player.open(url + SMALL_GAME);
    await player.sees({ state: "ready" });
    await expect(player.topScore).toHaveText(String(late.score));
    await expect(player.alerts).toHaveCount(0);
    await expectRecords(player, 3, [late.score, best.score, fresh.score]);

    const elsewhere = await importElsewhere(browser, url, backup);
    await elsewhere.open(url + OTHER_GAME);
    await elsewhere.sees({ ...unfinished, state: "paused" });
  });
}

test("the second release's quest, wardrobe, level and matches are still there", async ({ browser, context, host, page }) => {
  test.slow();
  const { url } = host;
  host.deploy(TRIAL_SECOND);
  const old = new Player(page);

  await old.open(`${url}?quest=17`);
  await old.steer(...solution(17));
  await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();

  await old.open(url + SMALL_GAME);
  await old.finishWith(4);
  await clickDeliberately(old, "Leave");
  await old.click("Wardrobe", "Strawberry", "Ember", "Meadow");

  await old.open(url + SMALL_GAME);
  await old.goTo("Editor");
  await clickDeliberately(old, "My levels");
  await page.getByLabel("A level's text").fill(LEVEL);
  await old.click("Import the text");
  await clickDeliberately(old, "Try");
  await old.steer("right", "right");
  await expect(old.dialog).toContainText("ready to share");
  await clickDeliberately(old, "Edit");
  await page.waitForTimeout(700);
  const levelLink = await old.copyWith("Share");

  // Going up from its start, the first seat loses a round in four steps.
  await old.open(url + LOST_MATCH);
  await old.steer(...Array(14).fill("up"));
  await expect(old.dialog).toContainText("0 won, 1 lost");
  await old.open(url + UNFINISHED_MATCH);
  await old.steer(...Array(6).fill("up"));
  const unfinished = await old.look();
  await old.goTo("Records");
  const backup = await exportBackup(old);

  const upgraded = await upgrade(host, context);
  for (const player of [upgraded, await importElsewhere(browser, url, backup)]) {
    await player.open(url + UNFINISHED_MATCH);
    await player.sees({ ...unfinished, state: "paused" });
    await expect(player.page.locator("#wins-2")).toHaveText("1");
    await expect(player.alerts).toHaveCount(0);

    await player.open(url + LOST_MATCH);
    await player.goTo("Records");
    await expect(player.page.getByRole("region", { name: "Matches against rivals" })).toContainText("0 won, 1 lost");

    await player.open(url + SMALL_GAME);
    await player.goTo(/^Quest/);
    await expect(player.button(/^17\. /)).toContainText("★★★");

    await player.open(url + SMALL_GAME);
    await player.goTo(/^Wardrobe/);
    for (const item of ["Strawberry", "Ember", "Meadow"]) {
      await expect(player.button(item)).toHaveAttribute("aria-pressed", "true");
    }

    await player.open(url + SMALL_GAME);
    await player.goTo("Editor");
    await expect(player.page.getByLabel("Title")).toHaveValue("Größe");
    // Only a level that its author has won can be shared.
    await expect(player.button("Share")).toBeEnabled();
  }

  await upgraded.open(levelLink);
  await expect(upgraded.title).toHaveText("Größe");
  await upgraded.sees({ state: "ready", head: [1, 1], apples: [[1, 3]], blocks: [[3, 2]] });
});
