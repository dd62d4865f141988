// A player who does anything at all. The same seed gives the same actions.

import { Fingers } from "./fingers.js";

const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const KEYS = [..."wasdprhvm?x", "Space", "Enter", "Escape", "Tab", "Shift+Tab", "Home", "End"];
const CONTROLS = ":is(button, summary, input[type=range]):visible";
const DRAGGABLE = ":is(input[type=range], input[type=text], [role=application], canvas):visible";

/** Good and bad values for each parameter of a link. */
const PARAMETERS = {
  mode: ["classic", "arcade", "feast", "arena", "chase", "versus", "versus", "snek"],
  size: ["5x5", "6x5", "12x12", "5x64", "64x7", "0x0"],
  speed: ["manual", "30", "blaze", "1000", "-1"],
  seed: ["0", "1", "18446744073709551615", "🐲"],
  apples: ["1", "3", "10", "99"],
  maze: ["none", "box", "tunnel", "mill", "rails", "rooms", ""],
  twists: ["wrap,twin", "big,flying,portal", "gentle,blocks", "levels,bonus", "none", ",%"],
  players: ["", "", "1", "2", "4", "9"],
  rivals: ["", "", "0", "1", "3"],
  view: ["2d", "2d", "3d"],
  autopilot: ["1", "0"],
};

/** Each action with how often it is picked. */
const WEIGHTS = {
  steer: 20,
  pressKey: 18,
  clickControl: 26,
  wait: 14,
  clickAnywhere: 6,
  swipe: 5,
  leaveWhileHolding: 8,
  resize: 3,
  changeMotion: 2,
  leaveWindow: 1,
  reload: 1,
  traverse: 3,
  openLink: 3,
  openReplay: 1,
};
const ACTIONS = Object.entries(WEIGHTS).flatMap(([action, weight]) => Array(weight).fill(action));

export class Monkey {
  /** What it has done, for reading after a failure. */
  diary = [];
  #state;

  static async at(player, seed) {
    // The game's own fresh seeds must repeat too.
    await player.page.addInitScript((byte) => {
      crypto.getRandomValues = (bytes) => bytes.fill(byte++);
    }, seed);
    return new Monkey(player, await Fingers.on(player.page), seed);
  }

  constructor(player, fingers, seed) {
    Object.assign(this, { player, fingers, page: player.page });
    this.#state = seed;
  }

  async act() {
    const action = this.#pick(ACTIONS);
    this.diary.push(action);
    await this[action]();
  }

  steer() {
    return this.player.press(this.#note(this.#pick(ARROWS)));
  }

  pressKey() {
    return this.player.press(this.#note(this.#pick(KEYS)));
  }

  wait() {
    return this.player.wait(this.#note(this.#pick([30, 150, 450, 1200])));
  }

  async clickControl() {
    const { x, y } = await this.#control(CONTROLS);
    await this.page.mouse.click(x, y);
  }

  /** Presses or drags something, leaves the screen, and only then lets go. */
  async leaveWhileHolding() {
    const { page, fingers } = this;
    const hasDraggable = await (await this.#scope()).locator(DRAGGABLE).count();
    const { x, y } = await this.#control(hasDraggable && this.#below(3) > 0 ? DRAGGABLE : CONTROLS);
    const [key, offset] = [this.#pick(ARROWS), this.#below(121) - 60];
    const holds = {
      mouse: async () => {
        await page.mouse.move(x, y);
        await page.mouse.down();
        await page.mouse.move(x + offset, y, { steps: 2 });
        return () => page.mouse.up();
      },
      finger: async () => {
        await fingers.touch({ x, y });
        await fingers.drag([offset, 0]);
        return () => fingers.lift();
      },
      key: async () => {
        await page.evaluate(([x, y]) => document.elementFromPoint(x, y)?.focus(), [x, y]);
        // The second press is a repeat.
        await page.keyboard.down(key);
        await page.keyboard.down(key);
        return () => page.keyboard.up(key);
      },
    };
    const letGo = await holds[this.#note(this.#pick(Object.keys(holds)))]();
    await (this.#below(2) ? this.player.press(this.#note("Escape")) : this.traverse());
    await letGo();
  }

  clickAnywhere() {
    const { x, y } = this.#note(this.#point());
    return this.page.mouse.click(x, y, { clickCount: 1 + this.#below(2) });
  }

  swipe() {
    const offset = [this.#below(161) - 80, this.#below(161) - 80];
    return this.fingers.swipe(this.#note(this.#point()), this.#note(offset));
  }

  async resize() {
    await this.page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
    const size = { width: 320 + this.#below(500), height: 320 + this.#below(400) };
    await this.page.setViewportSize(this.#note(size));
  }

  /** Mostly reduced, since gliding in software WebGL is slow. */
  changeMotion() {
    const reducedMotion = this.#below(4) === 0 ? "no-preference" : "reduce";
    return this.page.emulateMedia({ reducedMotion: this.#note(reducedMotion) });
  }

  leaveWindow() {
    return this.page.evaluate(() => dispatchEvent(new Event("blur")));
  }

  reload() {
    return this.player.reload();
  }

  /** Goes Back or Forward, but not off the page. */
  traverse() {
    return this.page.evaluate((delta) => {
      const { navigation } = window;
      const entry = navigation.entries()[navigation.currentEntry.index + delta];
      if (entry?.sameDocument) return navigation.traverseTo(entry.key).finished.then(() => {}, () => {});
    }, this.#note(this.#pick([-1, -1, 1])));
  }

  openLink() {
    const pairs = Object.entries(PARAMETERS)
      .filter(() => this.#below(5) < 2)
      .map(([name, values]) => [name, this.#pick(values)]);
    if (this.#below(8) === 0) pairs.push(["daily", this.#pick(["today", "1970-01-01", "soon"])]);
    if (this.#below(6) === 0) pairs.push(["quest", this.#pick(["1", "8", "18", "24", "41"])]);
    return this.player.open(this.#note(`?${new URLSearchParams(pairs)}`));
  }

  /** Opens one of its own games, sometimes with a character lost. */
  async openReplay() {
    const stored = Object.values(await this.player.stored()).sort().join();
    const codes = [...stored.matchAll(/"replay":"([\w-]+)"/g)].map(([, code]) => code);
    const code = this.#pick(codes) ?? "";
    await this.player.open(this.#note(`#replay=${code.slice(this.#pick([0, 0, 0, 1]))}`));
  }

  async #scope() {
    return (await this.player.dialog.count()) ? this.player.dialog : this.page;
  }

  /** Scrolls to one of the elements that match, and gives its middle. */
  async #control(selector) {
    const target = await (await this.#scope()).locator(selector).evaluateAll((controls, draw) => {
      // A window in full screen cannot be resized.
      const usable = controls.filter((control) => control.textContent !== "Full screen");
      const control = usable[draw % usable.length];
      control.scrollIntoView({ block: "center" });
      const { x, y, width, height } = control.getBoundingClientRect();
      return { name: control.textContent, x: x + width / 2, y: y + height / 2 };
    }, this.#below(1_000_000));
    this.#note(target.name);
    return target;
  }

  #note(detail) {
    this.diary.push(`${this.diary.pop()} ${JSON.stringify(detail)}`);
    return detail;
  }

  #point() {
    const { width, height } = this.page.viewportSize();
    return { x: this.#below(width), y: this.#below(height) };
  }

  #pick(options) {
    return options[this.#below(options.length)];
  }

  /** A linear congruential generator, of which only the high bits are any good. */
  #below(limit) {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * limit);
  }
}
