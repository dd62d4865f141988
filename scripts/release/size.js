// Prints what a first visit downloads: node size.js DIST [--check]
// That is every file once, since the service worker stores them all. Only a room fetches its script,
// and a player only their own language, of which each budget counts the largest.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { PARTS } from "./languages.js";
import { PREVIEW } from "./page.js";
import { isNeededBy } from "./wasm.js";

/** @param {string} name */
const isFirst = (name) => /^(index\.html|game-\w+\.wasm)$/.test(name);

/**
 * A link with rivals needs the most: their module, and the app that they build on.
 *
 * @param {string} name
 */
const isForLink = (name) => isFirst(name) || name.endsWith("/app.wasm") || isNeededBy("rivals", name);

/** @type {{ name: string, counts: (file: string) => unknown, parts: string[], most: number }[]} */
const BUDGETS = [
  { name: "before Classic can be played", counts: isFirst, parts: ["board"], most: 125_000 },
  { name: "before a link can be played", counts: isForLink, parts: ["board", "app"], most: 350_000 },
  { name: "in all", counts: () => true, parts: PARTS, most: 850_000 },
];

const [dist, mode] = process.argv.slice(2);
const everything = readdirSync(dist, { recursive: true, encoding: "utf8" })
  .filter((name) => name !== PREVIEW && !name.startsWith("rooms-") && statSync(join(dist, name)).isFile())
  .map((name) => ({ name, bytes: gzipSync(readFileSync(join(dist, name)), { level: 6 }).length }))
  .sort((a, b) => b.bytes - a.bytes);
const files = everything.filter(({ name }) => !name.startsWith("languages-"));

/** @param {string[]} parts Of a language's messages. */
function largestLanguage(parts) {
  /** @type {Record<string, number>} */
  const totals = {};
  for (const { name, bytes } of everything) {
    const [, tag, part] = name.match(/^languages-\w+\/(.+)\.(\w+)\.json$/) ?? [];
    // No player has the made-up language.
    if (parts.includes(part) && tag !== "en-XA") totals[tag] = (totals[tag] ?? 0) + bytes;
  }
  return Object.entries(totals).sort(([, a], [, b]) => b - a)[0] ?? ["en", 0];
}

/** @param {number} bytes */
const format = (bytes) => bytes.toLocaleString("en-US");

console.log("A first visit downloads, in bytes at gzip level 6:");
for (const { name, bytes } of files) console.log(`${format(bytes).padStart(9)}  ${name}`);
for (const budget of BUDGETS) {
  const inEnglish = files.filter(({ name }) => budget.counts(name)).reduce((sum, { bytes }) => sum + bytes, 0);
  const [tag, languageBytes] = largestLanguage(budget.parts);
  const total = inEnglish + languageBytes;
  const languages = `in ${tag} (${format(inEnglish)} in English)`;
  console.log(`${format(total).padStart(9)}  ${budget.name} ${languages}, of a budget of ${format(budget.most)}`);
  if (mode === "--check" && total > budget.most) {
    console.error(`error: ${budget.name}, the release is ${format(total - budget.most)} bytes over its budget`);
    process.exitCode = 1;
  }
}
