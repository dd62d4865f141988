// Gliding and effects on the flat board.

import { SMALL_GAME, STEP_MILLIS } from "./support/player.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "no-preference" });

// The stopped clock does not reach CSS animations, so they are stopped apart from it.
async function openFrozen(player, link) {
  await player.open(link);
  const session = await player.page.context().newCDPSession(player.page);
  await session.send("Animation.enable");
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
}

/** Where a sprite is drawn, as [row, column], that long after it last turned. */
function spriteAt(page, sprite, millis) {
  return page.locator(`${sprite} i`).evaluate((element, time) => {
    for (const animation of document.getAnimations()) animation.currentTime = time;
    const [first, drawn] = [document.querySelector(".cell"), element].map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, width };
    });
    const inCells = (pixels) => Math.round((pixels / first.width) * 10) / 10 || 0;
    return [inCells(drawn.y - first.y), inCells(drawn.x - first.x)];
  }, millis);
}

const animations = (page) =>
  page.evaluate(() => document.getAnimations().map((animation) => animation.animationName));

test("the head glides by elapsed time, and a key is answered mid-glide", async ({ page, player }) => {
  await openFrozen(player, "?seed=1");
  await player.steer("left");
  for (const step of [0, 1]) {
    await player.waitSteps(1);
    expect(await spriteAt(page, ".head", STEP_MILLIS * (step + 0.2))).toEqual([10, 9.8 - step]);
    expect(await spriteAt(page, ".head", STEP_MILLIS * (step + 0.5))).toEqual([10, 9.5 - step]);
  }
  await player.steer("up");
  await player.sees({ heading: "up", step: 2 });
  await expect(page.locator(".head b"), "a quarter turn from its glide").toHaveCSS("rotate", "-270deg");
});

test("however late the clock is, the head stops at a wall, and on its cell in a pause", async ({ page, player }) => {
  await openFrozen(player, "?seed=1");
  await player.steer("right");
  await player.waitSteps(1);
  expect(await spriteAt(page, ".head", STEP_MILLIS * 9)).toEqual([10, 14]);
  for (const state of ["paused", "playing"]) {
    await player.press("p");
    await player.sees({ state });
    expect(await spriteAt(page, ".head", STEP_MILLIS * 3)).toEqual([10, 11]);
  }
});

const JUMPS = {
  "a wrap": { twist: "wrap", jump: (player) => player.steer("right", "right", "right", "right") },
  "a portal": { twist: "portal", jump: (player) => player.eat(2) },
  "a twin swap": { twist: "twin", jump: (player) => player.eat(3) },
};
for (const [name, { twist, jump }] of Object.entries(JUMPS)) {
  test(`${name} leaves no streak across the board`, async ({ page, player }) => {
    await openFrozen(player, `?twists=${twist}&size=8x8&speed=manual&seed=1`);
    await jump(player);
    const { head } = await player.look();
    for (const millis of [0, 40]) {
      const [row, col] = await spriteAt(page, ".head", millis);
      expect(Math.abs(row - head[0]) + Math.abs(col - head[1])).toBeLessThanOrEqual(1);
    }
  });
}

test("a flying apple glides to its next cell", async ({ page, player }) => {
  await openFrozen(player, "?mode=chase&seed=1");
  const [from] = (await player.look()).apples;
  expect(await spriteAt(page, ".fruit", 0)).toEqual(from);
  await player.steer("left");
  await player.waitSteps(2);
  const [to] = (await player.look()).apples;
  const halfway = from.map((place, axis) => (place + to[axis]) / 2);
  expect(halfway).not.toEqual(from);
  expect(await spriteAt(page, ".fruit", STEP_MILLIS * 0.5)).toEqual(halfway);
});

test("eating and crashing have effects, unless motion is reduced", async ({ page, player }) => {
  await openFrozen(player, SMALL_GAME);
  await player.eat();
  expect(await animations(page)).toContainEqual(expect.stringContaining("burst"));
  await player.crash();
  expect(await animations(page)).toContain("snake-shake");

  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.press("r");
  await player.eat();
  expect(await animations(page)).toEqual([]);
  expect(await spriteAt(page, ".head", 0)).toEqual([4, 4]);
  await player.crash();
  expect(await animations(page)).toEqual([]);
});

test("a level, a record and a win each have an effect", async ({ page, player }) => {
  const banner = page.locator(".banner");
  await openFrozen(player, `${SMALL_GAME}&twists=levels`);
  await player.eat(5);
  await expect(banner).toHaveText("Level up!");
  expect(await animations(page)).toContain("snake-banner");

  await player.press("r", "r");
  await player.eat(6);
  await expect(banner).toHaveText("New record!");

  await openFrozen(player, "?size=5x5&speed=30&seed=1&autopilot=1");
  await player.wait(30 * 200);
  await player.sees({ state: "won" });
  expect(await animations(page)).toContain("snake-glow");
});

test("after a straight, the tail's stump is at the bend with its tip", async ({ page, player }) => {
  await openFrozen(player, "?mode=feast&size=20x20&twists=none&apples=1&speed=150&seed=1");
  await player.steer("right");
  await player.waitSteps(3);
  const { head: bend, body } = await player.look();
  await player.steer("down");
  await player.waitSteps(body.length);
  const cell = await page.locator(".cell").nth(bend[0] * 20 + bend[1]).boundingBox();
  const stump = await page.locator(".tail > span").boundingBox();
  expect(stump.width).toBeGreaterThan(0);
  expect(stump.x + stump.width).toBeCloseTo(cell.x + cell.width / 2, 0);
});
