// The stylesheets work in the oldest documented browsers, and hold the typeface of its package.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { unsupportedFeatures } from "./features.js";

const SHEETS = ["style.css", "web/page.css", ...readdirSync("styles").map((name) => `styles/${name}`)];

test("no sheet needs a newer browser", () => {
  const faults = SHEETS.flatMap((sheet) =>
    unsupportedFeatures(readFileSync(sheet, "utf8")).map((feature) => `${sheet}: ${feature}`),
  );
  assert.deepEqual(faults, []);
});

test("a newer feature is found, unless it has a fallback", () => {
  const cases = {
    'a { content: "x" / "" }': ["content: … / …"],
    'a { content: "x"; content: "x" / "" }': [],
    "@media not (pointer: coarse) { a { top: 0 } }": ["@media not (pointer:coarse)"],
    "@media not all and (pointer: coarse) { a { top: 0 } }": [],
    "a { b { top: 1lh } }": ["lh"],
    "a { --size: round(1px, 2px) }": ["round()"],
    "@supports (top: round(1px, 2px)) { a { top: round(1px, 2px) } }": [],
    "a { grid-template-rows: subgrid }": ["grid-template-rows: subgrid"],
    "a:dir(rtl) { field-sizing: content }": [":dir", "field-sizing", "field-sizing: content"],
    "@starting-style { a { top: 0 } }": ["@starting-style"],
  };
  for (const [css, features] of Object.entries(cases)) assert.deepEqual(unsupportedFeatures(css), features, css);
});

test("the typeface and its licence are those of the package", () => {
  const inPackage = (path, encoding) => readFileSync(`node_modules/@fontsource/nunito/${path}`, encoding);
  const [font] = readFileSync("styles/typeface.css", "utf8").match(/(?<=base64,)[^"]+/);
  assert.equal(font, inPackage("files/nunito-latin-800-normal.woff2", "base64"), "Run scripts/typeface.js.");
  assert.equal(readFileSync("public/nunito-licence.txt", "utf8"), inPackage("LICENSE", "utf8"));
});
