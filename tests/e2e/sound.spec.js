// Sounds, and muting them.

import { SMALL_GAME } from "./support/player.js";
import { expect, test } from "./support/test.js";

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.notes = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes.push(this.frequency.value);
      start.call(this, when);
    };
  }),
);

/** The pitches played since the last call. */
const hear = (page) => page.evaluate(() => window.notes.splice(0));

test("eating and crashing each have a sound, and a plain step has none", async ({ page, player }) => {
  await player.open(SMALL_GAME);
  await player.steer("down");
  expect(await hear(page)).toEqual([]);
  await player.steer("right");
  const eating = await hear(page);
  await player.crash();
  const crashing = await hear(page);
  expect(eating).not.toEqual([]);
  expect(crashing).not.toEqual([]);
  expect(crashing).not.toEqual(eating);
});

test("M mutes, and that is remembered", async ({ page, player }) => {
  await player.open(SMALL_GAME);
  await player.press("m");
  await player.reload();
  await expect(player.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await player.eat();
  expect(await hear(page)).toEqual([]);

  await player.click("Mute");
  await player.eat();
  expect(await hear(page)).not.toEqual([]);
});

test("the notes rise along a streak of apples", async ({ page, player }) => {
  await player.open(SMALL_GAME);
  const firstNotes = [];
  for (let apple = 0; apple < 3; apple += 1) {
    await player.eat();
    firstNotes.push((await hear(page))[0]);
  }
  expect(firstNotes[1]).toBeGreaterThan(firstNotes[0]);
  expect(firstNotes[2]).toBeGreaterThan(firstNotes[1]);
});

test("the countdown of a match is heard", async ({ page, player }) => {
  await player.open("?mode=versus&seed=1");
  await player.click("Start");
  await expect(page.locator(".beat")).toHaveText("3");
  await hear(page);
  await player.wait(700);
  expect(await hear(page)).toHaveLength(1);
  await player.sees({ step: 0 });
});
