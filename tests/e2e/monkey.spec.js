// Random input through every screen: no panic, no error and no dead end.
//
// A long run: MONKEY_SEED=7 MONKEY_ACTIONS=5000 npx playwright test monkey

import { Monkey } from "./support/monkey.js";
import { expect, test } from "./support/test.js";

const SEED = Number(process.env.MONKEY_SEED || 1);
const ACTIONS = Number(process.env.MONKEY_ACTIONS || 350);
const ACTIONS_PER_ROUND = 25;

/** Each round starts at the next of these, since chance alone seldom gets to them. */
const STARTS = [
  (player) => player.click("3D"),
  (player) => player.goTo(/^Versus/),
  (player) => player.click("Menu", /^Versus/, /^Three rivals/),
  (player) => player.goTo("Editor"),
  (player) => player.click("Menu", "Editor", "Try"),
  (player) => player.goTo(/^Quest/),
  (player) => player.open("?quest=17"),
  (player) => player.goTo("Custom"),
  (player) => player.waitSteps(20),
  (player) => player.goTo("Settings"),
  (player) => player.goTo("Records"),
  (player) => player.goTo("Twists"),
  (player) => player.goTo("Watch"),
  (player) => player.goTo(/^Daily/),
  (player) => player.goTo("Wardrobe"),
  (player) => player.goTo("Feats"),
  (player) => player.open("?daily=today"),
];

test.use({ hasTouch: true, viewport: { width: 480, height: 600 } });

/** Runs in the page. Says where the monkey is, and what is wrong there. */
function inspect() {
  const count = (selector) => document.querySelectorAll(selector).length;
  const board = document.querySelector(".board");
  if (!board) return { faults: [`the game is gone: ${document.body.innerText}`] };

  const { state, rows, cols, twists } = board.dataset;
  const snakes = twists.split(" ").includes("mirror") ? 2 : Math.max(1, count(".wins"));
  const checks = {
    "the grid is whole": count(".cell") === rows * cols,
    "each snake has at most one head": count(".cell.snake-head") <= snakes,
    "there is a head": count(".cell.snake-head") > 0,
    "one screen shows": count(".play:not([hidden]), .screen") === 1,
    "at most one dialog is open": count("dialog[open]") <= 1,
    "nothing plays unseen": state !== "playing" || count("dialog[open], .screen") === 0,
  };
  const cover = document.querySelector("dialog h2") ?? document.querySelector(".screen h1");
  const stage = `${count(".controls .slider") ? "replay" : "game"} ${count("canvas") ? "3D" : "flat"}`;
  return {
    place: cover?.textContent ?? `${stage} ${state}`,
    faults: Object.keys(checks).filter((check) => !checks[check]),
  };
}

/** From anywhere, the buttons in sight must lead to a game that can be played. */
async function findTheWayBack(player) {
  const exits = player.page.locator("dialog, .screen").getByRole("button", { name: /^(Close|Cancel|Leave|Back)$/ });
  for (let clicks = 0; clicks < 7 && (await exits.count()) > 0; clicks += 1) await exits.last().click();
  await player.click("Menu", /^Classic/, /^(Start|Resume)$/);
  await player.sees({ state: "playing", cols: 15 });
}

test(`a monkey with seed ${SEED} breaks nothing in ${ACTIONS} actions`, async ({ page, player }) => {
  test.setTimeout(60_000 + ACTIONS * 1000);
  const monkey = await Monkey.at(player, SEED);
  const visits = {};
  // Listening keeps the system's file picker from opening.
  page.on("filechooser", () => {});
  await player.open();

  try {
    for (let action = 1; action <= ACTIONS; action += 1) {
      if (action % ACTIONS_PER_ROUND === 1) {
        await findTheWayBack(player);
        await STARTS[Math.floor(action / ACTIONS_PER_ROUND) % STARTS.length](player);
      }
      await monkey.act();
      const { place, faults } = await page.evaluate(inspect);
      expect(faults, `checks that fail after action ${action}`).toEqual([]);
      visits[place] = (visits[place] ?? 0) + 1;
    }
    await findTheWayBack(player);
  } finally {
    await test.info().attach("last actions", { body: monkey.diary.slice(-12).join("\n") });
    console.log("Actions by place:", JSON.stringify(visits));
  }
});
