// Double presses and stray taps: none ends a run, spoils it or starts one.

import { drag, drawingOf, storedText } from "./support/drawing.js";
import { middleOf, PHONE } from "./support/fingers.js";
import { SMALL_GAME } from "./support/player.js";
import { expect, test } from "./support/test.js";

const SCREENS = {
  "a desktop": { viewport: { width: 1440, height: 900 } },
  "a phone": PHONE,
  "a phone on its side": { ...PHONE, viewport: { width: 640, height: 360 } },
};

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`on ${screen}`, () => {
    test.use(options);

    /** Presses the spot where `target` is now, twice. */
    async function pressTwice(player, target, between = async () => {}) {
      await target.scrollIntoViewIfNeeded();
      const { x, y } = await middleOf(target);
      const { mouse, touchscreen } = player.page;
      const press = () => (options.hasTouch ? touchscreen.tap(x, y) : mouse.click(x, y));
      await player.takeABreath();
      await press();
      await between();
      await player.wait(120);
      await press();
    }

    for (const pad of ["without", "with"]) {
      test(`Pause twice pauses and resumes, ${pad} the pad`, async ({ player }) => {
        await player.open(SMALL_GAME);
        if (pad === "with") await player.changeSetting(/^On-screen pad/);
        const place = await player.button("Start").boundingBox();
        await player.eat(2);
        await pressTwice(player, player.button("Pause"), async () => {
          await player.sees({ state: "paused" });
          expect(await player.button("Resume").boundingBox()).toEqual(place);
        });
        await player.sees({ state: "playing", score: 3 });
        await expect(player.caption).not.toContainText("Practice");
      });
    }

    test("a pause's other buttons only ask, however often they are pressed", async ({ player }) => {
      await player.open(SMALL_GAME);
      await player.eat(2);
      await player.press("p");
      for (const name of ["New game", "Hints", "Autopilot"]) {
        await pressTwice(player, player.button(name));
        await player.takeABreath();
        await player.click("Cancel");
        await player.sees({ state: "paused", score: 3 });
        await expect(player.caption).toHaveText("Paused");
      }
    });

    test("a mode's card or Play again twice leaves the snake waiting", async ({ player }) => {
      await player.open(SMALL_GAME);
      await player.crash();
      await pressTwice(player, player.button("Play again"));
      await player.sees({ state: "ready" });
      await player.click("Menu");
      await pressTwice(player, player.button(/^Arcade/));
      await expect(player.title).toContainText("Arcade");
      await player.sees({ state: "ready" });
    });

    test("Skip twice on the map skips one level", async ({ player }) => {
      await player.open();
      await player.click("Menu", /^Quest/);
      await pressTwice(player, player.button(/^Skip/));
      await expect(player.page.getByRole("button", { name: /skipped/i })).toHaveCount(1);
    });

    test("a second press does nothing to whatever the first put under it", async ({ page, player }) => {
      await player.open();
      await player.click("Menu");
      await pressTwice(player, player.button("Settings"), () =>
        page.locator(".screen").evaluate((screen) => {
          const slider = Object.assign(document.createElement("input"), { type: "range", id: "under", value: 0 });
          slider.style = "position: fixed; inset: 0; z-index: 9; width: 100%; height: 100%; opacity: 0";
          slider.addEventListener("pointerdown", () => (slider.value = 1));
          screen.append(slider);
        }),
      );
      await expect(page.locator("#under")).toHaveValue("0");
    });

    test("buttons that are pressed again and again stay where they are", async ({ player }) => {
      const expectStill = async (name, presses) => {
        const place = await player.button(name).boundingBox();
        for (let press = 0; press < presses; press += 1) {
          await player.button(name).click();
          expect(await player.button(name).boundingBox(), `${name}`).toEqual(place);
        }
      };
      await player.open("?speed=manual&seed=1&autopilot=1");
      await player.waitSteps(9);
      await expectStill(/^Fast-forward/, 5);
      await player.click("Take over");
      await player.takeABreath();
      await expectStill("Hints", 2);
      await expectStill("Rewind", 2);
      await player.press("r");
      await player.crash();
      await player.takeABreath();
      await player.page.context().grantPermissions(["clipboard-write"]);
      await expectStill("Share", 2);
    });
  });
}

test("Enter twice on Skip skips one level", async ({ page, player }) => {
  await player.open();
  await player.click("Menu", /^Quest/);
  await player.tabTo(player.button(/^Skip/));
  await player.press("Enter", "Enter");
  await expect(page.getByRole("button", { name: /skipped/i })).toHaveCount(1);
});

test("H by a slip asks, and H again takes it back", async ({ player }) => {
  await player.open("?seed=1");
  await player.steer("left");
  await player.waitSteps(2);
  await player.press("h", "ArrowUp", "ArrowRight");
  await expect(player.dialog).toContainText("Show hints?");
  await player.press("h", "Space");
  await player.sees({ state: "playing", step: 2 });
  await expect(player.caption).not.toContainText("Practice");
});

test.describe("in My levels on a phone", () => {
  test.use(PHONE);

  for (const name of ["Open", "Copy"]) {
    test(`${name} twice paints nothing on the drawing that it opens`, async ({ page, player }) => {
      await player.open();
      await player.goTo("Editor");
      await player.takeABreath();
      await drag(page, [1, 1]);
      const picture = async () => (await storedText(page)).split("\n\n").at(-1);
      const before = await picture();
      await player.click("My levels");
      await player.takeABreath();
      const { x, y } = await middleOf(player.button(name));
      await page.touchscreen.tap(x, y);
      await expect(drawingOf(page)).toBeVisible();
      await player.wait(120);
      await page.touchscreen.tap(x, y);
      expect(await picture()).toBe(before);

      await player.takeABreath();
      await page.touchscreen.tap(x, y);
      await expect.poll(picture, "a deliberate tap there paints").not.toBe(before);
    });
  }
});

test.describe("with the pad", () => {
  test.use(PHONE);

  test("a tap just after a crash by the clock leaves the result on show", async ({ page, player }) => {
    await player.open("?seed=1");
    await player.changeSetting(/^On-screen pad/);
    await player.takeABreath();
    await player.button("up").tap();
    await player.waitSteps(11);
    for (const name of ["Leave", "Rewind"]) {
      const { x, y } = await middleOf(player.button(name));
      await player.wait(250);
      await page.touchscreen.tap(x, y);
      await expect(player.dialog).toContainText("You hit the wall");
    }
  });
});
