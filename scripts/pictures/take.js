// Takes the README's pictures, the icons and the picture for chats. It needs ImageMagick.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withSite } from "../lib/site.js";

/** @typedef {import("../lib/site.js").Page} Page */
/** @typedef {import("../lib/site.js").Site} Site */

const VIEWPORT = { width: 640, height: 680 };
const WIDE = { width: 1280, height: 720 };
const STEP_MILLIS = 150;
const FILM = { steps: 44, framesPerStep: 3 };
const EMBER = { dragon: "ember", food: "apple", world: "meadow" };
const scratch = mkdtempSync(join(tmpdir(), "pictures-"));

/** @param {string[]} words */
const convert = (...words) => execFileSync("convert", words);

/**
 * Opens a page with the clock in hand, so that the same pictures come out on any machine.
 *
 * @param {Site} site
 * @param {string} query
 * @param {object} picks From the wardrobe.
 * @param {import("../lib/site.js").Options} options
 */
async function open(site, query, picks = {}, options = {}) {
  const page = await site.newPage({ viewport: VIEWPORT, reducedMotion: "reduce", serviceWorkers: "block", ...options });
  const wardrobe = JSON.stringify({ version: 1, score: 30, ...picks });
  await page.addInitScript((text) => localStorage.setItem("dragon-snake:wardrobe", text), wardrobe);
  await page.clock.install({ time: "2027-01-01T11:00:00Z" });
  await page.clock.pauseAt("2027-01-01T12:00:00Z");
  await site.visit(page, query);
  await page.addStyleTag({ content: ".route { display: none }" });
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  return page;
}

/**
 * @param {Page} page
 * @param {number} steps
 */
async function playTo(page, steps) {
  while (Number(await page.locator(".board").getAttribute("data-step")) < steps) await page.clock.runFor(STEP_MILLIS * 2);
}

/**
 * Taking over leaves the page as a player sees it.
 *
 * @param {Page} page
 */
async function takeOver(page) {
  const heading = (await page.locator(".board").getAttribute("data-heading")) ?? "";
  await page.keyboard.press(`Arrow${heading[0].toUpperCase()}${heading.slice(1)}`);
}

/**
 * @param {Page} page
 * @param {string} path
 */
async function save(page, path) {
  await page.locator("h1:visible").click();
  await page.screenshot({ path, timeout: 60_000 });
  await page.close();
}

/** @param {Site} site */
async function takeStills(site) {
  const classic = await open(site, "?seed=11&autopilot=1", {}, { viewport: WIDE });
  await playTo(classic, 200);
  await takeOver(classic);
  // A pause brings the logo and the cards back.
  await classic.keyboard.press("p");
  await classic.addStyleTag({ content: ".dragon-snake .caption { visibility: hidden }" });
  await save(classic, "docs/images/classic.png");

  const arena = await open(site, "?mode=arena&size=14x14&maze=mill&apples=3&seed=4&autopilot=1&view=2d", {}, { viewport: WIDE });
  await playTo(arena, 138);
  await takeOver(arena);
  await arena.keyboard.press("v");
  await arena.clock.runFor(50);
  await save(arena, "docs/images/arena.png");

  const menu = await open(site, "", {}, { viewport: WIDE });
  await menu.getByRole("button", { name: "Menu" }).click();
  await save(menu, "docs/images/menu.png");
}

/** @param {Site} site */
async function film(site) {
  const query = "?size=16x8&apples=3&twists=bonus&seed=5&autopilot=1";
  const page = await open(site, query, EMBER, { reducedMotion: "no-preference" });
  await playTo(page, 50);
  // The stopped clock does not reach CSS animations, so they are moved on by hand.
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.enable");
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  const box = await page.locator(".board").boundingBox();
  if (!box) throw new Error("There is no board to film.");
  const clip = { x: box.x - 4, y: box.y - 4, width: box.width + 8, height: box.height + 8 };
  const [frames, millis] = [/** @type {string[]} */ ([]), STEP_MILLIS / FILM.framesPerStep];
  for (let frame = 0; frame < FILM.steps * FILM.framesPerStep; frame += 1) {
    await page.clock.runFor(millis);
    frames.push(join(scratch, `${frame}.png`));
    await page.screenshot({ path: frames[frame], clip });
    await page.evaluate((time) => {
      for (const animation of document.getAnimations()) animation.currentTime = Number(animation.currentTime) + time;
    }, millis);
  }
  convert("-delay", String(millis / 10), ...frames, "+dither", "-colors", "128", "-layers", "optimize", "docs/images/play.gif");
  await page.close();
}

/** @param {Site} site */
async function takePreview(site) {
  const page = await open(site, "?size=17x9&apples=3&seed=8&autopilot=1", EMBER, { viewport: { width: 1200, height: 630 } });
  await playTo(page, 96);
  await page.addStyleTag({
    content: `
      .dragon-snake .stage { position: fixed; inset: 0; margin: -8px; z-index: 1 }
      .dragon-snake .stage::after {
        content: "Dragon Snake"; position: absolute; inset: 60px auto auto 60px; padding: 6px 30px;
        border-radius: 26px; background: var(--page); color: #ffe27a; font: 800 104px var(--face);
      }`,
  });
  await page.screenshot({ path: join(scratch, "preview.png") });
  convert(join(scratch, "preview.png"), "+dither", "-colors", "96", "-strip", "PNG8:web/preview.png");
  await page.close();
}

/** Runs in the page. The logo's head, with the colours that the stylesheet gives it written in. */
function logoAsIcon() {
  const logo = /** @type {SVGElement} */ (document.querySelector(".title-emblem .dragon"));
  const pixel = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  const hex = (/** @type {string} */ colour) => {
    pixel.fillStyle = colour;
    pixel.fillRect(0, 0, 1, 1);
    return `#${[...pixel.getImageData(0, 0, 1, 1).data.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
  };
  logo.querySelectorAll(".jaw, .cross").forEach((unseen) => unseen.remove());
  for (const shape of logo.querySelectorAll("path, circle")) {
    const { fill, stroke, strokeWidth } = getComputedStyle(shape);
    if (fill !== "none") shape.setAttribute("fill", hex(fill));
    if (stroke !== "none") shape.setAttribute("stroke", hex(stroke));
    if (stroke !== "none") shape.setAttribute("stroke-width", strokeWidth.replace("px", ""));
  }
  const shapes = logo.innerHTML.replaceAll(/ class="[^"]*"/g, "");
  // The margin keeps the dragon inside the circle that a launcher may crop to.
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-27 -29 54 54" stroke-linecap="round" stroke-linejoin="round"><rect x="-27" y="-29" width="54" height="54" rx="10" fill="#0b1330"/>${shapes}</svg>\n`;
}

/** @param {Site} site */
async function drawIcons(site) {
  const page = await open(site, "");
  await page.getByRole("button", { name: "Menu" }).click();
  const icon = await page.evaluate(logoAsIcon);
  writeFileSync("public/icon.svg", icon);
  await page.setContent(`<body style="margin:0;background:#0b1330">${icon}`);
  for (const side of [192, 512]) {
    await page.setViewportSize({ width: side, height: side });
    await page.screenshot({ path: join(scratch, "icon.png"), clip: { x: 0, y: 0, width: side, height: side } });
    convert(join(scratch, "icon.png"), "+dither", "-colors", "12", "-strip", "-quality", "90", `PNG8:public/icon-${side}.png`);
  }
  await page.close();
}

await withSite(async (site) => {
  for (const take of [takeStills, film, takePreview, drawIcons]) await take(site);
});
rmSync(scratch, { recursive: true });
