// Turns the compiled game into the release: node assemble.js WASM SCRATCH_FOLDER DIST

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { transformSync } from "esbuild";
import { bundleRooms } from "../rooms/bundle.js";
import { namedInEnvironment, withRoomTags } from "../rooms/tags.js";
import { PARTS, splitLanguages } from "./languages.js";
import { bundlePage, bundleScript, MINIFIED, PREVIEW } from "./page.js";
import { isNeededBy, splitAndShrink } from "./wasm.js";

const [compiled, scratch, dist] = process.argv.slice(2);

/** @param {string | Buffer} content */
const sha256 = (content) => createHash("sha256").update(content).digest();
/** @param {string | Buffer} content */
const shortHash = (content) => sha256(content).toString("hex").slice(0, 12);

/**
 * @param {string} text
 * @param {string} from
 * @param {string} to
 */
function mustReplace(text, from, to) {
  if (!text.includes(from)) throw new Error(`The page does not hold ${from}`);
  return text.replace(from, () => to);
}

/** @returns {Record<string, string | Buffer>} */
function readPublicFiles() {
  const names = readdirSync("public", { recursive: true, encoding: "utf8" }).sort();
  return Object.fromEntries(
    names
      // Hosts often refuse to serve hidden files, and one refusal would end offline play.
      .filter((name) => !/(^|\/)\./.test(name) && statSync(join("public", name)).isFile())
      .map((name) => {
        const content = readFileSync(join("public", name));
        const isJson = name.endsWith(".webmanifest");
        return [name, isJson ? JSON.stringify(JSON.parse(content.toString())) : content];
      }),
  );
}

const { first, later } = splitAndShrink(compiled, scratch);

// Named by their content, so that a page can never run another build's modules.
const firstName = `game-${shortHash(first)}.wasm`;
const laterFolder = `later-${shortHash(Buffer.concat([first, ...later.values()]))}`;
const laterFiles = Object.fromEntries([...later].map(([name, data]) => [`${laterFolder}/${name}`, data]));
const appNames = Object.keys(laterFiles).filter((name) => isNeededBy("app", name));
const storageNames = Object.keys(laterFiles).filter((name) => isNeededBy("storage", name) && !appNames.includes(name));
const files = { ...readPublicFiles(), [firstName]: first, ...laterFiles };
const integrity = Object.fromEntries(
  Object.entries(files).map(([name, data]) => [name, `sha256-${sha256(data).toString("base64")}`]),
);

// A player fetches only their own language, so the service worker is not given these files.
const languages = splitLanguages(scratch, first, laterFiles);
const languageFolder = `languages-${shortHash(JSON.stringify(languages.files))}/`;
const languageFiles = Object.entries(languages.files).map(([name, text]) => [languageFolder + name, text]);
const suffixes = PARTS.map((part) => `.${part}`).join(" ");
const languageScript = transformSync(languages.script, MINIFIED).code.trim();

const site = (process.env.DRAGON_SNAKE_URL ?? "").replace(/[^/]$/, "$&/");
const bundled = await bundlePage(bundleScript(scratch, firstName, laterFolder, appNames, storageNames));
// Only a player who opens a room fetches this script, so the service worker does not store it.
const rooms = bundleRooms();
const roomsName = `rooms-${shortHash(rooms)}.js`;
const withPreview = mustReplace(bundled, `"${PREVIEW}"`, `"${site}${PREVIEW}"`);
const withLanguages = mustReplace(
  withPreview,
  '<script src="languages/index.js">',
  `<script data-folder="${languageFolder}" data-suffixes="${suffixes}">${languageScript}`,
);
const page = withRoomTags(withLanguages, { rooms: roomsName, ...namedInEnvironment() });
const worker = readFileSync("web/worker/sw.js", "utf8");
const build = shortHash(JSON.stringify([page, worker, integrity]));

const buildTag = 'name="dragon-snake-build" content="';
const release = {
  ...files,
  ...Object.fromEntries(languageFiles),
  [PREVIEW]: readFileSync(join("web", PREVIEW)),
  [roomsName]: rooms,
  "index.html": mustReplace(page, buildTag, buildTag + build),
  "sw.js": transformSync(worker, {
    ...MINIFIED,
    format: "iife",
    define: {
      BUILD: JSON.stringify(build),
      FILES: JSON.stringify(integrity),
      LANGUAGE_FOLDER: JSON.stringify(languageFolder),
    },
  }).code,
};

rmSync(dist, { recursive: true, force: true });
for (const [name, content] of Object.entries(release)) {
  mkdirSync(dirname(join(dist, name)), { recursive: true });
  writeFileSync(join(dist, name), content);
}
