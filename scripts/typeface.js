// Writes the typeface's stylesheet and its licence from the npm package: node scripts/typeface.js
// The font is inside the sheet, so it is there wherever the game is: offline, or in another app.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";

const PACKAGE = "node_modules/@fontsource/nunito";

const font = readFileSync(`${PACKAGE}/files/nunito-latin-800-normal.woff2`, "base64");

writeFileSync(
  "styles/typeface.css",
  `/*! Nunito. Copyright 2014 The Nunito Project Authors. SIL Open Font License 1.1. */
/* scripts/typeface.js writes this file. */

@font-face {
  font-family: snake-nunito;
  font-weight: 800;
  font-display: swap;
  src: url("data:font/woff2;base64,${font}");
}
`,
);
copyFileSync(`${PACKAGE}/LICENSE`, "public/nunito-licence.txt");
