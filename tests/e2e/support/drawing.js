// The editor's drawing, and a pen to use on it.

export const drawingOf = (page) => page.getByRole("application", { name: "Drawing" });

/** The middle of a cell. A new level is 15 by 15, with its snake's head at [7, 4]. */
export async function pointOf(page, [row, col], cols = 15) {
  const { x, y, width } = await drawingOf(page).boundingBox();
  return { x: x + ((col + 0.5) * width) / cols, y: y + ((row + 0.5) * width) / cols };
}

export async function drag(page, from, to = from, options = {}) {
  const [start, end] = [await pointOf(page, from), await pointOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down(options);
  await page.mouse.move(end.x, end.y);
  await page.mouse.up(options);
}

/** The text of the level that was stored last, or nothing. */
export function storedText(page) {
  return page.evaluate(() => {
    const keys = Object.keys(localStorage).filter((key) => key.includes(":sketch:"));
    const levels = keys.map((key) => JSON.parse(localStorage[key]));
    return levels.sort((a, b) => b.time - a.time)[0]?.text ?? "";
  });
}

/** The [row, column] of each block in that level. */
export async function storedBlocks(page) {
  const rows = (await storedText(page)).split("\n\n").at(-1).split("\n");
  return rows.flatMap((line, row) => line.split(" ").flatMap((glyph, col) => (glyph === "#" ? [[row, col]] : [])));
}

/** A pen whose events go through the browser's input pipeline, so that they can mix with touches. */
export class Pen {
  #session;
  #isDown = false;

  static async on(page) {
    const pen = new Pen();
    pen.#session = await page.context().newCDPSession(page);
    return pen;
  }

  press(point) {
    this.#isDown = true;
    return this.#send("mousePressed", point);
  }

  move(point) {
    return this.#send("mouseMoved", point);
  }

  lift(point) {
    this.#isDown = false;
    return this.#send("mouseReleased", point);
  }

  #send(type, point) {
    const [button, buttons] = [this.#isDown || type !== "mouseMoved" ? "left" : "none", Number(this.#isDown)];
    return this.#session.send("Input.dispatchMouseEvent", { type, ...point, button, buttons, pointerType: "pen" });
  }
}

/** No browser can be made to turn a pen round. Pointer Events gives its eraser button 5, and bit 32. */
export async function rubWithEraser(page, from, to) {
  for (const [type, { x, y }, button, buttons] of [
    ["pointerdown", from, 5, 32],
    ["pointermove", to, -1, 32],
    ["pointerup", to, 5, 0],
  ]) {
    const pen = { pointerId: 9, pointerType: "pen", isPrimary: true, bubbles: true };
    await drawingOf(page).dispatchEvent(type, { ...pen, clientX: x, clientY: y, button, buttons });
  }
}
