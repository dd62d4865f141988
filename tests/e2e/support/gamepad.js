// A simulated gamepad that behaves as the Gamepad standard says. Browsers offer no way to drive a real one.

const BUTTONS = { A: 0, B: 1, Start: 9, up: 12, down: 13, left: 14, right: 15 };
const FRAME_MILLIS = 16;

export class Gamepad {
  /** @param {number} number Tells several gamepads apart. */
  constructor(page, number = 0) {
    this.page = page;
    // Browsers leave empty slots in the list.
    this.slot = number + 1;
  }

  /** @param {string} mapping It is empty for a gamepad that the browser does not know. */
  plugIn(mapping = "standard") {
    return this.page.evaluate(([slot, mapping]) => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      window.pads ??= [null];
      window.pads[slot] = { index: slot, connected: true, mapping, buttons, axes: [0, 0, 0, 0] };
      navigator.getGamepads = () => window.pads;
      dispatchEvent(new Event("gamepadconnected"));
    }, [this.slot, mapping]);
  }

  unplug() {
    return this.page.evaluate((slot) => {
      window.pads[slot] = null;
      dispatchEvent(new Event("gamepaddisconnected"));
    }, this.slot);
  }

  /** Presses a button or lets it go, with no time passing. */
  hold(name, pressed = true) {
    const change = { slot: this.slot, index: BUTTONS[name], pressed };
    return this.page.evaluate((to) => (window.pads[to.slot].buttons[to.index].pressed = to.pressed), change);
  }

  /** Holds each button for one frame, and lets go for one. */
  async press(...names) {
    for (const name of names) {
      for (const pressed of [true, false]) {
        await this.hold(name, pressed);
        await this.page.clock.runFor(FRAME_MILLIS);
      }
    }
  }

  /** Holds the left stick there for a few frames. */
  async tilt(right, down) {
    const change = { slot: this.slot, axes: [right, down, 0, 0] };
    await this.page.evaluate((to) => (window.pads[to.slot].axes = to.axes), change);
    await this.page.clock.runFor(3 * FRAME_MILLIS);
  }
}
