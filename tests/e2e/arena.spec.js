// The 3D view. Software WebGL is slow, so the window is small and the snake moves by key.

import { findPieces, photograph } from "./support/canvas.js";
import { Fingers, middleOf } from "./support/fingers.js";
import { SMALL_GAME } from "./support/player.js";
import { expect, test } from "./support/test.js";
import { resize } from "./support/window.js";

test.use({ viewport: { width: 400, height: 600 } });

const SMALL_3D = `${SMALL_GAME}&view=3d`;

/** Clicks at fractions of the width and the height of `area`. */
async function clickAt(area, across, down) {
  const { x, y, width, height } = await area.boundingBox();
  await area.page().mouse.click(x + width * across, y + height * down);
}

/** Expects the edges of something drawn to be those of `cells`, to within half a cell. */
function expectToCover(edges, cells) {
  const [rows, cols] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
  expect(edges).toEqual({
    top: expect.closeTo(Math.min(...rows), 0),
    bottom: expect.closeTo(Math.max(...rows) + 1, 0),
    left: expect.closeTo(Math.min(...cols), 0),
    right: expect.closeTo(Math.max(...cols) + 1, 0),
  });
}

test("the canvas shows the snake and the apple where they are", async ({ page, player }) => {
  await player.open("?size=9x7&speed=manual&seed=1&view=3d");
  await player.click("Camera", ...Array(5).fill("Look from higher"));
  for (let apples = 0; apples < 3; apples += 1) {
    const board = await player.look();
    const { snake, apple } = await findPieces(page, board);
    expectToCover(apple, board.apples);
    expectToCover(snake, [board.head, ...board.body]);
    await player.eat();
  }
});

test("V and the button switch the view mid-run, and the address follows", async ({ page, player }) => {
  await player.open(SMALL_GAME);
  await player.steer("down");
  await player.press("v");
  await expect(page.locator("canvas")).toBeVisible();
  expect(await player.address()).toContain("view=3d");
  await player.steer("right");
  await player.click("3D");
  await expect(page.locator("canvas")).toHaveCount(0);
  await player.sees({ state: "playing", score: 2, head: [4, 4] });
  await expect(player.alerts).toHaveCount(0);
});

for (const [view, selector] of Object.entries({ "2d": ".board", "3d": "canvas" })) {
  test(`in ${view} a click turns the snake toward its side of the head`, async ({ page, player }) => {
    await player.open(`?size=11x11&speed=manual&seed=1&view=${view}`);
    for (const [across, down, heading] of [
      [0.5, 0.25, "up"],
      [0.2, 0.45, "left"],
      [0.45, 0.75, "down"],
      [0.8, 0.5, "right"],
    ]) {
      await clickAt(page.locator(selector), across, down);
      await player.sees({ heading });
    }
    await player.sees({ step: 4 });
  });
}

test("after the end a double click plays again, and one click does not", async ({ page, player }) => {
  await player.open(SMALL_3D);
  await player.crash();
  await player.takeABreath();
  const { x, y } = await middleOf(page.locator("canvas"));
  await page.mouse.click(x, y);
  await player.takeABreath();
  await player.sees({ state: "over" });
  await page.mouse.dblclick(x, y);
  await player.sees({ state: "ready", step: 0 });
});

test("moving the camera changes the picture and never steers", async ({ page, player }) => {
  await player.open(SMALL_3D);
  await player.click("Camera");
  const { x, y } = await middleOf(page.locator("canvas"));
  const fingers = await Fingers.on(page);
  const moves = {
    async drag() {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + 60, y - 30, { steps: 2 });
      await page.mouse.up();
    },
    wheel: () => page.mouse.wheel(0, 200),
    button: () => player.click("Zoom in"),
    async pinch() {
      await fingers.touch({ x: x - 30, y }, { x: x + 30, y });
      await fingers.drag([-40, 0], [40, 0]);
      await fingers.lift();
    },
  };
  for (const [name, move] of Object.entries(moves)) {
    const before = await photograph(page);
    await move();
    await expect.poll(async () => before.equals(await photograph(page)), name).toBe(false);
    await player.sees({ state: "ready", heading: "right" });
  }
});

test("one button unfolds the camera's six, and folds them again", async ({ page, player }) => {
  await player.open(SMALL_3D);
  const buttons = page.locator(".camera button");
  await expect(buttons).toHaveCount(1);
  await player.click("Camera");
  await expect(buttons).toHaveCount(7);
  for (const button of await buttons.all()) await expect(button).toBeInViewport({ ratio: 1 });
  await player.takeABreath();
  await player.click("Camera");
  await expect(buttons).toHaveCount(1);
  await player.sees({ state: "ready" });
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("no camera button lies in a player's side, except in a pause", async ({ page, player }) => {
    await player.open("?mode=versus&players=2&speed=stroll&seed=1&view=3d");
    await expect(page.locator("canvas")).toBeVisible();
    await expect(player.button("Camera")).toHaveCount(0);
    await player.click("Start");
    await player.sees({ state: "playing" });
    await expect(player.button("Camera")).toHaveCount(0);
    await player.press("p");
    await expect(player.button("Camera")).toBeVisible();
  });
});

test("the scene shows the food that is worn", async ({ page, player }) => {
  await player.open(SMALL_3D);
  const withApple = await photograph(page);
  const wardrobe = { version: 1, dragon: "", food: "cherries", world: "", score: 0, streak: 0, stars: 0 };
  await page.evaluate((text) => localStorage.setItem("dragon-snake:wardrobe", text), JSON.stringify(wardrobe));
  await player.reload();
  await expect.poll(async () => withApple.equals(await photograph(page))).toBe(false);
});

test("the scene follows the theme and the window", async ({ page, player }) => {
  await player.open(SMALL_3D);
  const canvas = page.locator("canvas");
  // The middle of the floor, since the page shows through round the arena.
  const { x, y } = await middleOf(canvas);
  const floor = () => page.screenshot({ clip: { x: x - 40, y: y - 40, width: 20, height: 20 } });
  const dark = await floor();
  await player.changeSetting("Light");
  expect(dark.equals(await floor())).toBe(false);

  await resize(page, { width: 340, height: 600 });
  const stretch = () => canvas.evaluate((element) => element.width - element.clientWidth);
  await expect.poll(stretch).toBeCloseTo(0, -0.5);
});

test("the draw calls do not grow with the snake", async ({ page, player }) => {
  await page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    window.drawCalls = 0;
    for (const name of Object.keys(prototype).filter((key) => /^draw(Arrays|Elements)/.test(key))) {
      const draw = prototype[name];
      prototype[name] = function (...values) {
        window.drawCalls += 1;
        draw.apply(this, values);
      };
    }
  });
  const callsToRedraw = async () => {
    await player.button("Zoom out").hover();
    await page.evaluate(() => (window.drawCalls = 0));
    await player.click("Zoom out");
    return page.evaluate(() => window.drawCalls);
  };
  await player.open(`${SMALL_3D}&apples=10`);
  await player.click("Camera");
  const whenShort = await callsToRedraw();
  await player.eat(6);
  await player.sees({ score: 7 });
  expect(whenShort).toBeGreaterThan(0);
  expect(await callsToRedraw()).toBe(whenShort);
});

test("without WebGL2 the game stays flat, with a notice", async ({ page, player }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await player.open("?mode=arena&speed=manual&seed=1");
  await expect(player.alerts).toContainText("stays flat");
  await expect(player.board).toHaveCSS("opacity", "1");
  await player.press("v");
  await player.steer("up");
  await player.sees({ head: [9, 10] });
  await expect(page.locator("canvas")).toHaveCount(0);
});

test("a lost context pauses and comes back, and one that keeps going leaves the game flat", async ({ page, player }) => {
  const loseContext = async () => {
    const canvas = await page.locator("canvas").elementHandle();
    await canvas.evaluate((it) => it.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
    await expect.poll(() => canvas.evaluate((it) => it.isConnected)).toBe(false);
  };
  await player.open(SMALL_3D);
  await player.steer("down");
  await loseContext();
  await player.sees({ state: "paused" });
  expect(await page.locator("canvas").evaluate((it) => it.getContext("webgl2").isContextLost())).toBe(false);
  await expect(player.alerts).toHaveCount(0);

  for (let losses = 1; losses < 5; losses += 1) await loseContext();
  await expect(player.alerts).toContainText("stays flat");
  await player.click("Resume");
  await player.steer("right");
  await player.sees({ state: "playing", score: 2 });
});
