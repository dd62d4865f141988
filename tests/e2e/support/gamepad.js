// A simulated gamepad with the standard mapping. Browsers offer no way to drive a real one.

const BUTTONS = { A: 0, B: 1, Start: 9, up: 12, down: 13, left: 14, right: 15 };
const FRAME_MILLIS = 16;

export class Gamepad {
  constructor(page) {
    this.page = page;
  }

  plugIn() {
    return this.page.evaluate(() => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      window.pad = { connected: true, mapping: "standard", buttons, axes: [0, 0, 0, 0] };
      // Browsers leave empty slots in the list.
      navigator.getGamepads = () => [null, window.pad];
      dispatchEvent(new Event("gamepadconnected"));
    });
  }

  unplug() {
    return this.page.evaluate(() => {
      window.pad = null;
      dispatchEvent(new Event("gamepaddisconnected"));
    });
  }

  /** Holds each button for one frame, and lets go for one. */
  async press(...names) {
    for (const name of names) {
      for (const pressed of [true, false]) {
        const change = { index: BUTTONS[name], pressed };
        await this.page.evaluate((to) => (window.pad.buttons[to.index].pressed = to.pressed), change);
        await this.page.clock.runFor(FRAME_MILLIS);
      }
    }
  }

  /** Holds the left stick there for a few frames. */
  async tilt(right, down) {
    await this.page.evaluate((axes) => (window.pad.axes = axes), [right, down, 0, 0]);
    await this.page.clock.runFor(3 * FRAME_MILLIS);
  }
}
