// From the first paint to the first module, and from there to the app.

import { Fingers, middleOf, PHONE } from "./support/fingers.js";
import { BOARD, holdBack, LATER, watchRequests } from "./support/modules.js";
import { expect, test } from "./support/test.js";

const DEVICES = {
  "a desktop": { viewport: { width: 1280, height: 720 } },
  "a phone held upright": { ...PHONE, viewport: { width: 390, height: 844 } },
  "a small phone": PHONE,
  "a phone on its side": { ...PHONE, viewport: { width: 844, height: 390 } },
};

/** A request that the page has already made is reported before a later one is answered. */
const flushRequests = (page) => page.evaluate(() => fetch("icon.svg").then((response) => response.text()));

for (const [device, options] of Object.entries(DEVICES)) {
  test.describe(`on ${device}`, () => {
    test.use(options);

    test("the board and its frame are in the first paint, and never move", async ({ page, player }) => {
      const holds = [await holdBack(page, BOARD), await holdBack(page, "app")];
      await player.openPage();
      const box = await player.firstPaint.locator(".placeholder").boundingBox();
      expect(box.width).toBeGreaterThan(Math.min(...Object.values(options.viewport)) * 0.7);
      const frame = await player.firstPaint.locator(".scrolled").evaluate((element) => {
        const { outlineStyle, outlineWidth } = getComputedStyle(element, "::before");
        return [outlineStyle, outlineWidth];
      });
      expect(frame).toEqual(["solid", "4px"]);

      holds[0].release();
      await expect(player.firstPaint).toHaveCount(0);
      expect(await player.board.boundingBox(), "with the first module").toEqual(box);
      holds[1].release();
      await player.whole.waitFor();
      expect(await player.board.boundingBox(), "with the app").toEqual(box);
    });

    test("nothing moves when the typeface, the logo and the cards arrive", async ({ page, player }) => {
      const { release } = await holdBack(page, "panels");
      await player.openBoard();
      await page.locator(".play[data-home]").waitFor();
      const places = () =>
        page
          .locator(".board, .scores b, .caption, .controls > .primary")
          .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
      const faces = () => page.evaluate(async () => [...(await document.fonts.ready)].map((it) => it.status));
      const before = await places();
      expect(await faces()).toEqual([]);

      release();
      await expect(player.button(/^Quest/)).toBeVisible();
      await expect.poll(faces).toContain("loaded");
      expect(await places()).toEqual(before);
    });
  });
}

test("a direction pressed before the first module arrives is not lost", async ({ page, player }) => {
  const { release } = await holdBack(page, BOARD);
  await holdBack(page, "app");
  await player.openPage();
  await player.steer("up");

  release();
  await player.board.waitFor();
  await player.sees({ state: "playing", heading: "up" });
  await player.waitSteps(1);
  await player.sees({ step: 1, head: [9, 10] });
});

test("a direction pressed while a link waits for the app is not lost", async ({ page, player }) => {
  const { requested, release } = await holdBack(page, "app");
  await player.openPage("?speed=manual&seed=1");
  await requested;
  await player.steer("up");

  release();
  await player.whole.waitFor();
  await player.sees({ step: 1, head: [9, 10] });
});

test("a first visit asks for no other module until the first has arrived", async ({ page, player }) => {
  const requests = watchRequests(page);
  const { requested, release } = await holdBack(page, BOARD);
  await player.openPage();
  await requested;
  await flushRequests(page);
  expect([...requests]).toEqual([BOARD]);

  release();
  await player.whole.waitFor();
  expect(requests).toEqual(new Set([BOARD, ...LATER]));
});

for (const link of ["?mode=feast", "?daily=2026-03-01", "?quest=1"]) {
  test(`${link} fetches the app beside the first module, and nothing else`, async ({ page, player }) => {
    const requests = watchRequests(page);
    await holdBack(page, BOARD);
    await player.openPage(link);
    await expect.poll(() => requests.has("app")).toBe(true);
    await flushRequests(page);
    expect(requests).toEqual(new Set([BOARD, "app"]));
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe made before the first module arrives is not lost", async ({ page, player }) => {
    const { release } = await holdBack(page, BOARD);
    await player.openPage();
    await (await Fingers.on(page)).swipe(await middleOf(player.firstPaint), [0, -60]);

    release();
    await player.whole.waitFor();
    await player.sees({ state: "playing", heading: "up" });
  });

  test("a swipe steers the first module, and goes on as the app arrives", async ({ page, player }) => {
    const { release } = await holdBack(page, "app");
    await player.openBoard();
    const fingers = await Fingers.on(page);
    await fingers.touch(await middleOf(player.board));
    await fingers.drag([0, -60]);
    await player.sees({ state: "playing", heading: "up" });
    await player.waitSteps(1);

    release();
    await player.whole.waitFor();
    await fingers.drag([-60, 0]);
    await fingers.lift();
    await player.sees({ heading: "left" });
    await player.waitSteps(1);
    await player.sees({ step: 2, head: [9, 9] });
  });
});

test("games that ended before the app came are recorded, and can be shared", async ({ page, player }) => {
  const { release } = await holdBack(page, "app");
  await player.openBoard();
  await player.steer("down");
  await player.waitSteps(5);
  await player.click("Play again");
  await player.steer("up");
  await player.waitSteps(11);
  await player.sees({ state: "over", step: 11 });
  const end = await player.look();

  release();
  await player.whole.waitFor();
  await player.takeABreath();
  const link = await player.copyWith("Share");
  await player.reload();
  await player.goTo("Records");
  await expect(page.locator("dl").first()).toContainText(/Games\s*2\s*Wins/);

  await player.open(link);
  await player.waitSteps(end.step);
  await player.sees(end);
});

test("Leave, pressed before the app came, opens the menu when it does", async ({ page, player }) => {
  const { release } = await holdBack(page, "app");
  await player.openBoard();
  await player.steer("down");
  await player.waitSteps(5);
  await player.click("Leave");

  release();
  await expect(player.button("Records")).toBeVisible();
});

test("a returning player never sees a fresh Classic before their own game", async ({ page, player }) => {
  await player.open("?size=8x8&speed=manual");
  await player.steer("up", "left");
  const own = await player.look();
  await page.goto("about:blank");

  await page.addInitScript(recordLoading);
  const { release } = await holdBack(page, "app");
  await player.openPage();
  await expect.poll(() => page.evaluate(() => window.hasFirstModule)).toBe(true);
  await expect(player.firstPaint.getByText("🐲")).toHaveCSS("font-size", "0px");
  await expect(player.board).toHaveCount(0);
  // They cannot see their game yet, so this must not steer it.
  await player.steer("up");

  release();
  await player.whole.waitFor();
  await player.sees({ ...own, state: "paused" });
  expect(await page.evaluate(() => [...window.boardsSeen])).toEqual(["8 paused"]);
});

/** Runs in the page. It notes when the first module is ready, and every board that is in the DOM. */
function recordLoading() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...values) =>
    instantiateStreaming(...values).finally(() => (window.hasFirstModule = true));
  window.boardsSeen = new Set();
  new MutationObserver(() => {
    const board = document.querySelector(".board")?.dataset;
    if (board) window.boardsSeen.add(`${board.cols} ${board.state}`);
  }).observe(document, { subtree: true, childList: true, attributes: true });
}
