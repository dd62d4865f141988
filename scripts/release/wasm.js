// Turns the compiler's module into the release's several, and the JavaScript that loads them.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { orderFunctions } from "./order.js";

// What rustc uses by default. A stripped module no longer lists them.
const FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
].map((feature) => `--enable-${feature}`);

// Merged functions are smaller, but gzip does better on the repeats.
const OPTIONS = [...FEATURES, "--low-memory-unused", "--skip-pass=merge-similar-functions"];
const STRIP = ["--strip-debug", "--strip-producers", "--strip-target-features"];

/** The names by which the first module and wasm-bindgen's script know each other's functions. */
const BINDINGS = /^(__wbg_|__wbindgen_|__externref_|wasm_bindgen_)/;

/**
 * What the program prints is shown only if it fails.
 *
 * @param {string} program
 * @param {string[]} words
 */
const run = (program, ...words) => execFileSync(program, words, { stdio: "pipe", encoding: "utf8" });

/**
 * @param {string} module As `src/loader/modules.rs` names it.
 * @param {string} path Of a file in the release.
 */
export const isNeededBy = (module, path) => /^later-\w+\/(.+)\.wasm$/.exec(path)?.[1].split("-").includes(module);

/**
 * Leaves `game.js` and the splitter's loader in `folder`.
 *
 * @param {string} compiled
 * @param {string} folder
 * @returns {{ first: Buffer, later: Map<string, Buffer> }} The later files are by their names.
 */
export function splitAndShrink(compiled, folder) {
  run("wasm-split-cli", compiled, folder, "--out-name", "game");
  // Without the linker's exports the game plays, and the later modules fail to link.
  const bindgen = ["--target", "web", "--no-typescript", "--keep-lld-exports", "--out-dir", folder];
  run("wasm-bindgen", join(folder, "game.wasm"), ...bindgen);

  const later = renameLaterFiles(folder).map(
    ([from, to]) => /** @type {const} */ ([to, shrink(join(folder, from), {})]),
  );
  const first = shrink(join(folder, "game_bg.wasm"), shortenBindings(join(folder, "game.js")));
  return { first, later: new Map(later) };
}

/**
 * Names each file after the modules that need it, such as `arena-editor.wasm`, in the loader.
 *
 * @param {string} folder
 * @returns {[string, string][]} The splitter's name and the new name of each file.
 */
function renameLaterFiles(folder) {
  const path = join(folder, "__wasm_split.js");
  let loader = readFileSync(path, "utf8");
  /** @param {string} file */
  const modulesOf = (file) => {
    const sharers = new RegExp(`/\\* (.+) \\*/\\nconst __${file.replace(".wasm", "")} `);
    const modules = (file.match(/^split_(\w+)/) ?? loader.match(sharers))?.[1];
    if (!modules) throw new Error(`The splitter's loader does not say what needs ${file}`);
    return modules.split(", ");
  };
  const files = readdirSync(folder).filter((file) => /^(split|chunk)_\w+\.wasm$/.test(file));
  /** @type {[string, string][]} */
  const names = files.sort().map((file) => [file, `${modulesOf(file).join("-")}.wasm`]);
  for (const [from, to] of names) loader = loader.replace(`./${from}`, `./${to}`);
  writeFileSync(path, loader);
  return names;
}

/**
 * Each binding's name ends in a hash, which gzip cannot shrink.
 *
 * @param {string} path Of wasm-bindgen's script, which is rewritten.
 * @returns {Record<string, string | false>} The new name of each binding.
 */
function shortenBindings(path) {
  const options = { mangleProps: BINDINGS, mangleCache: {} };
  const { code, mangleCache } = transformSync(readFileSync(path, "utf8"), options);
  writeFileSync(path, code);
  return mangleCache;
}

/**
 * @param {string} path
 * @param {Record<string, string | false>} newNames For its imports and exports.
 */
function shrink(path, newNames) {
  const textPath = path.replace(/wasm$/, "wat");
  run("wasm-opt", path, ...OPTIONS, ...STRIP, "--flatten", "--rereloop", "-Oz", "--emit-text", "--output", textPath);
  const text = readFileSync(textPath, "utf8").replaceAll(
    /^( \((?:import "[^"]+"|export) )"(\w+)"/gm,
    (_, start, name) => `${start}"${newNames[name] || name}"`,
  );
  writeFileSync(textPath, orderFunctions(text));
  run("wasm-opt", textPath, ...OPTIONS, "-Oz", "--output", path);
  return readFileSync(path);
}
