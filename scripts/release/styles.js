// Writes a minified copy of each stylesheet, for the game to include: node styles.js FOLDER

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { minifyStyles } from "./page.js";

const [folder] = process.argv.slice(2);

mkdirSync(join(folder, "styles"), { recursive: true });
for (const name of ["style.css", ...readdirSync("styles").map((sheet) => `styles/${sheet}`)]) {
  const [copy, css] = [join(folder, name), minifyStyles(readFileSync(name, "utf8"))];
  // Cargo compiles the game again whenever a file that it includes has been written.
  if (!existsSync(copy) || readFileSync(copy, "utf8") !== css) writeFileSync(copy, css);
}
