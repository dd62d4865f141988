// The gallery of twists.

import { expect, test } from "./support/test.js";

const tiles = (page) => page.locator(".gallery li");
const briefing = (page) => page.getByRole("list", { name: "Twists" });

test.beforeEach(async ({ player }) => {
  await player.open("?speed=manual");
  await player.goTo("Twists");
});

test("one press plays a twist and explains it, and its tile keeps the best score", async ({ page, player }) => {
  await expect.poll(() => tiles(page).count()).toBeGreaterThanOrEqual(29);
  await expect(player.button(/^Statue/)).toContainText("New");
  await player.click(/^Statue/);
  await expect.poll(() => player.address()).toBe("?mode=classic&speed=manual&twists=statue");
  await expect(briefing(page)).toContainText("stone copy");
  const { score } = await player.finishWith(1);
  await player.click("Play again");
  await expect(briefing(page)).toHaveCount(0);
  await page.goBack();
  await expect(player.button(/^Statue/)).toContainText(`Best ${score}`);
  await expect(player.button(/^Statue/)).toBeFocused();
});

test("a mix survives a reload, and is shared and played", async ({ player }) => {
  await expect(player.button("Play mix")).toBeDisabled();
  await player.click("Mix Mines", "Mix Wrap", "Mix Big", "Mix Big");
  await player.reload();
  const rules = "?mode=classic&speed=manual&twists=wrap,mines";
  expect(new URL(await player.copyWith("Share")).search).toBe(rules);
  await player.click("Play mix");
  await expect.poll(() => player.address()).toBe(rules);
});

test("a senseless mix gives its reason, and no tile moves", async ({ page, player }) => {
  await player.click("Mix Zen");
  await player.button("Mix Gentle").scrollIntoViewIfNeeded();
  const place = await player.button("Mix Gentle").boundingBox();
  await player.click("Mix Gentle");
  await expect(page.getByRole("region", { name: "Your mix" })).toContainText("cannot be played");
  await expect(player.button("Play mix")).toBeDisabled();
  expect(await player.button("Mix Gentle").boundingBox()).toEqual(place);
  await player.click("Clear");
  await expect(player.button("Mix Zen")).toHaveAttribute("aria-pressed", "false");
});

/** The twists whose labels are not their names in links. */
const LABELS = { levels: "Speed-up", tally: "1-2-3", twin: "Flip" };

test("Surprise me opens a game that names its twists", async ({ page, player }) => {
  await player.click("Surprise me");
  await player.sees({ state: "ready" });
  const twists = new URLSearchParams(await player.address()).get("twists").split(",");
  expect(twists.length).toBeGreaterThan(1);
  await expect(briefing(page).locator("b")).toHaveText(twists.map((name) => LABELS[name] ?? name), { ignoreCase: true });
});

test("the demonstrations move, unless motion is reduced", async ({ page, player }) => {
  const frames = () => tiles(page).locator("i").evaluateAll((all) => all.map((it) => it.innerHTML));
  const still = await frames();
  await player.wait(500);
  expect(await frames()).toEqual(still);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.reload();
  await player.wait(500);
  expect((await frames()).filter((frame, tile) => frame === still[tile])).toEqual([]);
});

test("Custom shares its rules too", async ({ player }) => {
  await player.click("Back", "Custom", "Mill", /^Fire/);
  expect(await player.copyWith("Share")).toContain("?mode=classic&speed=manual&maze=mill&twists=fire");
});
