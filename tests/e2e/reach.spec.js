// No control is cut, covered or off screen, on any screen of a desktop or a phone.

import { findFaults } from "./support/controls.js";
import { PHONE } from "./support/fingers.js";
import { SMALL_GAME } from "./support/player.js";
import { solution } from "./support/quest.js";
import { expect, test } from "./support/test.js";

const DEVICES = {
  "a desktop": { viewport: { width: 1440, height: 900 } },
  "a phone held upright": { ...PHONE, viewport: { width: 390, height: 844 } },
  "a phone on its side": { ...PHONE, viewport: { width: 640, height: 360 } },
};

const GAMES = ["", "?daily=today", "?quest=39", "?mode=arena", "?mode=versus&rivals=3&twists=fire,levels"];
const SCREENS = [/^Quest/, /^Daily/, /^Versus/, /^Twists/, /^Online/, "Wardrobe", "Feats", "Records", "Custom", "Settings", "Editor"];

for (const [device, options] of Object.entries(DEVICES)) {
  test.describe(`on ${device}`, () => {
    test.use(options);

    test("every control is whole and in reach", async ({ page, player }) => {
      test.slow();
      const check = async (place) => expect.soft(await page.evaluate(findFaults), `${place}`).toEqual([]);
      for (const link of GAMES) {
        await player.open(link);
        await check(link || "the first screen");
      }
      await player.open(SMALL_GAME);
      await player.click("Help");
      await check("Help");
      await player.click("Close");
      await player.eat();
      await player.press("p");
      await check("a pause");
      await player.click("Menu");
      await check("the menu");
      await player.click("Discard");
      await check("a question");
      await player.click("Cancel", "Play", "Resume");
      await player.crash();
      await check("the end of a game");
      await player.click("Leave");
      for (const screen of SCREENS) {
        await player.click(screen);
        await check(screen);
        await player.click("Back");
      }
      await player.click("Editor", "My levels");
      await check("My levels");
      await player.click("Back", "Back", "Records", "Replay");
      await check("a replay");

      await player.open("?quest=17");
      await player.steer(...solution(17));
      await player.dialog.waitFor();
      await check("a level that is won");
      await player.open("?mode=versus&speed=manual&seed=1");
      while (!(await player.dialog.isVisible())) {
        await player.steer("up");
        await player.takeABreath();
      }
      await check("the end of a match");
    });
  });
}

test("a control that is cut, covered or off screen is noticed", async ({ page, player }) => {
  await player.open();
  await page.addStyleTag({
    content: `
      .dragon-snake [title="Menu"] { translate: -100vw }
      .dragon-snake [title="Help"] { translate: -1em }
      .dragon-snake .play .controls > .primary { width: 1em }`,
  });
  expect(await page.evaluate(findFaults)).toEqual(["Menu is off screen", "Full screen is covered", "Start is cut"]);
});
