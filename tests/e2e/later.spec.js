// The board plays before the rest of the game has arrived, and without it.

import { expect, test } from "@playwright/test";
import { Player, SMALL_GAME } from "./support/player.js";

test.use({ serviceWorkers: "block", reducedMotion: "reduce" });

const LATER = "**/later-*/*.wasm";

/** Gives the function that lets the second module through. */
async function holdBack(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(LATER, (route) => released.then(() => route.continue()));
  return release;
}

test("the board plays while the rest is on its way, unasked", async ({ page }) => {
  const player = new Player(page);
  const release = await holdBack(page);
  await Promise.all([page.waitForRequest(LATER), player.openBoard(`${SMALL_GAME}&view=3d`)]);
  await player.eat(2);
  await expect(page.locator(".play")).toHaveAttribute("data-view", "2d");
  await player.click("Menu");
  await expect(player.title).toHaveText("Loading…");

  release();
  await player.click("Play");
  await expect(page.locator("canvas")).toBeVisible();
  await player.sees({ state: "paused", score: 3 });
});

test("a part that fails to arrive gives a message and a retry, and the game goes on", async ({ page }) => {
  const player = new Player(page);
  await page.route(LATER, (route) => route.abort());
  await player.openBoard(SMALL_GAME);
  await expect(player.alerts).toContainText("could not be loaded");
  await player.eat();
  await player.click("Retry");
  await expect(player.alerts).toContainText("could not be loaded");
  await player.eat();

  await page.unroute(LATER);
  await player.click("Menu", "Retry", "Play");
  await expect(player.alerts).toHaveCount(0);
  await player.sees({ state: "paused", score: 3 });
});

test("the end of a game offers the retry, since its dialog covers the other", async ({ page }) => {
  const player = new Player(page);
  await page.route(LATER, (route) => route.abort());
  await player.openBoard(SMALL_GAME);
  await player.finishWith(1);

  await page.unroute(LATER);
  await player.dialog.getByRole("button", { name: "Retry" }).click();
  await expect(player.alerts).toHaveCount(0);
  await expect(player.button("Play again")).toBeVisible();
});

test("a match waits for its rivals", async ({ page }) => {
  const player = new Player(page);
  await page.route(LATER, (route) => route.abort());
  await player.openBoard("?mode=versus&speed=manual&seed=1");
  await expect(player.alerts).toBeVisible();
  await player.steer("up", "up");
  await player.sees({ step: 0 });
  await expect(player.caption).toHaveText("Waiting for the rivals to load…");
  await page.unroute(LATER);
  await player.click("Retry");
  await expect.poll(async () => (await player.steer("up"), (await player.look()).step)).toBeGreaterThan(0);
});

test("a level can be played to its end, and its own dialog follows", async ({ page }) => {
  const player = new Player(page);
  const release = await holdBack(page);
  await player.openBoard("?quest=2");
  await player.steer("up");
  await expect(player.button("Play again")).toBeVisible({ timeout: 20_000 });
  await expect(player.button("Map")).toHaveCount(0);

  release();
  await expect(player.button("Map")).toBeVisible();
  await expect(player.dialog).toHaveCount(1);
  await player.sees({ state: "over" });
});

test("a match of people names its winner with no second module, and offers the retry", async ({ page }) => {
  const player = new Player(page);
  await page.clock.install();
  await page.route(LATER, (route) => route.abort());
  await player.openBoard("?mode=versus&players=2&speed=30&seed=1");
  await player.click("Start");
  // Player 1 turns into the nearest wall in every round.
  await expect(async () => {
    await player.press("ArrowUp");
    await player.wait(400);
    await expect(player.dialog).toBeVisible({ timeout: 1 });
  }).toPass({ intervals: [0] });
  await expect(player.dialog.getByRole("heading")).toHaveText("Player 2 wins!");

  await page.unroute(LATER);
  await player.takeABreath();
  await player.dialog.getByRole("button", { name: "Retry" }).click();
  await expect(player.button("Watch replay")).toBeVisible();
});

for (const [device, viewport] of Object.entries({ phone: [390, 844], laptop: [1280, 720] })) {
  for (const link of ["?quest=9", "?quest=8", "?mode=versus", "?daily=2026-03-01"]) {
    test(`on a ${device}, the board of ${link} stays put when the rest arrives`, async ({ page }) => {
      const player = new Player(page);
      await page.setViewportSize({ width: viewport[0], height: viewport[1] });
      const release = await holdBack(page);
      await player.openBoard(link);
      const before = await player.board.boundingBox();
      release();
      await player.whole.waitFor();
      expect(await player.board.boundingBox()).toEqual(before);
    });
  }
}

test("both modules load from a host that does not know their type", async ({ page }) => {
  const player = new Player(page);
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }),
  );
  await player.open();
  await player.goTo("Settings");
  await expect(player.title).toHaveText("Settings");
});
