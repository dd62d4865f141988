// On an upright phone a wide board is turned. Steering and pictures follow the screen.

import { Fingers, middleOf, PHONE } from "./support/fingers.js";
import { Gamepad } from "./support/gamepad.js";
import { Match } from "./support/match.js";
import { expect, test } from "./support/test.js";
import { resize } from "./support/window.js";

test.use({ ...PHONE, viewport: { width: 390, height: 844 } });

const WIDE = "?size=24x12&speed=manual&seed=1";

/** Runs in the page. Gives how many degrees each element is turned on the screen. */
function anglesOf(elements) {
  const angle = (element) => (element ? (parseFloat(getComputedStyle(element).rotate) || 0) + angle(element.parentElement) : 0);
  return [...new Set(elements.map(angle))];
}

test("level 12 fills an upright phone, and is upright again when the phone lies down", async ({ page, player }) => {
  await player.open("?quest=12");
  const { cols, rows } = await player.look();
  await player.click("Start");
  // Upright, a cell would be 15 px at most. The card above the board takes some of the height.
  await expect.poll(async () => (await player.board.boundingBox()).height / cols).toBeGreaterThan(18);
  const [board, stage] = [await player.board.boundingBox(), await player.stage.boundingBox()];
  expect(board.height / board.width).toBeCloseTo(cols / rows);
  expect(board.height).toBeLessThanOrEqual(stage.height);

  await resize(page, { width: 844, height: 390 });
  await expect(page.locator(".turned")).toHaveCount(0);
});

test("every device moves the head the way that it points on the screen", async ({ page, player }) => {
  await player.open(WIDE);
  await player.changeSetting(/^On-screen pad/);
  await player.takeABreath();
  await expect(page.locator(".turned")).toHaveCount(1);
  const [pad, fingers] = [new Gamepad(page), await Fingers.on(page)];
  await pad.plugIn();
  const head = () => middleOf(page.locator(".cell.snake-head"));
  const tapBeside = async (right) => page.touchscreen.tap((await head()).x + right, (await head()).y);

  for (const [steer, move, heading] of [
    [() => player.steer("left"), [-1, 0], "up"],
    [async () => fingers.swipe(await head(), [0, -60]), [0, -1], "right"],
    [() => player.button("right").tap(), [1, 0], "down"],
    [() => pad.press("down"), [0, 1], "left"],
    [() => tapBeside(80), [1, 0], "down"],
  ]) {
    const before = await head();
    await steer();
    await player.sees({ heading, cols: 24, rows: 12 });
    const after = await head();
    expect([Math.round(after.x - before.x), Math.round(after.y - before.y)].map((far) => Math.sign(far) || 0)).toEqual(move);
  }
  await expect(player.announcement).toContainText("Facing right");
});

test("food stays upright, and what points a way turns with the board", async ({ page, player }) => {
  await player.open(`${WIDE}&twists=shields,keys&apples=5`);
  await expect(page.locator(".turned")).toHaveCount(1);
  expect(await page.locator(".pieces .art, .fruit > span").evaluateAll(anglesOf)).toEqual([0]);
  await player.open(`${WIDE}&twists=shields&apples=5`);
  await expect.poll(() => page.locator(".board .aimed").evaluateAll(anglesOf)).toEqual([-90]);
});

test("so it is on a crowded level, whose pieces are one picture", async ({ page, player }) => {
  const rows = [".A..................@...", "........................", ...Array(10).fill(">".repeat(24))];
  const text = `Dragon Snake level 1\ngoal: eat 1\nA: person right 2\n${rows.join("\n")}\n`;
  await player.open();
  await player.goTo("Editor");
  await player.takeABreath();
  await player.click("My levels");
  await page.locator("[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await player.takeABreath();
  await player.click("Try");
  await expect.poll(() => page.locator(".crowd .aimed").evaluateAll(anglesOf)).toEqual([-90]);
  expect(await page.locator(".crowd pattern > g").evaluateAll(anglesOf)).toEqual([0]);
});

test("two players have an end each, with their name at it", async ({ page, player }) => {
  await player.open("?mode=versus&players=2&seed=1");
  await expect(page.locator(".pins .tag")).toHaveText([/bottom end/, /top end/]);
  expect(await page.locator(".pins .tag").evaluateAll(anglesOf)).toEqual([0]);
  const middle = await middleOf(player.stage);
  expect((await middleOf(page.locator(".pins .tag").first())).y).toBeGreaterThan(middle.y);

  const match = new Match(player);
  await player.click("Start");
  await match.waitForCountdown();
  const fingers = await Fingers.on(page);
  await fingers.touch({ x: 280, y: middle.y + 150 }, { x: 100, y: middle.y - 150 });
  await fingers.drag([60, 0], [-60, 0]);
  await fingers.lift();
  await match.waitSteps(1);
  expect(await match.heads()).toEqual({ 1: [4, 5], 2: [13, 18] });
});
