// The browser's Back, Forward and reload.

import { SMALL_GAME } from "./support/player.js";
import { expect, test } from "./support/test.js";

for (const screen of ["Twists", "Custom", "Records", "Settings"]) {
  test(`Back, Forward and reload work on ${screen}`, async ({ page, player }) => {
    await player.open(SMALL_GAME);
    await player.eat();
    const board = await player.look();
    await player.goTo(screen);
    for (const [move, title] of [
      ["reload", screen],
      ["goBack", "Dragon Snake"],
      ["reload", "Dragon Snake"],
      ["goBack", "Classic"],
      ["goForward", "Dragon Snake"],
      ["goForward", screen],
    ]) {
      await page[move]();
      await expect(player.title, `after ${move}`).toHaveText(title);
      await player.sees({ ...board, state: "paused" });
    }
  });
}

test("they work on help", async ({ page, player }) => {
  await player.open();
  await player.click("Help");
  await page.reload();
  await expect(player.dialog).toContainText("How to play");
  await page.goBack();
  await expect(player.dialog).toBeHidden();
  await page.goForward();
  await expect(player.dialog).toContainText("How to play");
});

test("a Custom draft survives them", async ({ page, player }) => {
  await player.open();
  await player.goTo("Custom");
  await page.getByRole("slider", { name: "Columns" }).fill("21");
  await player.click("Mill");
  await page.goBack();
  await expect(player.title).toHaveText("Dragon Snake");
  await page.goForward();
  await page.reload();
  await player.click("Play");
  await expect.poll(() => player.address()).toBe("?mode=classic&size=21x15&maze=mill");
});

test("after the game's own Back, the browser's leaves the site", async ({ page, player }) => {
  await player.open();
  await player.click("Menu", "Settings", "Back", "Records", "Back", "Back");
  await expect.poll(() => page.evaluate(() => window.navigation.currentEntry.index)).toBe(0);
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("a replay from the records closes to the records", async ({ page, player }) => {
  await player.open(SMALL_GAME);
  await player.finishWith(1);
  await player.click("Leave", "Records");
  for (const close of [() => player.click("Close replay"), () => page.goBack()]) {
    await player.click("Replay");
    await player.reload();
    await expect(player.caption).toContainText("Replay");
    await close();
    await expect(player.title).toHaveText("Records");
    await expect.poll(() => player.address()).not.toContain("replay");
  }
});

test("a reload keeps the ghost of a race that has not begun", async ({ player }) => {
  await player.open(SMALL_GAME);
  await player.finishWith(1);
  await player.click("Race your best");
  await player.reload();
  await player.sees({ state: "ready", ghost: [[3, 3]] });
});

test("in a frame, the game adds nothing to its host's history", async ({ page }) => {
  await page.route("**/host", (route) =>
    route.fulfill({ contentType: "text/html", body: '<iframe src="./" width=600 height=500></iframe>' }),
  );
  await page.goto("host");
  const entries = await page.evaluate(() => history.length);
  const game = page.frameLocator("iframe");
  for (const name of ["Menu", "Settings"]) await game.getByRole("button", { name }).click();
  await expect(game.getByRole("heading", { level: 1 })).toHaveText("Settings");
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("a key held on a slider does not flood the history", async ({ page, player }) => {
  await player.open();
  await player.goTo("Custom");
  await page.getByText("Advanced").click();
  await page.getByRole("slider", { name: "Step delay" }).focus();
  await page.evaluate(() => {
    window.writes = 0;
    window.navigation.onnavigate = () => void (window.writes += 1);
  });
  for (let repeats = 0; repeats < 30; repeats += 1) await page.keyboard.down("ArrowRight");
  await page.keyboard.up("ArrowRight");
  expect(await page.evaluate(() => window.writes)).toBe(2);
  await page.reload();
  await page.getByText("Advanced").click();
  await expect(page.getByRole("slider", { name: "Step delay" })).toHaveValue("180");
});

test("the address recovers after the browser has ignored a step back", async ({ page, player }) => {
  await player.open();
  await player.goTo("Settings");
  await page.evaluate(() => {
    history.go = () => delete history.go;
  });
  await player.click("Back");
  await player.wait(3000);
  await player.click(/^Arcade/);
  await expect.poll(() => player.address()).toBe("?mode=arcade");
});
