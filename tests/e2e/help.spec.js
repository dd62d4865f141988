// Help and the briefing say what applies to the game on screen, with one snake or several.

import { expect, test } from "./support/test.js";
import { resize } from "./support/window.js";

const ARROWS = "Up: ↑, Left: ←, Down: ↓, Right: →";
const WASD = "Up: W, Left: A, Down: S, Right: D";
const IJKL = "Up: I, Left: J, Down: K, Right: L";

const GAMES = [
  { link: "?twists=fire", keys: [ARROWS, WASD], says: ["Eat apples", "Swipe or tap", "Hint"], omits: ["Player"] },
  { link: "?mode=versus&twists=fire", keys: [ARROWS, WASD], says: ["last snake"], omits: ["Hint", "practice"] },
  {
    link: "?mode=versus&players=3&twists=fire",
    keys: [ARROWS, WASD, IJKL],
    says: ["Player 3", "Swipe at the top", "Gamepad 3"],
    omits: ["Hint", "Swipe or tap"],
  },
];

for (const { link, keys, says, omits } of GAMES) {
  test(`${link} explains its twist, and Help has its own controls`, async ({ page, player }) => {
    await player.open(link);
    await expect(page.locator(".briefing")).toContainText("Fire");
    await player.click("Help");
    for (const words of [...says, "Fire"]) await expect(player.dialog).toContainText(words);
    for (const words of omits) await expect(player.dialog).not.toContainText(words);
    const pictures = await player.dialog.getByRole("img").evaluateAll((all) => all.map((it) => it.ariaLabel));
    expect(pictures).toEqual(keys);
  });
}

for (const [width, height] of [[1440, 900], [1024, 700], [390, 844], [640, 360]]) {
  test(`at ${width}×${height} the briefing is clear of the board, and goes at the start`, async ({ page, player }) => {
    await resize(page, { width, height });
    for (const link of ["?speed=manual&twists=crates,fire,phase&seed=5", "?mode=versus&twists=fire,phase"]) {
      await player.open(link);
      const [card, board] = [await page.locator(".briefing > div").boundingBox(), await player.board.boundingBox()];
      const isBeside = card.x + card.width <= board.x || card.x >= board.x + board.width;
      expect(isBeside || card.y + card.height <= board.y, link).toBe(true);
      await player.steer("up");
      await expect(page.locator(".briefing")).toBeHidden();
    }
  });
}
