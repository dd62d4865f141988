// A match of Versus in its players' words.

import { expect } from "@playwright/test";

const STEP_MILLIS = 130;
const BEAT_MILLIS = 650;
const VERDICT_MILLIS = 2600;

export class Match {
  /** @param {import("./player.js").Player} player */
  constructor(player) {
    this.player = player;
    this.page = player.page;
  }

  /**
   * Opens a link, and waits until the next tick is the first step.
   *
   * @param {import("./player.js").Player} player
   * @param {string} link
   */
  static async start(player, link) {
    const match = new Match(player);
    await player.open(link);
    await player.click("Start");
    await match.waitForCountdown();
    return match;
  }

  waitForCountdown() {
    return this.player.wait(3 * BEAT_MILLIS);
  }

  async waitForNextRound() {
    await this.player.wait(VERDICT_MILLIS);
    await this.waitForCountdown();
  }

  /** @param {number} steps */
  waitSteps(steps) {
    return this.player.wait(steps * STEP_MILLIS);
  }

  /** From its start on the usual board, seat 1 runs into the wall above it. */
  async loseRound() {
    await this.player.steer("up");
    await this.waitSteps(4);
  }

  /** The [row, column] of each head, by the number of its seat. */
  heads() {
    return this.page.locator(".board").evaluate((board) => {
      const cols = Number(board.dataset.cols);
      const heads = [...board.querySelectorAll(".cell")].flatMap((cell, index) => {
        const seat = cell.matches(".snake-head") && cell.className.match(/seat-(\d)/)[1];
        return seat ? [[seat, [Math.floor(index / cols), index % cols]]] : [];
      });
      return Object.fromEntries(heads);
    });
  }

  /** @param {number[]} wins For each seat. */
  async seesWins(wins) {
    for (const [place, count] of wins.entries()) {
      await expect(this.page.locator(`#wins-${place + 1}`)).toHaveText(String(count));
    }
  }
}
