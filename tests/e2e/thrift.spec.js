// The page does no work while idle, and little for each step.

import { Gamepad } from "./support/gamepad.js";
import { SMALL_GAME } from "./support/player.js";
import { expect, test, TODAY } from "./support/test.js";
import { yearsOfRecords } from "./support/years.js";

test.use({ reducedMotion: "no-preference", viewport: { width: 400, height: 600 } });

function countCallbacks() {
  window.callbacks = 0;
  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame", "requestIdleCallback"]) {
    const schedule = window[name];
    window[name] = (callback, ...options) => {
      const counted = (...values) => {
        window.callbacks += 1;
        callback(...values);
      };
      return schedule(counted, ...options);
    };
  }
}

/** The callbacks in half a second, once any glide has had time to finish. */
async function callbacksAtRest(player) {
  await player.wait(200);
  await player.page.evaluate(() => (window.callbacks = 0));
  await player.wait(500);
  return player.page.evaluate(() => window.callbacks);
}

for (const view of ["2d", "3d"]) {
  test(`in ${view} no timer or frame callback runs while nothing moves`, async ({ page, player }) => {
    await page.addInitScript(countCallbacks);
    await player.open(`?size=12x12&seed=1&view=${view}`);
    expect(await callbacksAtRest(player), "ready").toBe(0);
    await player.steer("down");
    expect(await callbacksAtRest(player), "playing").toBeGreaterThan(0);
    await player.press("p");
    expect(await callbacksAtRest(player), "paused").toBe(0);
    await player.click("Resume", "Menu");
    expect(await callbacksAtRest(player), "in the menu").toBe(0);
    await player.click("Play", "Resume");
    await player.waitSteps(3);
    await player.sees({ state: "over" });
    expect(await callbacksAtRest(player), "after the end").toBe(0);
  });
}

test("gamepads are polled only while one is connected", async ({ page, player }) => {
  await page.addInitScript(countCallbacks);
  await player.open(SMALL_GAME);
  const pad = new Gamepad(page);
  await pad.plugIn();
  expect(await callbacksAtRest(player)).toBeGreaterThan(0);
  await pad.unplug();
  expect(await callbacksAtRest(player)).toBe(0);
});

// Where twists crowd a step, the bands of the dragon's trunk come on top.
const BANDS = 8;
// Every flying apple changes two cells and a sprite, so each past the first is allowed five more.
const BOARDS = [
  ["Classic", "?seed=1", 30],
  ["the largest board", "?size=64x64&apples=10&seed=1", 30],
  ["a board of portals", "?size=10x10&apples=10&twists=portal,twin&seed=1", 30 + BANDS],
  ["a board of many twists", "?size=8x8&twists=wrap,big,flying,levels,bonus,blocks&seed=1", 30 + BANDS],
  ["a board of ten flying apples", "?size=10x10&apples=10&twists=flying&seed=1", 30 + 9 * 5],
];
for (const [board, link, limit] of BOARDS) {
  test(`a step makes at most ${limit} DOM changes on ${board}`, async ({ page, player }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await player.open(`${link}&autopilot=1`);
    await page.evaluate(() => {
      const { dataset } = document.querySelector(".board");
      window.changes = {};
      const count = ({ length }) => {
        if (dataset.state !== "playing") return;
        window.changes[dataset.step] = (window.changes[dataset.step] ?? 0) + length;
      };
      const everything = { subtree: true, childList: true, attributes: true, characterData: true };
      new MutationObserver(count).observe(document.body, everything);
    });
    await player.waitSteps(60);
    const changes = await page.evaluate(() => Object.values(window.changes));
    expect(changes.length).toBeGreaterThan(20);
    expect(Math.max(...changes)).toBeLessThanOrEqual(limit);
  });
}

// One rule with `:has()` before a selector that names no class or tag is enough, wherever it applies.
test("no step makes the browser restyle every cell", async ({ browser, page, player }) => {
  const restyledBy = async (act) => {
    await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline.invalidationTracking"] });
    await act();
    await player.board.boundingBox();
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const changes = traceEvents.map((event) => event.args?.data ?? {});
    return changes.filter(({ reason }) => /invalidates subtree/.test(reason)).map(({ nodeName }) => nodeName);
  };
  await player.open("?size=20x20&twists=wrap&seed=1");
  await player.steer("right");
  await player.waitSteps(2);
  const play = async () => {
    await player.steer("down");
    await player.waitSteps(3);
  };
  expect(await restyledBy(play)).toEqual([]);

  await page.addStyleTag({ content: ".anything:has(b) > * { color: red }" });
  await player.board.boundingBox();
  expect(await restyledBy(() => player.waitSteps(3))).not.toEqual([]);
});

test("a year's streak is not read from storage again for each screen", async ({ page, player }) => {
  await player.open();
  await page.evaluate((all) => void Object.assign(localStorage, all), yearsOfRecords(1, TODAY));
  await player.open();
  await player.click("Menu");
  await page.evaluate(() => {
    const { getItem } = Storage.prototype;
    window.reads = 0;
    Storage.prototype.getItem = function (key) {
      window.reads += 1;
      return getItem.call(this, key);
    };
  });
  await player.click(/^Daily/);
  await expect(page.getByText(/streak:? (of )?36\d days/i)).toBeVisible();
  await player.click("Back");
  await expect(player.button(/^Daily/)).toBeVisible();
  expect(await page.evaluate(() => window.reads)).toBeLessThan(365);
});
