// axe's default rules, on every screen in every theme.

import AxeBuilder from "@axe-core/playwright";
import { SMALL_GAME } from "./support/player.js";
import { solution } from "./support/quest.js";
import { expect, test } from "./support/test.js";

async function audit(page, screen) {
  // The default mode opens a second page for each audit, which only frames need.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`),
  );
  expect.soft(found, screen).toEqual([]);
}

for (const theme of ["Dark", "Light", "LCD", "High contrast"]) {
  test(`no screen has a violation in ${theme}`, async ({ page, player }) => {
    test.slow();
    // axe waits on timers.
    await page.clock.resume();
    await player.open();
    await player.changeSetting(theme);
    await audit(page, "the first screen");
    await player.open(`${SMALL_GAME}&twists=levels&apples=none`);
    await player.goTo("Settings");
    await player.click(/^On-screen pad/);
    await page.getByText("Advanced").click();
    await audit(page, "the settings, with a notice");
    await player.click("Back", "Wardrobe", /^Frost/);
    await audit(page, "the wardrobe");
    await player.click("Back", "Feats");
    await audit(page, "the feats");
    await player.click("Back", /^Daily/);
    await audit(page, "the calendar");
    await player.click("Back", /^Twists/, "Mix Mines");
    await audit(page, "the gallery");
    await player.click("Back", "Custom", "Box", /^Wrap/);
    await audit(page, "Custom, with a refusal");

    await player.click("Back", "Play", "3D");
    await audit(page, "the start, in 3D");
    await player.click("3D", "Help");
    await audit(page, "help");
    await player.click("Close");
    await player.eat();
    await player.click("Menu", "Discard");
    await audit(page, "a question");
    await player.click("Cancel");
    await audit(page, "the menu, with an unfinished game");
    await player.click("Play", "Resume");
    await player.crash();
    await audit(page, "the end");

    await player.click("Leave", "Records");
    await audit(page, "the records");
    await player.click("Replay");
    await player.steer("left");
    await audit(page, "a replay");
    await player.open(await player.address().then((address) => address.slice(address.indexOf("#"))));
    await player.steer("left");
    await audit(page, "a challenge");
    await player.open("?daily=2026-03-14");
    await audit(page, "a daily game's card");
    await player.steer("right");
    await player.dialog.waitFor();
    await audit(page, "the end of a daily game");

    await player.open("?mode=versus&seed=1");
    await player.click("Menu", /^Versus/, "Step by step", "Zen");
    await audit(page, "Versus, with a refusal");
    await player.click("Play");
    await audit(page, "the start of a match");
    await player.steer(...Array(4).fill("up"));
    await audit(page, "the end of a round");
    await player.steer(...Array(10).fill("up"));
    await audit(page, "the end of a match");
  });

  test(`neither the quest nor the editor has a violation in ${theme}`, async ({ page, player }) => {
    test.slow();
    await page.clock.resume();
    await player.open("?quest=17");
    await player.changeSetting(theme);
    await audit(page, "the start of a level");
    await player.steer(...solution(17));
    await audit(page, "a level that is won");
    await player.click("Map");
    await audit(page, "the map");
    await player.click("Back", "Menu", "Editor", "Snake 1", "Reach the exit");
    await audit(page, "the editor, with a flaw");
    await player.click("My levels");
    await audit(page, "My levels");
  });
}
