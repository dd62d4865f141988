// Turns the compiler's module into the release's two, and the JavaScript that loads them.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

// What rustc uses by default. A stripped module no longer lists them.
const FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
].map((feature) => `--enable-${feature}`);

const PASSES = [
  "--low-memory-unused",
  // Merged functions are smaller, but gzip does better on the repeats.
  "--skip-pass=merge-similar-functions",
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
  // The copies of one generic function then lie side by side, where gzip finds them.
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
];

/** The module that `src/loader` splits off, by the name that the splitter gives it. */
export const LATER = "split_later.wasm";

/**
 * @param {string} program
 * @param {string[]} words
 */
const run = (program, ...words) => execFileSync(program, words, { stdio: ["ignore", "ignore", "inherit"] });

/**
 * Leaves `game.js` and the splitter's loader in `folder`.
 *
 * @param {string} compiled
 * @param {string} folder
 * @returns {{ main: Buffer, later: Buffer }}
 */
export function splitAndShrink(compiled, folder) {
  run("wasm-split-cli", compiled, folder, "--out-name", "game");
  // Without the linker's exports the game plays, and the second module fails to link.
  const bindgen = ["--target", "web", "--no-typescript", "--keep-lld-exports", "--out-dir", folder];
  run("wasm-bindgen", join(folder, "game.wasm"), ...bindgen);

  const [main, later] = ["game_bg.wasm", LATER].map((name) => {
    const path = join(folder, name);
    run("wasm-opt", path, ...FEATURES, ...PASSES, "--output", path);
    return readFileSync(path);
  });
  return { main, later };
}
