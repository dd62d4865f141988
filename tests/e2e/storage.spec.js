// Nothing is lost to a second tab, a full disk or damaged data.

import { SMALL_GAME } from "./support/player.js";
import { fillStorage } from "./support/storage.js";
import { expect, test } from "./support/test.js";

const bestRuns = (player) => player.page.getByRole("listitem").locator("b");

test("two tabs never overwrite each other's records", async ({ player, otherTab }) => {
  await player.open(SMALL_GAME);
  await otherTab.open(SMALL_GAME);
  await otherTab.steer("down");
  await player.finishWith(3);
  await expect(otherTab.topScore).toHaveText("4");
  await otherTab.finishWith(1);
  await expect(otherTab.dialog).not.toContainText("New record");

  await player.click("Leave", "Records");
  await expect(bestRuns(player)).toHaveText(["4", "2"]);
});

test("a setting changed in one tab reaches the other", async ({ player, otherTab }) => {
  await player.open();
  await otherTab.open();
  await player.press("m");
  await expect(otherTab.button("Mute")).toHaveAttribute("aria-pressed", "true");
});

test("when storage is full, old replays go before any score", async ({ page, player }) => {
  await player.open(SMALL_GAME);
  for (const apples of [1, 2, 3]) {
    await player.finishWith(apples);
    await player.wait(1000);
    await player.click("Play again");
  }
  await fillStorage(page);
  await player.finishWith(4);
  await expect(page.locator(".notices")).toContainText("old replays were removed");

  await player.reload();
  await expect(player.topScore).toHaveText("5");
  await player.goTo("Records");
  await expect(bestRuns(player)).toContainText(["4", "3", "2"]);
  await expect(page.getByRole("listitem").last().getByRole("button")).toHaveText(["Remove"]);
});

test("with no room at all it plays on, and says that records will not be kept", async ({ page, player }) => {
  await player.open(SMALL_GAME);
  await fillStorage(page);
  await player.eat(2);
  await expect(player.alerts).toContainText("records will not be kept");
  await expect(player.topScore).toHaveText("3");
});

const FLAWS = {
  "is damaged": (text) => text.slice(0, -5),
  "is from a newer version": (text) => JSON.stringify({ ...JSON.parse(text), version: 99 }),
};
for (const [flaw, spoil] of Object.entries(FLAWS)) {
  test(`data that ${flaw} is reported and kept, and the game plays`, async ({ page, player }) => {
    await player.open(SMALL_GAME);
    await player.press("m");
    await player.eat();
    // The game saves as it closes, so the harm is done from another page of the origin.
    await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
    await page.goto("blank");
    const entries = Object.entries(await player.stored());
    const spoilt = Object.fromEntries(entries.map(([key, text]) => [key, spoil(text)]));
    expect(entries).toHaveLength(5);
    await page.evaluate((values) => void Object.assign(localStorage, values), spoilt);

    await player.open(SMALL_GAME);
    await expect(player.alerts).toContainText(flaw);
    await player.press("m");
    await player.finishWith(2);
    await player.reload();
    await expect(player.topScore).toHaveText("3");
    expect(await player.stored()).toMatchObject(spoilt);
  });
}
