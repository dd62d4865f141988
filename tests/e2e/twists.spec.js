// What the twists put on the page. Their rules are tested natively.

import { readFileSync } from "node:fs";
import { routeToApple } from "./support/routes.js";
import { expect, test } from "./support/test.js";

const RECORDINGS = readFileSync("tests/fixtures/replays.txt", "utf8")
  .split("\n")
  .map((row) => row.split(" "))
  .filter(([rules]) => /twists=.*(statue|crates|tally),?/.test(rules) && rules.includes(","));

const manual = (twists) => `?twists=${twists}&size=10x10&speed=manual&seed=1`;

/** The cells that have this class, as [row, column]. */
const cellsWith = (page, name) =>
  page
    .locator(".cell")
    .evaluateAll(
      (cells, wanted) =>
        cells.flatMap((cell, at) =>
          cell.classList.contains(wanted) ? [[Math.floor(at / 10), at % 10]] : [],
        ),
      name,
    );

const artwork = (page) =>
  page
    .locator(".pieces > div")
    .evaluateAll((all) => all.map((easel) => easel.outerHTML).sort());

test("a lock is no apple until its key is taken", async ({ page, player }) => {
  await player.open(manual("keys"));
  const [locks, keys] = [await cellsWith(page, "lock"), await cellsWith(page, "key")];
  await player.sees({ apples: [] });
  await expect(page.locator(".pieces svg")).toBeVisible();
  await expect(page.locator(".fruit svg")).toBeVisible();
  await expect(page.locator(".fruit")).not.toContainText("🍎");

  await player.steer(...routeToApple({ ...(await player.look()), apples: keys, blocks: locks }));
  await player.sees({ apples: locks });
  await expect(page.locator(".pieces svg")).toHaveCount(0);
  await expect(player.announcement).toContainText("Unlocked.");
});

test("the end dialog names what killed the snake", async ({ page, player }) => {
  await player.open(manual("keys"));
  const [apples, blocks] = [await cellsWith(page, "lock"), await cellsWith(page, "key")];
  await player.steer(...routeToApple({ ...(await player.look()), apples, blocks }));
  await expect(player.dialog).toContainText("You hit a lock.");
});

test("a mirror has two heads, which go opposite ways", async ({ page, player }) => {
  await player.open(manual("mirror"));
  await player.steer("down");
  await player.sees({ step: 1 });
  expect(await cellsWith(page, "snake-head")).toEqual([
    [2, 3],
    [7, 6],
  ]);
  await expect(page.locator(".head")).toHaveCount(2);
});

test("of five numbered apples, one can be eaten", async ({ page, player }) => {
  await player.open(manual("tally"));
  await expect(page.locator(".fruit text")).toHaveText(["1", "2", "3", "4", "5"]);
  await expect(page.locator(".cell.apple")).toHaveCount(1);
});

test("night covers the board until the game is over", async ({ page, player }) => {
  await player.open(manual("night"));
  await expect(page.locator(".dark path")).toBeVisible();
  await player.crash();
  await expect(page.locator(".dark path")).toBeHidden();
});

test("zen goes on until the player finishes it", async ({ player }) => {
  await player.open("?twists=zen&maze=box&seed=1");
  await player.steer("right");
  await player.waitSteps(20);
  await player.sees({ state: "playing", step: 20 });
  await player.click("Pause", "Finish", "Finish game");
  await expect(player.dialog).toContainText("You chose to stop.");
});

for (const [rules, , steps, score, ...rest] of RECORDINGS) {
  test(`steps leave the same picture as a jump: ${rules}`, async ({ page, player }) => {
    await player.open(`#replay=${rest.at(-1)}`);
    await player.waitSteps(120);
    await player.click("Pause");
    const stepped = [await player.look(), await artwork(page)];
    expect(stepped[1]).not.toEqual([]);
    await player.click("Step back", "Step forward");
    await player.sees(stepped[0]);
    expect(await artwork(page)).toEqual(stepped[1]);

    await page.getByRole("slider").fill(steps);
    await player.sees({ step: Number(steps), score: Number(score) });
  });
}

test("the board names its twists", async ({ player }) => {
  await player.open("?twists=portal,wrap");
  await expect(player.board).toHaveAttribute("data-twists", "wrap portal");
});

test("a flying apple's arrow lies at the corner that it flies toward", async ({ page, player }) => {
  await player.open("?size=10x10&speed=manual&twists=flying,zen&seed=1");
  const seen = new Set();
  for (let flights = 0; flights < 20; flights += 1) {
    const [before] = (await player.look()).apples;
    await player.steer("up", "up");
    const { apples, score } = await player.look();
    if (score > 1) break;
    const way = [Math.sign(apples[0][0] - before[0]), Math.sign(apples[0][1] - before[1])];
    const [arrow, fruit] = [await page.locator(".fruit .aimed").boundingBox(), await page.locator(".fruit").boundingBox()];
    const down = arrow.y + arrow.height / 2 - (fruit.y + fruit.height / 2);
    const across = arrow.x + arrow.width / 2 - (fruit.x + fruit.width / 2);
    expect([Math.sign(down), Math.sign(across)]).toEqual(way);
    seen.add(String(way));
  }
  expect(seen.size).toBeGreaterThan(1);
});
