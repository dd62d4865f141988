// A challenge with a name, there and back, and the table of friends.

import AxeBuilder from "@axe-core/playwright";
import { Player, SMALL_GAME } from "./support/player.js";
import { expect, test, TODAY } from "./support/test.js";

/** This one has walls to run into. */
const DAILY = `?daily=${TODAY}`;
/** Three apples in the game `?daily=2026-01-15`. */
const DAILY_RUN = "Bxo0DySBJKrtRX46Kv1sDEkkAXOq2i";

const linkIn = (message) => message.split("\n").at(-1);
const nameField = (player) => player.page.getByRole("textbox", { name: "Your name" });
const banner = (player) => player.page.getByRole("region", { name: "Challenge" });
const rows = (player) => player.page.locator(".friends-table li");

/** Somebody else, whose browser has nothing stored. */
const withFriend = test.extend({
  friend: async ({ browser, baseURL, viewport }, use) => {
    const context = await browser.newContext({ baseURL, viewport, reducedMotion: "reduce", serviceWorkers: "block" });
    await context.clock.install({ time: `${TODAY}T11:00Z` });
    await context.clock.pauseAt(`${TODAY}T12:00Z`);
    await use(new Player(await context.newPage()));
    await context.close();
  },
});

async function crashDaily(player, way) {
  await player.steer(way);
  await player.waitSteps(25);
  await player.takeABreath();
}

withFriend("a challenge goes to a fresh profile and comes back", async ({ player, friend }) => {
  await player.open(SMALL_GAME);
  const first = await player.finishWith(1);
  await player.takeABreath();
  await expect(nameField(player)).toBeHidden();
  expect(await player.copyWith("Share")).toMatch(/^http\S+#replay=[\w-]+$/);
  await nameField(player).pressSequentially("Ann Rose");
  await expect(player.dialog).toContainText("Share again");
  await player.takeABreath();
  await player.click("Share");
  const copied = () => player.page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toMatch(/^🐲 I scored \d+ .*\nhttp\S+&by=Ann%20Rose$/);
  await expect(player.dialog).not.toContainText("Share again");

  await friend.open(linkIn(await copied()));
  await expect(banner(friend)).toContainText(`Ann Rose challenges you! Score to beat ${first.score}`);
  await friend.click("Race");
  await friend.eat(1);
  await friend.reload();
  await friend.press("Space");
  await expect(friend.caption).toContainText("Ann Rose");
  const second = await friend.finishWith(3);
  await expect(friend.dialog.getByRole("heading", { level: 2 })).toHaveText("You beat Ann Rose!");
  expect(await friend.dialog.getByRole("button").count()).toBeLessThanOrEqual(6);
  await nameField(friend).fill("Bo");
  await friend.takeABreath();
  const answer = await friend.copyWith("Send it back");
  expect(answer).toContain(`I beat you ${second.score} to ${first.score}`);

  await player.open(linkIn(answer));
  await expect(banner(player)).toContainText(`Bo challenges you! Score to beat ${second.score}`);
  await player.click("Race");
  await player.crash();
  await expect(player.dialog.getByRole("heading", { level: 2 })).toHaveText("Bo wins");
  await expect(player.button("Send it back")).toBeVisible();
  await expect(nameField(player)).toBeHidden();
});

test("a name stays text, and Settings changes and removes it", async ({ player }) => {
  const shareAs = async (name) => {
    await player.goTo("Settings");
    await nameField(player).fill(name);
    await player.open(SMALL_GAME);
    await player.finishWith(1);
    await player.takeABreath();
    return linkIn(await player.copyWith("Share"));
  };
  await player.open();
  const link = await shareAs("<img src=x>\u202E and a good deal more");
  await player.open(link);
  await expect(banner(player)).toContainText("This is your own game.");
  expect(await shareAs("")).not.toContain("by=");
  await player.open(link);
  await expect(banner(player)).toContainText("<img src=x> and a go challenges you!");
});

withFriend("links to a daily game build its table", async ({ page, player, friend }) => {
  await friend.open();
  await friend.goTo("Settings");
  await nameField(friend).fill("Ann");
  await friend.open(DAILY);
  await crashDaily(friend, "right");
  const link = linkIn(await friend.copyWith("Copy result"));
  for (const each of [link, link.replace("&by=Ann", "&by=Bo"), link]) await player.open(each);
  await player.click("Race");
  await crashDaily(player, "up");
  await expect(rows(player)).toHaveCount(3);
  expect(await player.dialog.getByRole("button").count()).toBeLessThanOrEqual(6);

  await player.click("Leave", /^Daily/);
  await expect(rows(player).filter({ hasText: "You" })).toBeVisible();
  await player.click("Remove Ann", "Remove");
  await player.reload();
  await expect(rows(player)).toHaveCount(2);
  await page.getByRole("group", { name: "Bo", exact: true }).getByRole("button", { name: "Race" }).click();
  await expect(player.caption).toContainText("Tied with Bo");
});

test("with text at 200% on a phone, a challenge leaves room for the board", async ({ page, player }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.open(`#replay=${DAILY_RUN}&by=${"W".repeat(20)}`);
  await page.addStyleTag({ content: "html { font-size: 32px }" });
  expect((await banner(player).boundingBox()).height).toBeLessThan(640 / 4);
});

for (const theme of ["Dark", "Light", "LCD", "High contrast"]) {
  test(`the widest name fits a small phone and can be read in ${theme}`, async ({ page, player }) => {
    const check = async (part) => {
      const { violations } = await new AxeBuilder({ page }).include(part).setLegacyMode().analyze();
      expect(violations.flatMap(({ nodes }) => nodes.map((node) => node.failureSummary))).toEqual([]);
      const fits = (it) => it.scrollWidth <= it.clientWidth && it.getBoundingClientRect().right <= innerWidth;
      expect(await page.locator(part).evaluate(fits), part).toBe(true);
    };
    await page.setViewportSize({ width: 320, height: 568 });
    await player.open();
    await player.changeSetting(theme);
    await player.open(`#replay=${DAILY_RUN}&by=${"W".repeat(20)}`);
    await player.click("Race");
    await crashDaily(player, "up");
    // axe waits on timers.
    await page.clock.resume();
    await check("dialog");
    await player.click("Leave", /^Daily/);
    await check(".friends");
    await expect(page.locator(".friends summary small")).toBeVisible();
  });
}
