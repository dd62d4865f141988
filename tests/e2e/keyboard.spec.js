// Steering by keyboard, the keys that are left to the browser, and changing the keys.

import { SMALL_GAME } from "./support/player.js";
import { expect, test } from "./support/test.js";

const MANUAL = "?speed=manual&seed=1";

/** Returns a function that gives the codes of the keys whose default action was prevented. */
async function watchPrevented(page) {
  await page.evaluate(() => {
    window.prevented = [];
    addEventListener("keydown", (event) => {
      if (event.defaultPrevented) window.prevented.push(event.code);
    });
  });
  return () => page.evaluate(() => window.prevented);
}

test("quick turns wait their step, up to three, and a reversal is dropped", async ({ player }) => {
  await player.open("?seed=1");
  await player.steer("right");
  await player.waitSteps(1);
  await player.steer("left");
  await player.waitSteps(1);
  await player.sees({ head: [10, 12] });

  await player.steer("up", "left");
  await player.waitSteps(2);
  await player.sees({ state: "playing", head: [9, 11] });

  await player.steer("up", "left", "up", "right", "down", "left", "down", "right", "down", "left");
  await player.waitSteps(6);
  await player.sees({ heading: "up", head: [4, 10] });
});

test("holding an arrow does not change the speed", async ({ page, player }) => {
  await player.open("?seed=1");
  for (let repeat = 0; repeat < 15; repeat += 1) {
    await page.keyboard.down("ArrowLeft");
    await player.wait(30);
  }
  await player.sees({ step: 3 });
});

test("the WASD positions steer on AZERTY", async ({ page, player }) => {
  await player.open(MANUAL);
  const session = await page.context().newCDPSession(page);
  for (const [code, key, head] of [
    ["KeyW", "z", [9, 10]],
    ["KeyA", "q", [9, 9]],
    ["KeyZ", "w", [9, 9]],
    ["KeyS", "s", [10, 9]],
    ["KeyD", "d", [10, 10]],
  ]) {
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", code, key });
    await session.send("Input.dispatchKeyEvent", { type: "keyUp", code, key });
    await player.sees({ head });
  }
});

test("game keys do not scroll, and shortcuts are left alone", async ({ page, player }) => {
  await player.open(MANUAL);
  const prevented = await watchPrevented(page);
  await player.press("Control+ArrowUp", "Alt+s", "Meta+d", "Control+m");
  await player.sees({ state: "ready" });
  expect(await prevented()).toEqual([]);

  await player.press("ArrowDown", "Space", "ArrowDown", "Space");
  expect(await prevented()).toEqual(["ArrowDown", "Space", "ArrowDown", "Space"]);
});

test("typing in a form field is left alone", async ({ page, player }) => {
  await player.open(MANUAL);
  await page.evaluate(() => document.body.prepend(document.createElement("input")));
  await page.getByRole("textbox").pressSequentially("was mp?");
  await expect(page.getByRole("textbox")).toHaveValue("was mp?");
  await player.sees({ state: "ready" });
});

test("R starts again: at once at the end, and with a second press in mid-game", async ({ player }) => {
  await player.open(SMALL_GAME);
  await player.eat();
  await player.press("r");
  await expect(player.dialog).toContainText("Press R to go ahead");
  await player.sees({ state: "paused", score: 2 });
  await player.press("r");
  await player.sees({ state: "ready", score: 1 });
  await player.crash();
  await player.press("r");
  await player.sees({ state: "ready" });
});

test("a key can be rebound, a conflict is explained, and Reset undoes it", async ({ page, player }) => {
  await player.open(MANUAL);
  await player.goTo("Settings");
  await page.getByText("Advanced").click();
  await player.click("W");
  await player.press("m");
  await expect(player.alerts).toContainText("M is already used for mute");
  await expect(player.button(/^Mute/)).toHaveAttribute("aria-pressed", "false");
  await player.click("W");
  await player.press("Escape");
  await player.click("W");
  await player.press("i");

  await player.open(MANUAL.replace("seed=1", "seed=2"));
  await player.press("w", "i");
  await player.sees({ step: 1, heading: "up" });

  await player.goTo("Settings");
  await page.getByText("Advanced").click();
  await player.click("Reset keys", "Back", "Play");
  await player.press("p", "i", "w", "w");
  await player.sees({ step: 3 });
});

test("with two keys, left and right are the snake's own", async ({ player }) => {
  await player.open(MANUAL);
  await player.changeSetting(/^Two-key/);
  for (const [key, heading] of [
    ["left", "up"],
    ["left", "left"],
    ["left", "down"],
    ["right", "left"],
  ]) {
    await player.steer(key);
    await player.sees({ heading });
  }
});
