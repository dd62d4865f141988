// A second tab, opened in mid-game.

import { SMALL_GAME } from "./support/player.js";
import { expect, test } from "./support/test.js";

async function expectGames(player, games) {
  await player.open(SMALL_GAME);
  await player.sees({ state: "ready" });
  await player.goTo("Records");
  await expect(player.page.locator("dd").first()).toHaveText(String(games));
}

test.beforeEach(async ({ player, otherTab }) => {
  await player.open(SMALL_GAME);
  await player.eat(3);
  await otherTab.open(SMALL_GAME);
  await otherTab.sees({ ...(await player.look()), state: "paused" });
});

test("New game there leaves the first tab's run to be finished, and both count", async ({ player, otherTab }) => {
  await otherTab.click("New game");
  await otherTab.finishWith(1);
  await player.sees({ state: "playing", score: 4 });
  await player.crash();
  await expectGames(player, 2);
});

test("a run that the first tab finishes never comes back from the second", async ({ player, otherTab }) => {
  await player.crash();
  await expect(otherTab.page.getByRole("status")).toContainText("ended, in another tab");
  await otherTab.page.close({ runBeforeUnload: true });
  await expectGames(player, 1);
});

test("resuming there moves the run, and the first tab follows", async ({ player, otherTab }) => {
  await otherTab.click("Resume");
  await player.sees({ state: "paused" });
  await otherTab.eat();
  await player.sees({ ...(await otherTab.look()), state: "paused" });
  await player.click("Resume");
  await otherTab.sees({ state: "paused" });
  await player.crash();
  await expectGames(player, 1);
});

test("a hidden tab catches up when it is shown", async ({ player, otherTab }) => {
  const setHidden = (value) =>
    otherTab.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await setHidden(true);
  await player.eat();
  await otherTab.sees({ score: 4 });
  await setHidden(false);
  await otherTab.sees({ score: 5 });
});
