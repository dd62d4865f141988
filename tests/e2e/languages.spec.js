// Choosing a language, loading it, and what it changes.

import { test as deploymentTest } from "./support/builds.js";
import { message, Reader } from "./support/languages.js";
import { BOARD, cutOff, holdBack } from "./support/modules.js";
import { SMALL_GAME } from "./support/player.js";
import { expect, test } from "./support/test.js";

const GAME = ".dragon-snake:not(#loading)";
const LANGUAGE_FILE = /\/languages-\w+\/(.+)\.json$/;

const expectLanguage = (page, tag) => expect(page.locator(GAME)).toHaveAttribute("lang", tag);

/** Returns the list of the language files that the page asks for from now on, such as "de.board". */
function watchLanguageFiles(page) {
  const names = [];
  page.on("request", (request) => names.push(...(request.url().match(LANGUAGE_FILE)?.slice(1) ?? [])));
  return names;
}

/** Returns the function that lets the file through. */
async function holdBackFile(page, name) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/${name}.json`, (route) => released.then(() => route.fallback()));
  return release;
}

test("the browser's first language that the game has is chosen, and English downloads none", async ({ page, player }) => {
  const files = watchLanguageFiles(page);
  await player.open();
  await expectLanguage(page, "en");
  await expect(page.locator(GAME)).toHaveAttribute("dir", "ltr");
  expect(files).toEqual([]);

  const choices = {
    "pt-PT": "pt-BR",
    "es-419": "es",
    zh: "zh-Hans",
    "zh-CN": "zh-Hans",
    "zh-TW ja": "ja",
    "nl not_a_tag! FR-ca de": "fr",
    "en-GB de": "en",
    nl: "en",
  };
  const chosen = await page.evaluate((lists) => {
    const languages = window.dragonSnakeLanguages;
    const choose = (list) => Object.assign(languages, { preferred: list.split(" ") }).choose("", "").tag;
    return lists.map(choose);
  }, Object.keys(choices));
  expect(chosen).toEqual(Object.values(choices));
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });
  const german = (id) => message("de", id);

  test("a first visit shows no English at any stage, and downloads only German", async ({ page, player }) => {
    const files = watchLanguageFiles(page);
    const [letBoardIn, letAppIn, letRestIn] = await Promise.all(
      ["board", "app", "rest"].map((part) => holdBackFile(page, `de.${part}`)),
    );
    const wasm = await holdBack(page, BOARD);
    await player.openPage();
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    expect([await page.title(), await page.locator("body").innerText()].join("")).not.toMatch(/[a-z]/);

    letBoardIn();
    await expect(player.firstPaint).toContainText(german("startup_loading"));
    await expect(page).toHaveTitle(german("startup_title"));
    wasm.release();
    await expect(page.locator(".scores")).toContainText(german("game_score"));
    await player.steer("up");
    await player.waitSteps(1);
    await player.press("Space");
    await expect(player.caption).toHaveText(german("game_paused"));

    letAppIn();
    await player.click(german("game_menu"));
    await expect(player.title).toHaveText(german("loader_title"));
    letRestIn();
    await expect(player.button(german("labels_screen_settings"))).toBeVisible();
    // Once the game has loaded, the page asks for each again, to keep it for offline play.
    expect([...new Set(files)]).toEqual(["de.board", "de.app", "de.rest"]);
  });

  test("a link has all its messages without the last part", async ({ page, player }) => {
    await holdBackFile(page, "de.rest");
    await player.openBoard("?quest=2&mode=feast");
    await expect(page.locator(".level-card")).toContainText(german("quest_level_tip-garden-paths"));
    await expect(player.alerts).toHaveText(german("link_quest_has_own_rules"));
  });

  test("a pick overrides it and loses no game, and lang= overrides both for one visit", async ({ page, player }) => {
    await player.open(SMALL_GAME);
    await player.eat();
    const { step, head, score } = await player.look();
    await new Reader(page, "de").choose("game_menu", "settings_language");
    await player.click("Türkçe");
    await expectLanguage(page, "tr");
    await expect(player.button("Türkçe")).toBeFocused();
    await expect(page).toHaveTitle(message("tr", "startup_title"));
    await new Reader(page, "tr").choose("labels_back", "menu_play");
    await player.sees({ step, head, score });
    await expect(player.stage).toHaveAccessibleName(/Yılan/);
    expect(JSON.parse((await player.stored())["dragon-snake:settings"])).toMatchObject({ version: 1, language: "tr" });

    await player.open("?LANG=ja-JP.");
    await expectLanguage(page, "ja");
    expect(await player.address()).not.toMatch(/lang/i);
    await player.reload();
    await expectLanguage(page, "ja");
    await new Reader(page, "ja").choose("game_menu", "settings_language");
    await player.click("English", "Back", "Play");
    await player.reload();
    await expectLanguage(page, "en");
    await expect(page).toHaveTitle("Dragon Snake");
  });

  test("a bad lang= gets a message, and is still a first visit", async ({ page, player }) => {
    await player.open("?lang=klingon");
    await expect(page.locator("html")).toHaveAttribute("data-first-visit");
    await expectLanguage(page, "de");
    await expect(player.alerts).toContainText(/lang.*klingon.*en, ar, de, es/);
  });

  test.describe("with downloads that fail", () => {
    test.use({ allowsFailedDownloads: true });

    test("the failure message is German", async ({ page, player }) => {
      await cutOff(page, BOARD);
      await player.openPage();
      await expect(player.alerts).toContainText(german("startup_failed"));
      await expect(player.button(german("startup_reload"))).toBeFocused();
    });

    for (const part of ["board", "rest"]) {
      test(`English stands in for the ${part} part, until a pick works`, async ({ page, player }) => {
        await page.route(`**/de.${part}.json`, (route) => route.abort());
        await player.open();
        await expectLanguage(page, "en");
        await expect(page).toHaveTitle("Dragon Snake");
        await player.click("Menu", "Language", "Deutsch");
        await expect(player.alerts).toContainText("That language could not be loaded.");
        await page.unroute(`**/de.${part}.json`);
        await player.click("Deutsch");
        await expect(player.title).toHaveText(german("labels_screen_settings"));
      });
    }

    test("English stands in for a file that never comes", async ({ page, player }) => {
      await holdBackFile(page, "de.board");
      await player.openPage();
      await player.wait(8000);
      await expect(player.button("Menu")).toBeVisible();
    });
  });
});

test("plurals, numbers and dates follow the language, and years and seeds are not grouped", async ({ page }) => {
  const reader = new Reader(page, "ru");
  await reader.openInLanguage("?apples=3&seed=x");
  await expect(reader.alerts).toContainText("18446744073709551615");
  await reader.choose("game_menu");
  await expect(page.locator(".current-game")).toContainText("3 яблока");
  await reader.choose("labels_screen_calendar");
  await expect(page.locator(".month")).toContainText("2026");
  await reader.openInLanguage("?apples=5");
  await reader.choose("game_menu");
  await expect(page.locator(".current-game")).toContainText("5 яблок");
  await reader.openInLanguage("?day=2030-01-02");
  await expect(reader.title).toContainText("02.01.2030");
  expect(await page.evaluate(() => window.dragonSnakeLanguages.find("ru").number(12345))).toBe("12\u00a0345");
});

test("Arabic mirrors the page but not the board, the pad or the keys, and shares the same link", async ({ page }) => {
  const reader = new Reader(page, "ar");
  const isBefore = async (...selectors) => {
    const [one, other] = await Promise.all(selectors.map((it) => page.locator(it).first().boundingBox()));
    return one.x < other.x;
  };
  await reader.openInLanguage(SMALL_GAME);
  await expect(page.locator(GAME)).toHaveAttribute("dir", "rtl");
  await reader.choose("game_menu", "labels_screen_settings", "settings_pad", "labels_back", "menu_play");
  expect(await isBefore(".tools", ".play > .title h1"), "the toolbar").toBe(true);
  expect(await isBefore(".cell", ".cell + .cell"), "the board").toBe(true);
  expect(await isBefore("[data-steers=left]", "[data-steers=right]"), "the pad").toBe(true);
  await expect(reader.stage).toHaveAccessibleName(/\u2068↑ → ↓ ←\u2069/);

  await reader.finishWith(1);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const linkFrom = async (sharer) => {
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await sharer.choose("sharing_share");
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).toContain("#replay=");
    return (await copied()).match(/http\S+/)[0];
  };
  const link = await linkFrom(reader);
  await reader.open(SMALL_GAME);
  await reader.finishWith(1);
  expect(await linkFrom(new Reader(page, "en"))).toBe(link);
});

deploymentTest("the language works offline, after an update too, and no other is stored", async ({ page, host, nextBuild }) => {
  const stored = () =>
    page.evaluate(async () => {
      const names = await caches.keys();
      const requests = await (await caches.open(names[0])).keys();
      return [names.map((name) => name.split(" ").pop()), requests.map(({ url }) => url)];
    });
  await page.goto(`${host.url}?lang=hi`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  // A press keeps the page from reloading, so only the new worker can store the language.
  await page.keyboard.press("Shift");
  host.deploy(nextBuild);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(async () => (await stored())[0]).toEqual(["nextbuild"]);
  const files = (await stored())[1].flatMap((url) => url.match(LANGUAGE_FILE)?.[1] ?? []);
  expect(files.toSorted()).toEqual(["hi.app", "hi.board", "hi.rest"]);

  await host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  const reader = new Reader(page, "hi");
  await reader.open(`${host.url}?seed=1&lang=hi`);
  await reader.choose("game_menu", "labels_screen_settings");
  await expect(reader.title).toHaveText(message("hi", "labels_screen_settings"));
});

test("a match says that you crashed in a whole sentence, whose verb fits you", async ({ page }) => {
  const reader = new Reader(page, "de");
  await reader.openInLanguage("?mode=versus&speed=manual&seed=1");
  const verdict = page.locator(".round-verdict");
  while (!(await verdict.isVisible())) await reader.steer("down");
  await expect(verdict).toContainText(message("de", "piece_crash-wall"));
});
