// Plays through the page contract alone. `game` is a page, or a frame's content.

import { test as base, expect } from "@playwright/test";

/** Fails on any uncaught error or console error. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const expectState = (game, state) =>
  expect(game.locator(".board")).toHaveAttribute("data-state", state);

/** Needs Classic at Manual speed, with the keyboard's focus in the game. */
export async function playAGame(game, keyboard) {
  await expectState(game, "ready");
  const board = game.locator(".board");
  const cols = Number(await board.getAttribute("data-cols"));
  const find = async (kind) => {
    const index = await board
      .locator(".cell")
      .evaluateAll((cells, name) => cells.findIndex((cell) => cell.classList.contains(name)), kind);
    return { row: Math.floor(index / cols), col: index % cols };
  };
  let steps = 0;
  const walk = async (distance, back, forth) => {
    for (let left = Math.abs(distance); left > 0; left--) {
      await keyboard.press(distance < 0 ? back : forth);
      await expect(board).toHaveAttribute("data-step", String(++steps));
    }
  };

  const [head, apple] = [await find("snake-head"), await find("apple")];
  await walk(apple.row - head.row, "ArrowUp", "ArrowDown");
  await walk(apple.col - head.col, "ArrowLeft", "ArrowRight");
  await expect(game.locator("#score")).toHaveText("2");

  // Turns aside, so never into the neck, and goes one step past the edge.
  if (apple.col === head.col) await walk(-apple.col - 1, "ArrowLeft");
  else await walk(-apple.row - 1, "ArrowUp");
  await playAgain(game);
}

export async function playAgain(game) {
  await expectState(game, "over");
  await game.getByRole("button", { name: "Play again" }).click();
  await expectState(game, "ready");
}
