// The editor: drawing, trying, sharing, and levels as text.

import { readFileSync } from "node:fs";
import { Fingers } from "./support/fingers.js";
import { Player } from "./support/player.js";
import { expect, test } from "./support/test.js";

const TITLE = `<img src=x onerror="alert(1)">`;
const TEXT = "Dragon Snake level 1\ntitle: Größe\ngoal: eat 1\nA: person right 2\n.....\n.A.@.\n.....\n.....\n.....\n";

/** The middle of a cell of a new level, which is 15 by 15 with its snake's head at [7, 4]. */
async function pointOf(page, [row, col]) {
  const { x, y, width } = await page.getByRole("application", { name: "Drawing" }).boundingBox();
  return { x: x + ((col + 0.5) * width) / 15, y: y + ((row + 0.5) * width) / 15 };
}

async function drag(page, from, to = from) {
  const [start, end] = [await pointOf(page, from), await pointOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
}

test.beforeEach(async ({ player }) => {
  await player.open();
  await player.goTo("Editor");
  await player.takeABreath();
});

test("on a phone the drawing takes the whole width", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const drawing = page.getByRole("application", { name: "Drawing" });
  await expect.poll(async () => (await drawing.boundingBox()).width).toBeGreaterThan(360);
});

test("a level is drawn, won, shared and played in a fresh profile", async ({ browser, page, player }) => {
  await player.click("Line", "Top–bottom");
  await drag(page, [6, 5], [6, 7]);
  await player.click("No mirror", "Apple");
  await drag(page, [7, 7]);
  await player.click("Manual");
  await page.getByLabel("To eat").fill("1");
  await page.getByLabel("Title").fill(TITLE);
  await expect(player.button("Share")).toBeDisabled();

  await player.click("Try");
  await player.steer("right", "right", "right");
  await expect(player.dialog).toContainText("ready to share");
  await player.takeABreath();
  await player.click("Edit");
  await player.takeABreath();
  const link = await player.copyWith("Share");
  expect(link).toContain("#replay=");

  const friend = new Player(await browser.newPage());
  await friend.open(link);
  await expect(friend.title).toHaveText(TITLE);
  const blocks = [6, 8].flatMap((row) => [5, 6, 7].map((col) => [row, col]));
  await friend.sees({ state: "ready", head: [7, 4], apples: [[7, 7]], blocks });
  expect((await friend.look()).ghost).toHaveLength(3);
  await friend.steer("right", "right", "right");
  await expect(friend.dialog).toContainText("A draw with the ghost");
  await expect(friend.page.locator("img")).toHaveCount(0);
  await friend.page.close();
});

test("the keyboard draws, undoes and is told what is wrong", async ({ page, player }) => {
  await player.click("Apple");
  await drag(page, [1, 1]);
  await player.click("Block");
  await drag(page, [0, 0]);
  await player.press("r", "Space", "ArrowRight", "Escape", "ArrowLeft");
  await player.press("Space", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown", "Space");
  await expect(page.locator(".flaw")).toBeVisible();
  await player.click("Try");
  await expect(player.alerts).toContainText("This apple is walled in.");
  await player.press("Control+z");
  await player.reload();
  await player.click("Try");
  await player.sees({ state: "ready", blocks: [[0, 0]], apples: [[1, 1]] });
  await page.goBack();
  await expect(player.title).toHaveText("Editor");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("a finger paints", async ({ page, player }) => {
    const [from, to] = [await pointOf(page, [1, 1]), await pointOf(page, [4, 1])];
    await (await Fingers.on(page)).swipe(from, [0, to.y - from.y]);
    await player.click("Try");
    await player.sees({ blocks: [1, 2, 3, 4].map((row) => [row, 1]) });
  });
});

test("a level comes in by file or by paste, goes out as a file, and is deleted", async ({ page, player }) => {
  await player.click("My levels");
  await page.getByLabel("A level's text").fill(TEXT.replace("@", "?"));
  await player.click("Import the text");
  await expect(player.alerts).toContainText("Line 6, column 4");
  const pick = (buffer) => page.locator("[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await pick(Buffer.alloc(1_000_000, "."));
  await expect(player.alerts).toContainText("at most 64 KB");

  await pick(Buffer.from(`\ufeff${TEXT.replaceAll("\n", " \r\n")}`, "utf16le"));
  await expect(page.getByLabel("Title")).toHaveValue("Größe");
  const [download] = await Promise.all([page.waitForEvent("download"), player.click("Export a file")]);
  expect(readFileSync(await download.path(), "utf8")).toContain(". A . @ .");

  await player.takeABreath();
  await player.click("My levels", "Delete");
  await player.takeABreath();
  await player.click("Delete level");
  await expect(page.locator(".sketches")).toHaveCount(0);
});
