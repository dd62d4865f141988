// A first visit, and a game of Classic by the clock.

import { LEAD_IN_MILLIS, SMALL_GAME, STEP_MILLIS } from "./support/player.js";
import { BASE_PATH } from "./support/server.js";
import { denyStorage } from "./support/storage.js";
import { expect, test } from "./support/test.js";

test("a first visit opens on Classic, and waits for the first key", async ({ page, player }) => {
  await player.open();
  await player.waitSteps(10);
  await player.sees({ state: "ready", step: 0, cols: 15, rows: 15, head: [10, 10], score: 1 });
  await expect(player.board).toHaveCSS("display", "grid");
  await expect(page.locator("div.cell")).toHaveCount(225);
  await expect(page.locator(".cell.snake-head")).toHaveText("🐲");
  await expect(page.locator(".cell.apple")).toHaveText("🍎");

  await player.steer("left");
  await player.sees({ state: "playing", heading: "left", step: 0 });
  await player.waitSteps(3);
  await player.sees({ step: 3, head: [10, 7] });
});

test("Start counts down and goes the way that the snake faces, and Space pauses", async ({ page, player }) => {
  await player.open("?seed=1");
  await player.click("Start");
  await expect(page.locator(".lead-in")).toHaveText("3Press ↑ → ↓ ← to steer");
  await player.wait(LEAD_IN_MILLIS);
  await player.waitSteps(2);
  await player.press("Space");
  await player.sees({ state: "paused", head: [10, 12] });
});

test("an apple adds a point and a cell at once", async ({ page, player }) => {
  await player.open(SMALL_GAME);
  await player.steer("down", "right");
  await player.sees({ score: 2, head: [4, 4], body: [[4, 3]] });
  await expect(page.locator(".cell.snake-body")).toHaveText("●");
  await expect(page.locator(".cell.apple")).toHaveCount(1);
});

test("Space, P and Esc pause; a turn is ignored, and a full step follows", async ({ player }) => {
  await player.open("?seed=1");
  await player.steer("left");
  for (const [step, key] of ["Space", "p", "Escape"].entries()) {
    await player.wait(STEP_MILLIS - 1);
    await player.press(key);
    await player.steer("up");
    await player.waitSteps(5);
    await player.sees({ state: "paused", step, heading: "left" });

    await player.press(key);
    await player.wait(STEP_MILLIS - 1);
    await player.sees({ state: "playing", step });
    await player.wait(1);
    await player.sees({ head: [10, 9 - step] });
  }
});

test("leaving the window or the tab pauses", async ({ page, player }) => {
  await player.open("?seed=1");
  await player.steer("left");
  // A headless page never loses focus, so these act out the browser's events.
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await player.sees({ state: "paused" });

  await player.click("Resume");
  await player.sees({ state: "playing" });
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await player.sees({ state: "paused" });
});

test("a speed chosen on the page sets the step", async ({ player }) => {
  await player.open("?seed=1");
  await player.click("Stroll");
  await player.steer("left");
  await player.wait(3 * 600 - 1);
  await player.sees({ step: 2 });
  await player.wait(1);
  await player.sees({ step: 3 });
});

test("the end gives the cause, score and record, clear of the crash", async ({ page, player }) => {
  await player.open(SMALL_GAME);
  await player.finishWith(1);
  await expect(player.dialog).toContainText("You hit the wall. Score 2");
  await expect(player.dialog).toContainText("New record");
  await expect(page.locator("dialog:modal")).toHaveCount(1);
  await expect(page.locator(".crash")).toBeVisible();
  const dialog = await player.dialog.boundingBox();
  const head = await page.locator(".snake-head").boundingBox();
  const gap = (start, size) => Math.max(head[start] - dialog[start] - dialog[size], dialog[start] - head[start] - head[size]);
  expect(Math.max(gap("x", "width"), gap("y", "height"))).toBeGreaterThan(0);

  await player.click("Play again");
  await player.sees({ state: "ready", step: 0, score: 1, head: [3, 3], apples: [[4, 4]] });
  await player.finishWith(1);
  await expect(player.dialog).not.toContainText("New record");
});

test("hammered keys never answer the dialog, but a deliberate Enter does", async ({ player }) => {
  await player.open(SMALL_GAME);
  await player.crash();
  for (const key of ["Enter", "Space", "ArrowUp", "Escape", "Escape", "s", "Enter", "Space"]) {
    await player.wait(200);
    await player.press(key);
    await expect(player.dialog, `after ${key}`).toBeVisible();
  }
  await player.takeABreath();
  await player.press("Enter");
  await player.sees({ state: "ready" });
  await expect(player.dialog).toBeHidden();
});

test("Space held down through the crash does not answer the dialog", async ({ page, player }) => {
  await player.open("?seed=1");
  await page.keyboard.down("Space");
  await player.wait(LEAD_IN_MILLIS);
  await player.waitSteps(5);
  await player.takeABreath();
  await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  await expect(player.dialog).toBeVisible();
});

test("Leave opens the menu, whatever a link says", async ({ player }) => {
  await player.open(`${SMALL_GAME}&leave=elsewhere&dragon-snake-leave=elsewhere`);
  await player.crash();
  await player.click("Leave");
  await expect(player.title).toHaveText("Dragon Snake");
  await player.click("Play");
  await player.sees({ state: "ready" });
});

test("Leave goes to the address that the owner set", async ({ page, player }) => {
  await page.route("**/home.html", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.route(
    ({ pathname }) => pathname === BASE_PATH,
    async (route) => {
      const html = await (await route.fetch()).text();
      const body = html.replace(/(dragon-snake-leave" content=)""/, '$1"../home.html"');
      await route.fulfill({ contentType: "text/html", body });
    },
  );
  await player.open(SMALL_GAME);
  await player.crash();
  await player.click("Leave");
  await expect(page).toHaveURL(/\/games\/home\.html$/);
});

test("the top score is saved the moment it is beaten", async ({ player, otherTab }) => {
  await player.open(SMALL_GAME);
  await player.eat(2);
  await expect(player.topScore).toHaveText("3");
  await otherTab.open("?size=6x6&speed=manual&seed=2");
  await expect(otherTab.topScore).toHaveText("3");
  await otherTab.open("?size=7x6&speed=manual&seed=2");
  await expect(otherTab.topScore, "under other rules").toHaveText("0");
});

test("with storage denied it plays on, and says so once", async ({ page, player }) => {
  await denyStorage(page);
  await player.open(SMALL_GAME);
  await expect(player.alerts).toContainText("records will not be kept");
  await player.click("Dismiss");
  await player.finishWith(2);
  await player.click("Play again");
  await expect(player.topScore).toHaveText("3");
  await expect(player.alerts).toHaveCount(0);
});
