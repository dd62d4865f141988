// The editor: drawing, trying, sharing, and levels as text.

import { readFileSync } from "node:fs";
import { drag, drawingOf, storedBlocks, storedText } from "./support/drawing.js";
import { Player } from "./support/player.js";
import { fillStorage } from "./support/storage.js";
import { expect, test } from "./support/test.js";
import { resize } from "./support/window.js";

const TITLE = `<img src=x onerror="alert(1)">`;
const TEXT = "Dragon Snake level 1\ntitle: Größe\ngoal: eat 1\nA: person right 2\n.....\n.A.@.\n.....\n.....\n.....\n";

const pick = (page, buffer) => page.locator("[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });

async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

test.beforeEach(async ({ player }) => {
  await player.open();
  await player.goTo("Editor");
  await player.takeABreath();
});

test("on a phone the drawing takes the whole width", async ({ page }) => {
  await resize(page, { width: 390, height: 844 });
  const drawing = page.getByRole("application", { name: "Drawing" });
  await expect.poll(async () => (await drawing.boundingBox()).width).toBeGreaterThan(360);
});

test("a level is drawn, won, shared and played in a fresh profile", async ({ browser, page, player }) => {
  await player.click("Line", "Top–bottom");
  await drag(page, [6, 5], [6, 7]);
  await player.click("No mirror", "Apple");
  await drag(page, [7, 7]);
  await player.click("Step by step");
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

test("the word that a link was copied gives way to a flaw, and to time", async ({ page, player }) => {
  await player.click("Exit");
  await drag(page, [7, 5]);
  await player.click("Step by step", "Try");
  await player.steer("right");
  await player.takeABreath();
  await player.click("Edit");
  await player.takeABreath();
  await player.copyWith("Share");
  await player.wait(6000);
  await expect(page.getByText("Link copied.")).toHaveCount(0);
  await player.copyWith("Share");
  await drag(page, [7, 5], [7, 5], { button: "right" });
  await expect(page.getByText("Draw an exit, or pick another goal.")).toBeVisible();
  await expect(page.getByText("Link copied.")).toHaveCount(0);
});

test("a size is typed, and what it cuts off comes back after a reload", async ({ page, player }) => {
  const rows = page.getByLabel("Rows");
  await drag(page, [14, 2]);
  await rows.fill("１２");
  await expect(page.getByText("Make the board bigger to get it back.")).toBeVisible();
  expect(await storedBlocks(page)).toEqual([]);
  await player.reload();
  await expect(rows).toHaveValue("12");
  await player.click("Rows: more", "Rows: more", "Rows: more");
  expect(await storedBlocks(page)).toEqual([[14, 2]]);

  await page.getByLabel("Seed").fill("x");
  await rows.fill("");
  await rows.pressSequentially("200");
  await expect(player.alerts).toHaveText(["Type a whole number from 5 to 64."]);
  await player.press("Enter");
  await expect(rows).toHaveValue("64");
  // Sizes that follow each other are one change.
  await player.press("Control+z");
  await expect(rows).toHaveValue("12");
  await expect(player.alerts).toHaveCount(0);
});

test("the apples that are promised are the apples on the board", async ({ page, player }) => {
  await player.click("Apple");
  await drag(page, [1, 1], [1, 2]);
  await page.getByLabel("On the board").fill("3");
  await expect(page.getByText("at least 3 on the board. The ones that you draw count too.")).toBeVisible();
  await player.click("Try");
  await expect.poll(async () => (await player.look()).apples.length).toBe(3);
});

test("a level that does not fit in storage is named, offered as text, and saved later", async ({ page, player }) => {
  await fillStorage(page);
  await page.getByLabel("Title").fill("Змейка 2");
  await drag(page, [1, 1]);
  await expect(player.alerts).toContainText("Your level “Змейка 2” is not saved");
  const rescue = page.getByRole("group", { name: "Not saved!" });
  const file = await download(page, rescue.getByRole("button", { name: "Export a file" }));
  expect(file).toEqual({ name: "Змейка-2.txt", text: expect.stringContaining(". # .") });

  const refuse = async (question) => {
    expect(question.type()).toBe("beforeunload");
    await question.dismiss();
  };
  await Promise.all([page.waitForEvent("dialog").then(refuse), page.evaluate(() => location.reload())]);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await player.click("Back");
  await player.reload();
  expect(await storedBlocks(page)).toEqual([[1, 1]]);
});

test("a file that is empty or in another encoding is refused, and one that holds U+FFFD is not", async ({ page, player }) => {
  await player.click("My levels");
  for (const buffer of [Buffer.from(TEXT, "latin1"), Buffer.from(TEXT, "utf16le")]) {
    await pick(page, buffer);
    await expect(player.alerts).toContainText("not UTF-8");
    await player.takeABreath();
    await player.click("Dismiss");
  }
  await pick(page, Buffer.alloc(0));
  await expect(player.alerts).toHaveText("This file is empty.");
  expect(await storedText(page)).toBe("");
  await pick(page, Buffer.from(TEXT.replace("ö", "\ufffd")));
  await expect(page.getByLabel("Title")).toHaveValue("Gr\ufffdße");
  await page.goBack();
  await expect(player.title).toHaveText("My levels");
});

test("an exported level and a backup each have a type", async ({ page, player }) => {
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    window.types = [];
    URL.createObjectURL = (blob) => window.types.push(blob.type) && create(blob);
  });
  await download(page, player.button("Export a file"));
  await player.click("Back", "Records");
  await download(page, player.button(/^Export/));
  expect(await page.evaluate(() => window.types)).toEqual(["text/plain;charset=utf-8", "application/json"]);
  await pick(page, Buffer.from('{"title":"Café"}', "latin1"));
  await expect(player.alerts).toContainText("not UTF-8");
});

test("a level comes in by file or by paste, goes out as a file, and is deleted", async ({ page, player }) => {
  await player.click("My levels");
  await page.getByLabel("A level's text").fill(TEXT.replace("@", "?"));
  await player.click("Import the text");
  await expect(player.alerts).toContainText("Line 6, column 4");
  await pick(page, Buffer.alloc(1_000_000, "."));
  await expect(player.alerts).toContainText("at most 64 KB");

  await pick(page, Buffer.from(`\ufeff${TEXT.replaceAll("\n", " \r\n")}`, "utf16le"));
  await expect(page.getByLabel("Title")).toHaveValue("Größe");
  await expect(drawingOf(page)).toBeFocused();
  expect((await download(page, player.button("Export a file"))).text).toContain(". A . @ .");

  await player.takeABreath();
  await player.click("My levels", "Delete");
  await player.takeABreath();
  await player.click("Delete level");
  await expect(page.locator(".sketches")).toHaveCount(0);
});
