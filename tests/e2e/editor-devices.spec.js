// The editor under a mouse, a pen, fingers and keyboards, and on screens of every size.

import { drag, drawingOf, Pen, pointOf, rubWithEraser, storedBlocks, storedText } from "./support/drawing.js";
import { Fingers, middleOf, PHONE } from "./support/fingers.js";
import { expect, test } from "./support/test.js";
import { resize } from "./support/window.js";

const row = (index, ...cols) => cols.map((col) => [index, col]);
const widthOf = async (page) => (await drawingOf(page).boundingBox()).width;

test.beforeEach(async ({ player }) => {
  await player.open();
  await player.goTo("Editor");
  await player.takeABreath();
});

test("the right button and a pen's eraser erase, and Alt picks up a brush", async ({ page, player }) => {
  await page.evaluate(() => addEventListener("contextmenu", (event) => (window.hasMenu = !event.defaultPrevented)));
  await drag(page, [1, 1], [1, 6]);
  await player.click("Stone");
  await drag(page, [1, 2], [1, 2], { button: "right" });
  await rubWithEraser(page, await pointOf(page, [1, 4]), await pointOf(page, [1, 5]));
  expect(await storedBlocks(page)).toEqual(row(1, 1, 3, 6));
  expect(await page.evaluate(() => window.hasMenu)).toBe(false);

  await expect(player.button("Stone")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.down("Alt");
  await drag(page, [1, 1]);
  await expect(player.button("Block")).toHaveAttribute("aria-pressed", "true");
});

test("the brush shows under the mouse, and stores nothing", async ({ page }) => {
  const { x, y } = await pointOf(page, [2, 3]);
  const block = page.locator(".brush-preview .blocks");
  await page.mouse.move(x, y);
  const middle = await middleOf(block);
  expect(Math.hypot(middle.x - x, middle.y - y)).toBeLessThan(2);
  await page.mouse.move(0, 0);
  await expect(block).toHaveCount(0);
  expect(await storedText(page)).toBe("");
});

test("the wheel zooms at the pointer, and Space or the middle button pans", async ({ page, player }) => {
  const [fitted, start] = [await widthOf(page), await pointOf(page, [7, 9])];
  await page.mouse.move(start.x, start.y);
  for (let notch = 0; notch < 4; notch += 1) await page.mouse.wheel(0, -100);
  await expect.poll(() => widthOf(page)).toBeGreaterThan(2.4 * fitted);
  expect(Math.abs((await pointOf(page, [7, 9])).x - start.x)).toBeLessThan(3);

  const before = await drawingOf(page).boundingBox();
  await page.mouse.down({ button: "middle" });
  await page.mouse.move(start.x + 30, start.y);
  await page.mouse.up({ button: "middle" });
  await player.takeABreath();
  await page.keyboard.down("Space");
  await page.mouse.down();
  await page.mouse.move(start.x + 30, start.y + 40);
  await page.mouse.up();
  await page.keyboard.up("Space");
  const after = await drawingOf(page).boundingBox();
  expect([after.x - before.x, after.y - before.y].map(Math.round)).toEqual([30, 40]);

  await drag(page, [6, 8]);
  expect(await storedBlocks(page)).toEqual([[6, 8]]);
  await player.click("Show the whole board");
  expect(await widthOf(page)).toBe(fitted);
});

test("shortcuts work wherever the focus is, and on any layout", async ({ page, player }) => {
  await drag(page, [1, 1]);
  await player.click("Undo");
  await expect(player.button("Undo")).toBeDisabled();
  await player.press("Control+y");
  expect(await storedBlocks(page)).toEqual([[1, 1]]);

  await page.evaluate(() => document.activeElement.blur());
  await page.locator("body").dispatchEvent("keydown", { key: "я", code: "KeyZ", ctrlKey: true, bubbles: true });
  expect(await storedBlocks(page)).toEqual([]);
  await player.press("l");
  await expect(player.button("Line")).toHaveAttribute("aria-pressed", "true");
  await expect(player.button("Line")).toHaveAttribute("title", "Line (L)");

  await page.getByLabel("Title").pressSequentially("pig 0");
  await expect(page.getByLabel("Title")).toHaveValue("pig 0");
  await expect(player.button("Line")).toHaveAttribute("aria-pressed", "true");
});

test("a stroke that is held while the screen is left is dropped", async ({ page, player }) => {
  const [from, to] = [await pointOf(page, [1, 1]), await pointOf(page, [1, 5])];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.goBack();
  await expect(drawingOf(page)).toHaveCount(0);
  await page.mouse.up();
  await page.goForward();
  await drawingOf(page).waitFor();
  await player.takeABreath();
  await page.mouse.move(to.x, to.y);
  await drag(page, [3, 3]);
  expect(await storedBlocks(page)).toEqual([[3, 3]]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger paints", async ({ page, player }) => {
    const [from, to] = [await pointOf(page, [1, 1]), await pointOf(page, [4, 1])];
    await (await Fingers.on(page)).swipe(from, [0, to.y - from.y]);
    await player.click("Try");
    await player.sees({ blocks: [1, 2, 3, 4].map((index) => [index, 1]) });
  });

  test("a palm paints nothing, before the pen or after it", async ({ page, player }) => {
    const [pen, hand, palm] = [await Pen.on(page), await Fingers.on(page), await pointOf(page, [12, 12])];
    await hand.touch(palm);
    await pen.press(await pointOf(page, [1, 1]));
    await hand.lift();
    await player.takeABreath();
    await hand.swipe(palm, [-40, 0]);
    await pen.move(await pointOf(page, [1, 3]));
    await pen.lift(await pointOf(page, [1, 3]));
    expect(await storedBlocks(page)).toEqual(row(1, 1, 2, 3));
  });

  test("two fingers zoom a large board until one cell can be hit", async ({ page, player }) => {
    for (const side of ["Columns", "Rows"]) await page.getByLabel(side).fill("64");
    const fingers = await Fingers.on(page);
    const { x, y } = await pointOf(page, [32, 32], 64);
    await fingers.touch({ x: x - 15, y }, { x: x + 15, y });
    await fingers.drag([-90, 0], [90, 0]);
    await fingers.lift();
    await expect.poll(async () => (await widthOf(page)) / 64).toBeGreaterThan(24);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);

    await player.takeABreath();
    await fingers.touch(await pointOf(page, [33, 31], 64));
    await fingers.lift();
    await expect.poll(() => storedBlocks(page)).toEqual([[33, 31]]);
  });

  test("a double tap on Open or Copy in My levels acts once, and paints nothing", async ({ page, player }) => {
    await drag(page, [1, 1]);
    for (const [name, levels] of [["Open", 1], ["Copy", 2]]) {
      await player.takeABreath();
      await player.click("My levels");
      await player.takeABreath();
      const { x, y } = await middleOf(player.button(name));
      await page.touchscreen.tap(x, y);
      await drawingOf(page).waitFor();
      expect(await page.evaluate((point) => document.elementFromPoint(...point).ariaLabel, [x, y])).toBe("Drawing");
      await player.wait(120);
      await page.touchscreen.tap(x, y);
      expect(await storedBlocks(page)).toEqual([[1, 1]]);
      expect(Object.keys(await player.stored()).filter((key) => key.includes(":sketch:"))).toHaveLength(levels);
    }
  });

  test("scrolling the settings changes none of them", async ({ page }) => {
    const fingers = await Fingers.on(page);
    for (const control of [page.getByLabel("Rows"), page.getByRole("button", { name: "Rows: less" })]) {
      await control.evaluate((element) => element.scrollIntoView({ block: "end" }));
      const from = await middleOf(control);
      await fingers.swipe(from, [0, -80]);
      await expect.poll(async () => (await middleOf(control)).y).toBeLessThan(from.y - 20);
    }
    expect(await storedText(page)).toBe("");
  });
});

// The first three are common windows at 400% and 300% zoom.
for (const [width, height] of [[320, 256], [360, 225], [480, 300], [360, 640], [640, 360], [1440, 900]]) {
  test(`at ${width}×${height} every control can be reached, and the cells are not tiny`, async ({ page }) => {
    await resize(page, { width, height });
    await expect.poll(async () => (await widthOf(page)) / Math.min(width, height)).toBeLessThan(1);
    expect((await widthOf(page)) / 15).toBeGreaterThan(10);
    const controls = await page.locator(".screen :is(button, input, .drawing)").evaluateAll((all) =>
      all.map((control) => {
        control.scrollIntoView({ block: "center" });
        const { x, y, width, height, right } = control.getBoundingClientRect();
        const isOnTop = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        return { name: control.textContent, isInReach: isOnTop && x >= 0 && right <= innerWidth && width >= 24 };
      }),
    );
    expect(controls.length).toBeGreaterThan(80);
    expect(controls.filter((control) => !control.isInReach)).toEqual([]);
  });
}

test("no two controls of one group have the same name", async ({ page, player }) => {
  await player.click("Snake 2");
  await drag(page, [2, 12]);
  const names = await page.locator(".screen :is(button, input)").evaluateAll((all) =>
    all.map((control) => `${control.closest("[role=group]")?.ariaLabel}: ${(control.labels[0] ?? control).textContent}`),
  );
  expect(names).toContain("Facing: Left");
  expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([]);
});

test("in forced colours the cursor keeps a light line and a dark one", async ({ page, player }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "light" });
  await drawingOf(page).focus();
  await player.press("ArrowUp");
  await expect(page.locator(".cursor")).toBeVisible();
  const shadow = await page.locator(".cursor").evaluate((cursor) => getComputedStyle(cursor).boxShadow);
  const greens = [...shadow.matchAll(/rgb\(\d+, (\d+)/g)].map((match) => Number(match[1]));
  expect(Math.max(...greens) - Math.min(...greens)).toBeGreaterThan(180);
});
