// Prints what a first visit downloads: node size.js DIST [--check]
// That is every file once, since the service worker stores them all. Only a room fetches its script.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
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

/** @type {{ name: string, counts: (file: string) => unknown, most: number }[]} */
const BUDGETS = [
  { name: "before Classic can be played", counts: isFirst, most: 125_000 },
  { name: "before a link can be played", counts: isForLink, most: 350_000 },
  { name: "in all", counts: () => true, most: 825_000 },
];

const [dist, mode] = process.argv.slice(2);
const files = readdirSync(dist, { recursive: true, encoding: "utf8" })
  .filter((name) => name !== PREVIEW && !name.startsWith("rooms-") && statSync(join(dist, name)).isFile())
  .map((name) => ({ name, bytes: gzipSync(readFileSync(join(dist, name)), { level: 6 }).length }))
  .sort((a, b) => b.bytes - a.bytes);

/** @param {number} bytes */
const format = (bytes) => bytes.toLocaleString("en-US");

console.log("A first visit downloads, in bytes at gzip level 6:");
for (const { name, bytes } of files) console.log(`${format(bytes).padStart(9)}  ${name}`);
for (const budget of BUDGETS) {
  const total = files.filter(({ name }) => budget.counts(name)).reduce((sum, { bytes }) => sum + bytes, 0);
  console.log(`${format(total).padStart(9)}  ${budget.name}, of a budget of ${format(budget.most)}`);
  if (mode === "--check" && total > budget.most) {
    console.error(`error: ${budget.name}, the release is ${format(total - budget.most)} bytes over its budget`);
    process.exitCode = 1;
  }
}
