// The game in a player's words. It relies on the page contract, and on roles and labels.

import { expect } from "@playwright/test";
import { routeToApple } from "./routes.js";

/** A game that is over in a few key presses. The head starts at [3, 3] and the apple at [4, 4]. */
export const SMALL_GAME = "?size=6x6&speed=manual&seed=1";

/** The step of Classic, and of a replay or the autopilot in a Manual game. */
export const STEP_MILLIS = 150;

/** The count after Start, for a player who has not steered yet. */
export const LEAD_IN_MILLIS = 2700;

const ARROWS = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" };

export class Player {
  /** @param {import("@playwright/test").Page} page */
  constructor(page) {
    this.page = page;
    this.board = page.locator(".board");
    this.whole = page.locator(".dragon-snake:not([data-loading]) .board");
    this.firstPaint = page.locator("#loading");
    this.stage = page.getByRole("application");
    this.score = page.locator("#score");
    this.topScore = page.locator("#top-score");
    this.title = page.getByRole("heading", { level: 1 });
    this.caption = page.locator(".caption");
    this.announcement = page.locator("[aria-live]");
    this.dialog = page.getByRole("dialog");
    this.alerts = page.getByRole("alert");
  }

  /** Loads the page afresh, even where only the fragment differs from the current address. */
  async open(link = "") {
    await this.openBoard(link);
    await this.whole.waitFor({ state: "attached" });
  }

  /** Like `open`, but does not wait for what follows the board. */
  async openBoard(link = "") {
    await this.openPage(link);
    await this.board.waitFor({ state: "attached" });
  }

  /** Like `open`, but waits for no wasm at all. */
  async openPage(link = "") {
    if (link.includes("#")) await this.page.goto("about:blank");
    await this.page.goto(link.startsWith("http") ? link : `./${link}`, { waitUntil: "domcontentloaded" });
  }

  async reload() {
    await this.page.reload();
    await this.whole.waitFor({ state: "attached" });
  }

  /** The address bar from the `?` on. */
  address() {
    return this.page.evaluate(() => location.search + location.hash);
  }

  /** A string is the whole name. */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async click(...names) {
    for (const name of names) await this.button(name).first().click();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  steer(...ways) {
    return this.press(...ways.map((way) => ARROWS[way]));
  }

  /** Presses Tab until `target` has focus. */
  async tabTo(target) {
    for (let presses = 0; presses < 60; presses += 1) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await this.press("Tab");
    }
    throw new Error(`Tab never reaches ${target}.`);
  }

  wait(millis) {
    return this.page.clock.runFor(millis);
  }

  waitSteps(steps) {
    return this.wait(steps * STEP_MILLIS);
  }

  /** Waits long enough that the next press counts as deliberate. */
  takeABreath() {
    return this.wait(600);
  }

  /** All that is on the board. Each cell is [row, column], and lists are in row order. */
  look() {
    return this.page.evaluate(() => {
      const board = document.querySelector(".board");
      const { state, heading, step, cols, rows } = board.dataset;
      const cells = [...board.querySelectorAll(".cell")];
      const all = (kind) =>
        cells.flatMap((cell, index) =>
          cell.classList.contains(kind) ? [[Math.floor(index / cols), index % cols]] : [],
        );
      return {
        state,
        heading,
        step: Number(step),
        cols: Number(cols),
        rows: Number(rows),
        score: Number(document.querySelector("#score").textContent),
        head: all("snake-head")[0],
        body: all("snake-body"),
        apples: all("apple"),
        blocks: all("block"),
        ghost: all("ghost"),
      };
    });
  }

  /** Expects these parts of what `look` gives. */
  sees(expected) {
    return expect.poll(() => this.look()).toMatchObject(expected);
  }

  /** Eats apples that lie still, at Manual speed. */
  async eat(apples = 1) {
    for (let eaten = 0; eaten < apples; eaten += 1) {
      await this.steer(...routeToApple(await this.look()));
    }
  }

  /** Goes straight on until the game is over, at Manual speed. Returns the last board. */
  async crash() {
    for (let moves = 0; moves <= 64; moves += 1) {
      const board = await this.look();
      if (board.state === "over") return board;
      await this.steer(board.heading);
    }
    throw new Error("The snake never crashed.");
  }

  /** Plays the open Manual game to its end. Returns the last board. */
  async finishWith(apples) {
    await this.eat(apples);
    return this.crash();
  }

  /** Goes from the board to a screen that the menu leads to. */
  goTo(screen) {
    return this.click("Menu", screen === "Twists" ? /^Twists/ : screen);
  }

  /** Presses a button in the settings, and comes back to the board. */
  async changeSetting(name) {
    await this.goTo("Settings");
    await this.click(name, "Back", "Play");
  }

  /** Presses a button that copies something, and returns that. */
  async copyWith(button) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.click(button);
    await expect(this.page.getByRole("status").filter({ hasText: "copied" })).toBeVisible();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** All of `localStorage`. */
  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}
