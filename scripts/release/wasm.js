// Shrinks the WebAssembly module with wasm-opt.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { nameInBestOrder } from "./order.js";
import { pruneStreams } from "./prune.js";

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
  "--zero-filled-memory",
  // Merged functions are smaller, but gzip does better on the repeats.
  "--skip-pass=merge-similar-functions",
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
];

/**
 * Each of wasm-bindgen's import and export names ends in a hash, which gzip
 * cannot shrink and which the JavaScript repeats. Short names replace them.
 *
 * @param {string} path
 * @param {string} scriptPath wasm-bindgen's JavaScript for it.
 * @returns {{ bytes: Buffer, renamed: Record<string, string> }} The module, and
 *   the short name that the JavaScript must use for each long one.
 */
export function shrinkWasm(path, scriptPath) {
  pruneStreams(path, scriptPath, FEATURES);
  const small = `${path}.small`;
  const rename = "--minify-imports-and-exports-and-modules";
  execFileSync("wasm-opt", [path, ...FEATURES, ...PASSES, "--output", small], { stdio: "inherit" });
  const modulesBefore = importedModules(readFileSync(small));
  if (modulesBefore.length !== 1) {
    throw new Error(`Renaming needs a single imported module, not: ${modulesBefore.join(", ")}`);
  }

  writeFileSync(small, nameInBestOrder(readFileSync(small)));
  const finish = ["--reorder-functions-by-name", rename];
  const report = execFileSync("wasm-opt", [small, ...FEATURES, ...finish, "--output", small]);
  const bytes = readFileSync(small);
  const pairs = [...report.toString().matchAll(/^(.+) => (.+)$/gm)].map((match) => match.slice(1));
  pairs.push([modulesBefore[0], importedModules(bytes)[0]]);
  return { bytes, renamed: Object.fromEntries(pairs) };
}

/** @param {Buffer} bytes */
function importedModules(bytes) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(bytes)));
  return [...new Set(imports.map((entry) => entry.module))];
}
