// The board plays before the rest of the game has arrived, and without it.

import { cutOff, holdBack, LATER } from "./support/modules.js";
import { SMALL_GAME, STEP_MILLIS } from "./support/player.js";
import { expect, test } from "./support/test.js";

/** A link cannot open without the app, but it can without these. */
const AFTER_APP = LATER.filter((name) => name !== "app");

/** Opens Classic without one module. Returns the function that lets it in, and checks the board. */
async function openWithout(player, name) {
  const { requested, release } = await holdBack(player.page, name);
  await player.openBoard();
  await requested;
  const element = await player.board.elementHandle();
  return async () => {
    const before = await player.look();
    await expect(player.whole).toHaveCount(0);
    release();
    await player.whole.waitFor();
    expect(await player.look()).toEqual(before);
    expect(await player.board.evaluate((now, old) => now === old, element), "the same element").toBe(true);
  };
}

/** Ends a new game of Classic at the nearest wall. */
async function hitTheWall(player) {
  await player.steer("down");
  await player.waitSteps(5);
  await player.sees({ state: "over", step: 5 });
}

for (const name of LATER) {
  test.describe(`the ${name} module`, () => {
    test("arrives in mid-step, and no step or key is lost", async ({ player }) => {
      const letIn = await openWithout(player, name);
      await player.steer("up");
      await player.waitSteps(2);
      await player.wait(STEP_MILLIS - 1);
      await player.steer("left");
      await player.sees({ state: "playing", step: 2, head: [8, 10] });

      await letIn();
      await player.steer("down");
      await player.wait(1);
      await player.sees({ step: 3, head: [8, 9] });
      await player.waitSteps(1);
      await player.sees({ state: "playing", step: 4, head: [9, 9] });
    });

    test("arrives in a pause, which lasts until the player ends it", async ({ player }) => {
      const letIn = await openWithout(player, name);
      await player.steer("up");
      await player.waitSteps(2);
      await player.press("Space");
      await player.sees({ state: "paused" });

      await letIn();
      await player.waitSteps(3);
      await player.sees({ state: "paused", step: 2 });
      await player.press("Space");
      await player.waitSteps(1);
      await player.sees({ state: "playing", step: 3, head: [7, 10] });
    });

    test("arrives on the end dialog, where Enter still plays again", async ({ player }) => {
      const letIn = await openWithout(player, name);
      await hitTheWall(player);
      await expect(player.button("Play again")).toBeFocused();

      await letIn();
      await expect(player.dialog).toHaveCount(1);
      await expect(player.button("Share")).toBeVisible();
      await expect(player.button("Play again")).toBeFocused();
      await player.takeABreath();
      await player.press("Enter");
      await player.sees({ state: "ready" });
      await player.steer("up");
      await player.waitSteps(1);
      await player.sees({ step: 1, head: [9, 10] });
    });
  });
}

test("panels that arrive in a first visit's game show when it next stops", async ({ player }) => {
  const letIn = await openWithout(player, "panels");
  await player.steer("up");
  await player.waitSteps(2);
  await letIn();
  await player.waitSteps(1);
  await expect(player.button("Help")).toHaveCount(0);

  await player.click("Pause");
  await expect(player.button("Help")).toBeVisible();
  await player.press("Space");
  await player.sees({ state: "playing" });
  await expect(player.button("Help")).toBeVisible();
});

test("a link plays while the rest is on its way, unasked", async ({ page, player }) => {
  const { requested, release } = await holdBack(page, ...AFTER_APP);
  await player.openBoard(`${SMALL_GAME}&view=3d`);
  await requested;
  await player.eat(2);
  await expect(page.locator(".play")).toHaveAttribute("data-view", "2d");
  await player.click("Menu");
  await expect(player.title).toHaveText("Loading…");

  release();
  await player.click("Play");
  await expect(page.locator("canvas")).toBeVisible();
  await player.sees({ state: "paused", score: 3 });
});

test("a newcomer's game from a link is saved as soon as the storage module arrives", async ({ page, player }) => {
  const { release } = await holdBack(page, "storage");
  await player.openBoard(SMALL_GAME);
  await player.eat();
  const own = await player.look();
  await expect(player.alerts).toHaveCount(0);

  release();
  await player.whole.waitFor();
  expect(await page.evaluate(() => Object.keys(localStorage))).toContainEqual(expect.stringContaining(":run"));
  await player.reload();
  await player.sees({ ...own, state: "paused" });
});

test("the autopilot waits for its module, and then plans its very first step", async ({ page, player }) => {
  const { release } = await holdBack(page, "autopilot");
  await player.openBoard("?size=5x5&seed=1&autopilot=1");
  await player.waitSteps(3);
  await player.sees({ step: 0 });

  release();
  await expect(player.caption).toContainText("will fill the board");
  await expect(page.locator(".route path")).toHaveAttribute("d", /^M2 2L/);
  await player.sees({ step: 0 });
});

test("a match against a rival plays with the app and the rivals alone", async ({ page, player }) => {
  await holdBack(page, ...AFTER_APP.filter((name) => name !== "rivals"));
  await player.openBoard("?mode=versus&seed=1");
  await player.click("Start");
  await expect(async () => {
    await player.wait(1000);
    expect((await player.look()).step).toBeGreaterThan(0);
  }).toPass();
});

test("a question that is asked before the panels arrive shows that it is loading", async ({ page, player }) => {
  const { release } = await holdBack(page, "panels");
  await player.openBoard(SMALL_GAME);
  await player.eat();
  await player.press("r");
  await expect(player.dialog).toContainText("Loading…");

  release();
  await expect(player.dialog).toContainText("Start a new game?");
});

test("a hint that is asked for before the autopilot arrives shows when it does", async ({ page, player }) => {
  const { release } = await holdBack(page, "autopilot");
  await player.openBoard("?speed=manual&seed=1");
  await player.press("h");
  await expect(page.locator(".route path")).toHaveAttribute("d", "");

  release();
  await expect(page.locator(".route path")).toHaveAttribute("d", /^M/);
});

test("until the dragons arrive, every snake of a match has 🐲 for its head", async ({ page, player }) => {
  await holdBack(page, "dragons");
  await player.openBoard("?mode=versus&players=2&seed=1");
  await expect(page.locator(".plain .snake-head")).toHaveText(["🐲", "🐲"]);
});

test("a level can be played to its end, and its own dialog follows", async ({ page, player }) => {
  const { release } = await holdBack(page, ...AFTER_APP);
  await player.openBoard("?quest=2");
  await player.steer("up");
  await player.wait(20_000);
  await expect(player.button("Play again")).toBeVisible();
  await expect(player.button("Map")).toHaveCount(0);

  release();
  await expect(player.button("Map")).toBeVisible();
  await expect(player.dialog).toHaveCount(1);
  await player.sees({ state: "over" });
});

for (const [device, viewport] of Object.entries({ phone: [390, 844], laptop: [1280, 720] })) {
  for (const link of ["?quest=9", "?quest=8", "?mode=versus", "?daily=2026-03-01", "?quest=12", "?twists=fire,keys"]) {
    test(`on a ${device}, the board of ${link} stays put when the rest arrives`, async ({ page, player }) => {
      await page.setViewportSize({ width: viewport[0], height: viewport[1] });
      const { release } = await holdBack(page, ...AFTER_APP);
      await player.openBoard(link);
      const before = await player.board.boundingBox();
      release();
      await player.whole.waitFor();
      expect(await player.board.boundingBox()).toEqual(before);
    });
  }
}

test("every module loads from a host that does not know their type", async ({ page, player }) => {
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }),
  );
  await player.open();
  await player.goTo("Settings");
  await expect(player.title).toHaveText("Settings");
});

test.describe("when a download fails", () => {
  test.use({ allowsFailedDownloads: true });

  /** Counts text rather than roles, so that a second message behind a modal dialog is found. */
  async function expectOneMessage(player) {
    await expect(player.page.getByText("could not be loaded").filter({ visible: true })).toHaveCount(1);
    await expect(player.alerts).toContainText("could not be loaded");
  }

  /** Presses Retry from the keyboard, while the module is still cut off. */
  async function retryInVain(player, name) {
    const { requested, release } = await holdBack(player.page, name);
    await player.button("Retry").focus();
    await player.press("Enter");
    await requested;
    await expect(player.button("Loading…")).toBeFocused();
    release();
    await expect(player.button("Retry")).toBeFocused();
    await expectOneMessage(player);
  }

  async function retry(player) {
    await player.press("Enter");
    await player.whole.waitFor();
    await expect(player.alerts).toHaveCount(0);
  }

  for (const name of LATER) {
    test(`Classic goes on without ${name}, with one message and a retry`, async ({ page, player }) => {
      const reconnect = await cutOff(page, name);
      await player.openBoard();
      await expectOneMessage(player);
      await player.steer("up");
      await player.waitSteps(2);
      await player.sees({ state: "playing", head: [8, 10] });
      await retryInVain(player, name);

      await reconnect();
      await retry(player);
      await expect(page.locator(".dragon-snake:focus-within")).toHaveCount(1);
      await player.steer("left");
      await player.waitSteps(1);
      await player.sees({ state: "playing", head: [8, 9] });
    });

    test(`the end dialog has one message without ${name}, and a retry`, async ({ page, player }) => {
      const reconnect = await cutOff(page, name);
      await player.openBoard();
      await expectOneMessage(player);
      await hitTheWall(player);
      await expectOneMessage(player);
      await player.takeABreath();
      await retryInVain(player, name);

      await reconnect();
      await player.takeABreath();
      await retry(player);
      await expect(page.locator("dialog:focus-within")).toHaveCount(1);
      await expect(player.button("Share")).toBeVisible();
      await expect(player.button("Play again")).toBeVisible();
    });
  }

  test("a link falls back to Classic without the app, and opens on a retry", async ({ page, player }) => {
    const reconnect = await cutOff(page, "app");
    await player.openBoard(SMALL_GAME);
    await expectOneMessage(player);
    await player.sees({ state: "ready", cols: 15 });

    await reconnect();
    await player.click("Retry");
    await player.sees({ state: "ready", cols: 6 });
    await expect(player.alerts).toHaveCount(0);
  });

  test("a link goes on without the rest, and the menu offers the retry", async ({ page, player }) => {
    const reconnect = await cutOff(page, ...AFTER_APP);
    await player.openBoard(SMALL_GAME);
    await expectOneMessage(player);
    await player.eat();
    await player.click("Retry");
    await expect(player.button("Retry")).toBeVisible();
    await player.eat();

    await reconnect();
    await player.click("Menu");
    await expectOneMessage(player);
    await player.click("Retry", "Play");
    await expect(player.alerts).toHaveCount(0);
    await player.sees({ state: "paused", score: 3 });
  });

  test("a returning player gets their game without the rest", async ({ page, player }) => {
    await player.open(SMALL_GAME);
    await player.eat();
    const own = await player.look();
    await cutOff(page, ...AFTER_APP.filter((name) => name !== "storage"));
    await player.openBoard(SMALL_GAME);
    await expectOneMessage(player);
    await expect(player.firstPaint).toHaveCount(0);
    await player.sees({ ...own, state: "paused" });
  });

  test("a returning player's game is safe without the storage module, and opens on a retry", async ({ page, player }) => {
    await player.open(SMALL_GAME);
    await player.eat();
    const own = await player.look();
    const reconnect = await cutOff(page, "storage");
    await player.openBoard(SMALL_GAME);
    await expectOneMessage(player);

    await reconnect();
    await player.click("Retry");
    await player.sees({ ...own, state: "paused" });
  });

  test("a match waits for its rivals", async ({ page, player }) => {
    const reconnect = await cutOff(page, ...AFTER_APP);
    await player.openBoard("?mode=versus&speed=manual&seed=1");
    await expect(player.alerts).toBeVisible();
    await player.steer("up", "up");
    await player.sees({ step: 0 });
    await expect(page.getByRole("status")).toHaveText("Waiting for the rivals to load…");

    await reconnect();
    await player.click("Retry");
    await player.whole.waitFor();
    await player.wait(5000);
    await player.steer("up");
    expect((await player.look()).step).toBeGreaterThan(0);
  });

  test("a match of people names its winner with the app alone, and offers the retry", async ({ page, player }) => {
    const reconnect = await cutOff(page, ...AFTER_APP);
    await player.openBoard("?mode=versus&players=2&speed=30&seed=1");
    await player.click("Start");
    // Player 1 turns into the nearest wall in every round.
    await expect(async () => {
      await player.press("ArrowUp");
      await player.wait(400);
      await expect(player.dialog).toBeVisible({ timeout: 1 });
    }).toPass({ intervals: [0] });
    await expect(player.dialog.getByRole("heading")).toHaveText("Player 2 wins!");

    await reconnect();
    await player.takeABreath();
    await player.dialog.getByRole("button", { name: "Retry" }).click();
    await expect(player.button("Watch replay")).toBeVisible();
  });
});
