// A crowded match fits a small screen, also where text is set very large.

import { PHONE } from "./support/fingers.js";
import { Match } from "./support/match.js";
import { expect, test } from "./support/test.js";
import { resize } from "./support/window.js";

/** Runs in the page. Names each part that is cut, off the screen or on top of another. */
function findMisfits(selector) {
  const parts = [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const nameOf = (part) => part.ariaLabel || part.textContent || part.className;
  const misfits = [];
  for (const [index, part] of parts.entries()) {
    const box = part.getBoundingClientRect();
    if (box.left < -1 || box.right > innerWidth + 1 || box.top < -1 || box.bottom > innerHeight + 1) {
      misfits.push(`${nameOf(part)} is off the screen`);
    }
    if (part.matches(".name, .caption") && (part.scrollWidth > box.width + 1 || part.scrollHeight > box.height + 3)) {
      misfits.push(`${nameOf(part)} is cut`);
    }
    for (const other of parts.slice(index + 1)) {
      const { left, top, right, bottom } = other.getBoundingClientRect();
      const across = Math.min(box.right, right) - Math.max(box.left, left);
      const down = Math.min(box.bottom, bottom) - Math.max(box.top, top);
      if (across > 1 && down > 1) misfits.push(`${nameOf(part)} overlaps ${nameOf(other)}`);
    }
  }
  return misfits;
}

const ROUND_THE_BOARD = ".window, .wins .name, .scores > p, .caption, .play > :not(.middle) button";
const overhang = (locator) => locator.evaluate((element) => element.scrollWidth - element.clientWidth);

test.use(PHONE);

test("four snakes, gauges and the pad all fit a phone, both ways", async ({ page, player }) => {
  await player.open("?seed=1");
  await player.changeSetting(/^On-screen pad/);
  for (const players of ["rivals=3", "players=4"]) {
    await player.open(`?mode=versus&${players}&twists=fire,levels`);
    for (const [width, height] of [[640, 360], [360, 640], [390, 844]]) {
      await resize(page, { width, height });
      expect(await page.evaluate(findMisfits, ROUND_THE_BOARD), `${players} at ${width}`).toEqual([]);
      expect(await page.evaluate(findMisfits, ".pins .tag"), `${players} at ${width}`).toEqual([]);
    }
  }
});

test("with a default font of 32 px, a match, Help and the Versus screen fit", async ({ page, player }) => {
  await player.open("?mode=versus&players=4");
  await page.addStyleTag({ content: "html { font-size: 32px }" });
  expect(await page.evaluate(findMisfits, ROUND_THE_BOARD)).toEqual([]);
  expect(await page.evaluate(findMisfits, ".pins .tag")).toEqual([]);

  await player.click("Help");
  expect(await overhang(player.dialog)).toBe(0);
  expect((await page.locator(".tips").boundingBox()).width).toBeGreaterThan(250);
  await player.click("Close");
  await player.takeABreath();
  await player.click("Menu", /^Versus/);
  expect(await overhang(page.locator(".screen"))).toBe(0);
});

test("in 3D each player's name is on the side where they swipe, clear of the camera", async ({ page, player }) => {
  await player.open("?mode=versus&players=4&view=3d");
  await expect(page.locator("canvas")).toBeVisible();
  const stage = await player.stage.boundingBox();
  for (const [seat, side] of ["top left", "bottom right", "top right", "bottom left"].entries()) {
    const tag = page.locator(".corners .tag").filter({ hasText: `Player ${seat + 1}` });
    await expect(tag).toContainText(side);
    const { x, y } = await tag.boundingBox();
    const [isTop, isLeft] = [y < stage.y + stage.height / 2, x < stage.x + stage.width / 2];
    expect(`${isTop ? "top" : "bottom"} ${isLeft ? "left" : "right"}`).toBe(side);
  }
  await expect(page.locator(".camera")).toBeHidden();
  await player.press("Space", "p");
  await expect(page.locator(".camera")).toBeVisible();
});

test("the result has at most six buttons, and leaves a crash at the bottom in sight", async ({ page, player }) => {
  // A square board is never turned.
  await player.open("?mode=versus&players=2&size=18x18&seed=1");
  const match = new Match(player);
  await player.click("Start");
  for (let round = 0; round < 3; round += 1) {
    await (round === 0 ? match.waitForCountdown() : match.waitForNextRound());
    await player.press("s");
    await match.waitSteps(4);
  }
  await expect(player.dialog.getByRole("heading", { level: 2 })).toHaveText("Player 1 wins!");
  expect(await player.dialog.getByRole("button").count()).toBeLessThanOrEqual(6);
  await expect.poll(() => page.evaluate(findMisfits, "dialog, .cell.snake-head.seat-2")).toEqual([]);
});
