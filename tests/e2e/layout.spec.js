// The play screen fits any window, and the other screens never scroll sideways.

import { SMALL_GAME } from "./support/player.js";
import { expect, test } from "./support/test.js";
import { resize } from "./support/window.js";

// 640×360 is also a laptop at 200% zoom.
const UPRIGHT = [
  [320, 568],
  [360, 640],
  [390, 844],
  [768, 1024],
  [1080, 1920],
  [2160, 3840],
];
const WINDOWS = UPRIGHT.flatMap(([short, long]) => [
  { width: short, height: long },
  { width: long, height: short },
]);
const UNNOTICED_PIXELS = 2;

/** Runs in the page. Names each part that is out of sight or lies on another. */
function findMisfits(selector) {
  const parts = [...document.querySelectorAll(selector)]
    .filter((part) => part.checkVisibility({ visibilityProperty: true }))
    .map((part) => ({
      name: part.matches("button") ? part.ariaLabel || part.textContent : part.className || part.tagName,
      box: part.getBoundingClientRect(),
    }));
  const misfits = [];
  for (const [index, { name, box }] of parts.entries()) {
    const overhang = Math.max(-box.left, -box.top, box.right - innerWidth, box.bottom - innerHeight);
    if (overhang > 1) misfits.push(`${name} is out of sight`);
    for (const { name: other, box: { left, top, right, bottom } } of parts.slice(index + 1)) {
      const across = Math.min(box.right, right) - Math.max(box.left, left);
      const down = Math.min(box.bottom, bottom) - Math.max(box.top, top);
      if (across > 1 && down > 1) misfits.push(`${name} overlaps ${other}`);
    }
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) misfits.push("the page scrolls");
  return misfits;
}

// A large board may reach beyond its window, which clips it.
async function expectToFit(page, selector = ".window, .scores p, .caption, .play :is(h1, button, input)") {
  const misfits = [];
  for (const size of WINDOWS) {
    await resize(page, size);
    const found = await page.evaluate(findMisfits, selector);
    misfits.push(...found.map((misfit) => `${size.width}×${size.height}: ${misfit}`));
  }
  expect(misfits).toEqual([]);
}

test("a first visit fits from a small phone to 4K, both ways", async ({ page, player }) => {
  await player.open();
  await expectToFit(page);
  await expectToFit(page, ".board");
});

test("so does a game with gauges and the pad, going and paused", async ({ page, player }) => {
  await player.open("?size=12x64&twists=big,levels&speed=manual&seed=1");
  await player.changeSetting(/^On-screen pad/);
  await player.press("ArrowUp", "h");
  await expectToFit(page);
  await player.press("p");
  await expectToFit(page);
});

test("so do the end dialog and a replay", async ({ page, player }) => {
  await player.open(SMALL_GAME);
  await player.finishWith(1);
  await expectToFit(page, "dialog button, .crash");
  await player.open(await player.copyWith("Share"));
  await expectToFit(page);
});

test("a level's card is whole, beside a rival's wide board too", async ({ page, player }) => {
  for (const level of [8, 9]) {
    await player.open(`?quest=${level}`);
    await expectToFit(page, ".level-card");
    for (const [width, height] of [[1152, 768], [1280, 720], [1440, 900]]) {
      await resize(page, { width, height });
      expect(await page.evaluate(findMisfits, ".level-card, .board"), `${width} wide`).toEqual([]);
    }
  }
});

test("a daily game's date stays on one line, beside a ghost's score too", async ({ page, player }) => {
  await player.open("#replay=Bxo0DySBJKrtRX46Kv1sDEkkAXOq2i");
  await player.click("Race");
  await expect(player.title).toHaveText("Daily 2026-01-15");
  const countLines = (title) => {
    const texts = document.createNodeIterator(title, NodeFilter.SHOW_TEXT, ({ data }) => Number(data.includes("2026")));
    const [text, date] = [texts.nextNode(), new Range()];
    date.selectNodeContents(text);
    date.setStart(text, text.data.indexOf("2026"));
    return date.getClientRects().length;
  };
  for (const size of [...WINDOWS, { width: 1280, height: 720 }]) {
    await resize(page, size);
    expect.soft(await player.title.evaluate(countLines), `${size.width}×${size.height}`).toBe(1);
  }
  await expectToFit(page);
});

test("on a phone the board takes most of the short side", async ({ page, player }) => {
  await player.open();
  for (const size of WINDOWS.slice(0, 6)) {
    await resize(page, size);
    const { width, height } = await player.board.boundingBox();
    expect(width).toBeCloseTo(height);
    expect(width / Math.min(size.width, size.height), JSON.stringify(size)).toBeGreaterThan(0.8);
  }
});

for (const pad of ["without", "with"]) {
  test(`${pad} the pad, the board stays put from the start to the end`, async ({ page, player }) => {
    await player.open(SMALL_GAME);
    if (pad === "with") await player.changeSetting(/^On-screen pad/);
    for (const size of WINDOWS.slice(0, 7)) {
      await resize(page, size);
      await player.press("r");
      const atStart = await player.board.boundingBox();
      const expectUnmoved = async (when) => {
        const box = await player.board.boundingBox();
        const shift = Math.max(...Object.keys(box).map((key) => Math.abs(box[key] - atStart[key])));
        expect.soft(shift, `${when}, ${size.width} wide`).toBeLessThan(UNNOTICED_PIXELS);
      };
      await player.steer("up");
      await expectUnmoved("playing");
      await player.press("p");
      await expectUnmoved("paused");
      await player.press("p");
      await player.crash();
      // On a phone on its side, the board slides aside where the dialog would lie over it.
      const dialog = await player.dialog.boundingBox();
      const isInTheWay = size.height < 400 && dialog.x < atStart.x + atStart.width && atStart.x < dialog.x + dialog.width;
      if (isInTheWay) expect.soft({ ...(await player.board.boundingBox()), x: atStart.x }).toEqual(atStart);
      else await expectUnmoved("over");
    }
  });
}

test("the board keeps clear of a notch", async ({ page, player }) => {
  await resize(page, { width: 844, height: 390 });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 50, bottom: 30 } });
  await player.open();
  const board = await player.board.boundingBox();
  expect(board.y + board.height).toBeLessThanOrEqual(390 - 30);
  expect((await player.button("Menu").boundingBox()).x).toBeGreaterThanOrEqual(50);
});

test("no screen scrolls sideways on the narrowest phone", async ({ page, player }) => {
  await resize(page, WINDOWS[0]);
  await player.open(SMALL_GAME);
  await player.finishWith(1);
  await player.click("Leave");
  const overflow = () => page.locator(".screen").evaluate((it) => it.scrollWidth - it.clientWidth);
  expect(await overflow(), "the menu").toBe(0);
  for (const screen of [/^Quest/, "Editor", /^Twists/, /^Online/, "Wardrobe", "Feats", /^Daily/, "Custom", "Records", "Settings"]) {
    await player.click(screen);
    expect(await overflow(), `${screen}`).toBe(0);
    await player.click("Back");
  }
});

test("buttons without words show their icons", async ({ player }) => {
  await player.open();
  for (const name of ["Menu", "Mute", "Full screen", "Help"]) {
    await expect(player.button(name).locator("path"), name).toBeVisible();
  }
});

test("the full screen button goes there and back", async ({ page, player }) => {
  await player.open();
  await player.click("Full screen");
  await expect(page.locator(":fullscreen .board")).toBeVisible();
  await player.click("Full screen");
  await expect(page.locator(":fullscreen")).toHaveCount(0);
});

/** Runs in the page. Names each button whose words reach beyond it. */
function findSpills() {
  return [...document.querySelectorAll("button")]
    .filter((button) => button.checkVisibility() && button.scrollWidth > button.clientWidth + 1)
    .map((button) => button.textContent);
}

test("with text at 200% on a phone, the first screen and the menu's screens fit", async ({ page, player }) => {
  await resize(page, { width: 360, height: 640 });
  await player.open();
  await page.addStyleTag({ content: "html { font-size: 200% }" });
  expect(await page.evaluate(findMisfits, ".window, .brand b, .scores p, .caption, .play button")).toEqual([]);
  expect(await page.evaluate(findSpills)).toEqual([]);

  const expectScreenToFit = async (name) => {
    const overflow = await page.locator(".screen").evaluate((it) => it.scrollWidth - it.clientWidth);
    expect.soft([overflow, await page.evaluate(findSpills)], name).toEqual([0, []]);
  };
  await player.click("Menu");
  await expectScreenToFit("the menu");
  for (const screen of [/^Twists/, /^Daily/, /^Quest/, /^Online/, "Custom", "Settings", "Wardrobe", "Feats"]) {
    await player.click(screen);
    await expectScreenToFit(`${screen}`);
    await player.click("Back");
  }
});
