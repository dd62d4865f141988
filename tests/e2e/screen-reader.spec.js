// Playing by ear.

import { OPPOSITE } from "./support/routes.js";
import { expect, test } from "./support/test.js";

/** Reads words such as "Apple 3 up, 2 left. Facing right, wall in 5. Blocked down." */
function understand(words) {
  const [, facing, distance] = words.match(/Facing (\w+), \w+ in (\d+)/);
  const all = (pattern) => [...words.matchAll(pattern)].map(([, way]) => way);
  const unsafe = [OPPOSITE[facing], ...all(/Blocked (\w+)/g), ...(distance === "1" ? [facing] : [])];
  const ways = [...all(/\d+ (up|down|left|right)/g), ...Object.keys(OPPOSITE)];
  return { facing, distance: Number(distance), advice: ways.find((way) => !unsafe.includes(way)) };
}

test("a whole Manual game is played from the announcements alone", async ({ player }) => {
  await player.open("?size=7x7&speed=manual&seed=1");
  let words = await player.announcement.textContent();
  const move = async (way) => {
    await player.steer(way);
    // A live region speaks only when its text changes.
    await expect(player.announcement).not.toHaveText(words);
    words = await player.announcement.textContent();
  };

  while (!words.startsWith("Score 6.")) await move(understand(words).advice);
  const { facing, distance } = understand(words);
  for (let steps = 0; steps < distance; steps += 1) await move(facing);
  expect(words).toMatch(/^You hit the wall\. Score \d+\.$/);
  await expect(player.dialog).toHaveAccessibleName("Game over");
});

test("timed play is silent until something matters", async ({ player }) => {
  await player.open("?seed=1");
  await player.steer("right");
  await player.waitSteps(2);
  await expect(player.announcement).toBeEmpty();
  await player.press("p");
  await expect(player.announcement).toHaveText("Paused, facing right.");
  await player.press("p");
  await player.waitSteps(3);
  await expect(player.announcement).toHaveText("You hit the wall. Score 1.");
});

test("the grid is one picture, not hundreds of cells", async ({ player }) => {
  await player.open();
  expect((await player.stage.ariaSnapshot()).split("\n")).toEqual([
    expect.stringContaining("application"),
    expect.stringContaining('img "A board of 15 by 15 cells"'),
  ]);
});
