// Prints what a first visit downloads: node size.js DIST [--check]
// That is every file once, since the service worker stores them all.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { PREVIEW } from "./page.js";

const BUDGET_BYTES = 370_000;

const [dist, mode] = process.argv.slice(2);
const files = readdirSync(dist, { recursive: true, encoding: "utf8" })
  .filter((name) => name !== PREVIEW && statSync(join(dist, name)).isFile())
  .map((name) => ({ name, bytes: gzipSync(readFileSync(join(dist, name)), { level: 6 }).length }))
  .sort((a, b) => b.bytes - a.bytes);
const total = files.reduce((sum, file) => sum + file.bytes, 0);

/** @param {number} bytes */
const format = (bytes) => bytes.toLocaleString("en-US");

console.log("A first visit downloads, in bytes at gzip level 6:");
for (const { name, bytes } of files) console.log(`${format(bytes).padStart(9)}  ${name}`);
console.log(`${format(total).padStart(9)}  in all, of a budget of ${format(BUDGET_BYTES)}`);

if (mode === "--check" && total > BUDGET_BYTES) {
  console.error(`error: the release is ${format(total - BUDGET_BYTES)} bytes over its budget`);
  process.exitCode = 1;
}
