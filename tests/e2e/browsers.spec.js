// What other browsers and devices do, acted out in Chromium as their documentation describes it.

import { PHONE } from "./support/fingers.js";
import { Gamepad } from "./support/gamepad.js";
import { SMALL_GAME } from "./support/player.js";
import { expect, test } from "./support/test.js";

const IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.0 Safari/605.1.15";

const pressKey = (page, code, key) =>
  page.evaluate((init) => dispatchEvent(new KeyboardEvent("keydown", init)), { code, key });

test("leaving full screen pauses, though no key is heard", async ({ page, player }) => {
  await player.open("?seed=1");
  await player.click("Full screen");
  await expect(page.locator(":fullscreen")).toHaveCount(1);
  await player.steer("left");
  await player.sees({ state: "playing" });
  await page.evaluate(() => document.exitFullscreen());
  await player.sees({ state: "paused" });
});

test.describe("on an iPad", () => {
  test.use({ userAgent: IPAD, hasTouch: true });

  test("there is no full screen, and Records says how to reach the Home Screen's", async ({ page, player }) => {
    await player.open();
    await expect(player.button("Mute")).toBeVisible();
    await expect(player.button("Full screen")).toHaveCount(0);
    await player.goTo("Records");
    await expect(page.locator(".backup")).toContainText("Home Screen keeps records of its own");
  });
});

test("a finished game asks for storage that lasts", async ({ page, player }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
  await player.open(SMALL_GAME);
  await player.crash();
  await expect.poll(() => page.evaluate(() => window.wasAsked)).toBe(true);
});

test("a translated page stays current, and can be translated again", async ({ page, player }) => {
  const translate = () =>
    page.evaluate(() => {
      const texts = document.createTreeWalker(document.querySelector(".play"), NodeFilter.SHOW_TEXT);
      const all = [];
      while (texts.nextNode()) all.push(texts.currentNode);
      for (const text of all.filter((it) => it.data && !it.parentElement.closest("font, [translate=no]"))) {
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
      }
    });
  await player.open(SMALL_GAME);
  for (const score of ["2", "3"]) {
    await translate();
    await expect(page.locator("#score font")).toBeVisible();
    await player.eat();
    await expect(player.score).toHaveText(score);
  }
  await player.click("Pause");
  await expect(player.button("Resume")).toBeVisible();
});

test.describe("on a phone with text at 200%", () => {
  test.use(PHONE);

  test("every button can be reached", async ({ page, player }) => {
    await player.open(SMALL_GAME);
    await page.addStyleTag({ content: "html { font-size: 32px }" });
    const expectInReach = async (...names) => {
      for (const name of names) {
        await expect(player.button(name), name).toBeInViewport({ ratio: 0.99 });
        await player.button(name).click({ trial: true });
      }
    };
    await expectInReach("Menu", "3D", "Help", "Start");
    await player.click("Help");
    await player.dialog.evaluate((dialog) => dialog.scrollTo(0, dialog.scrollHeight));
    await expectInReach("Close");
    await player.click("Close");
    await player.finishWith(1);
    await expectInReach("Play again", "Leave", "Share");
  });
});

test("an unmapped device at rest neither starts the game nor hides the real gamepad", async ({ page, player }) => {
  await player.open("?seed=1");
  await page.evaluate(() => {
    window.pads = [{ connected: true, mapping: "", buttons: [], axes: [-1, -1] }];
    navigator.getGamepads = () => window.pads;
    dispatchEvent(new Event("gamepadconnected"));
  });
  await player.wait(100);
  await player.sees({ state: "ready" });
  const pad = new Gamepad(page);
  await pad.plugIn();
  await pad.press("down");
  await player.sees({ state: "playing", heading: "down" });
});

test("a gamepad keeps the screen on while it plays, and is ignored without focus", async ({ page, player }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => ((window.locks += 1), { release: () => (window.locks -= 1) });
  });
  const expectLocks = (count) => expect.poll(() => page.evaluate(() => window.locks)).toBe(count);
  await player.open("?seed=1");
  const pad = new Gamepad(page);
  await pad.plugIn();
  await pad.press("left");
  await expectLocks(1);
  await page.evaluate(() => {
    document.hasFocus = () => false;
    dispatchEvent(new Event("blur"));
  });
  await pad.press("A", "Start", "A");
  await player.sees({ state: "paused" });
  await expectLocks(0);
});

test("no note is queued while audio stays suspended", async ({ page, player }) => {
  await page.addInitScript(() => {
    Object.assign(window, { notes: 0, audioState: "suspended" });
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => window.audioState });
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (window.notes += 1);
  });
  await player.open(SMALL_GAME);
  await player.eat();
  expect(await page.evaluate(() => window.notes)).toBe(0);
  await page.evaluate(() => (window.audioState = "running"));
  await player.eat();
  expect(await page.evaluate(() => window.notes)).toBeGreaterThan(0);
});

test("a key is rebound where a clicked button takes no focus, and prompts name it", async ({ page, player }) => {
  await page.addInitScript(() => addEventListener("mousedown", (event) => event.preventDefault()));
  await player.open();
  await player.goTo("Settings");
  await page.getByText("Advanced").click();
  await player.click("↑");
  await player.press("u");
  await player.click("Back", "Play");
  await expect(player.caption).toHaveText("Press U → ↓ ← to start");
  await expect(player.stage).toHaveAccessibleName("Snake. Steer with U → ↓ ←.");
});

test("keys are named by their caps, whether the browser tells or a press shows", async ({ page, player }) => {
  await page.addInitScript(() => (navigator.keyboard.getLayoutMap = async () => new Map([["KeyW", "z"]])));
  await player.open("?speed=manual");
  await pressKey(page, "KeyA", "q");
  await player.goTo("Settings");
  await page.getByText("Advanced").click();
  await expect(page.getByRole("group", { name: "Up" }).first()).toContainText("Z");
  await expect(page.getByRole("group", { name: "Left" }).first()).toContainText("Q");
});

test("focus on the board is spoken", async ({ player }) => {
  await player.open(SMALL_GAME);
  const before = await player.announcement.textContent();
  await player.tabTo(player.stage);
  await expect.poll(() => player.announcement.textContent()).not.toBe(before);
  await expect(player.announcement).toContainText("Facing right");
});

test("a tab that is discarded without a word resumes at its last apple", async ({ page, player }) => {
  await page.addInitScript(() => {
    for (const name of ["pagehide", "visibilitychange", "blur"]) {
      addEventListener(name, (event) => event.stopImmediatePropagation(), true);
    }
  });
  await player.open(SMALL_GAME);
  await player.eat(2);
  const { score, head } = await player.look();
  await player.reload();
  await player.sees({ state: "paused", score, head });
});

test("a page that comes out of the back-forward cache catches up", async ({ page, player, otherTab }) => {
  const transition = (name) =>
    page.evaluate((type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true })), name);
  // A page in the cache hears nothing of storage.
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await player.open(SMALL_GAME);
  await player.eat();
  await transition("pagehide");
  await otherTab.open(SMALL_GAME);
  await otherTab.click("Resume");
  await otherTab.eat();
  await player.sees({ state: "paused", score: 2 });
  await transition("pageshow");
  await player.sees({ state: "paused", score: 3 });
});
