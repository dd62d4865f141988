// Real touches, sent through the browser's input pipeline so that scrolling and zooming can happen.

/** A small phone held upright, for `test.use`. */
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const MOVES_PER_DRAG = 4;

export class Fingers {
  #session;
  #points = [];

  static async on(page) {
    const fingers = new Fingers();
    fingers.#session = await page.context().newCDPSession(page);
    return fingers;
  }

  /** Puts a finger on each `{ x, y }`. */
  touch(...points) {
    this.#points = points;
    return this.#send("touchStart");
  }

  /** Moves each finger by its own `[right, down]`, without lifting it. */
  async drag(...offsets) {
    for (let move = 0; move < MOVES_PER_DRAG; move += 1) {
      this.#points = this.#points.map(({ x, y }, finger) => ({
        x: x + offsets[finger][0] / MOVES_PER_DRAG,
        y: y + offsets[finger][1] / MOVES_PER_DRAG,
      }));
      await this.#send("touchMove");
    }
  }

  lift() {
    this.#points = [];
    return this.#send("touchEnd");
  }

  async swipe(from, offset) {
    await this.touch(from);
    await this.drag(offset);
    await this.lift();
  }

  async #send(type) {
    const touchPoints = this.#points.map((point, id) => ({ ...point, id }));
    await this.#session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
