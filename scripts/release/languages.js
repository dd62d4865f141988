// Splits each language's messages into parts, by which modules hold their English.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isNeededBy } from "./wasm.js";

/** In the order of `Messages` in src/loader/language.rs. */
export const PARTS = ["board", "app", "rest"];

/** These run as soon as they arrive. Any other module is shown only once the last part is here. */
const USE_THE_APP_PART = ["app", "storage", "rivals", "autopilot", "dragons"];

/** @typedef {{ version: number, patterns: Record<string, string> }} LanguageFile */

/** @param {string[]} words */
const cargo = (...words) => execFileSync("cargo", words, { encoding: "utf8", maxBuffer: Infinity });

/**
 * Does what `scripts/languages write` does. In an unpacked package the crate is no member of the
 * workspace, so Cargo has to be told where it is.
 *
 * @param {string} folder
 */
function writeWholeLanguages(folder) {
  /** @type {{ packages: { name: string, manifest_path: string }[], target_directory: string }} */
  const { packages, target_directory: target } = JSON.parse(
    cargo("metadata", "--locked", "--format-version=1", "--filter-platform=wasm32-unknown-unknown"),
  );
  const manifest = packages.find(({ name }) => name === "dragon-snake-catalogue")?.manifest_path;
  cargo("run", "--quiet", `--manifest-path=${manifest}`, `--target-dir=${target}`, "--", "write", folder);
  return join(folder, "languages");
}

/**
 * @param {string} scratch
 * @param {Buffer} first The first module.
 * @param {Record<string, Buffer>} later The other modules, by their paths in the release.
 * @returns {{ script: string, files: Record<string, string> }}
 */
export function splitLanguages(scratch, first, later) {
  const folder = writeWholeLanguages(scratch);
  /** @type {(name: string) => LanguageFile} */
  const read = (name) => JSON.parse(readFileSync(join(folder, name), "utf8"));

  const english = read("en.json").patterns;
  const ofApp = Object.keys(later).filter((path) => USE_THE_APP_PART.some((name) => isNeededBy(name, path)));
  /** @param {string} key */
  const partOf = (key) => {
    // The build script of crates/words puts this text in the code of each message.
    const entry = key + english[key];
    if (key.startsWith("startup_") || first.includes(entry)) return "board";
    return ofApp.some((path) => later[path].includes(entry)) ? "app" : "rest";
  };
  const parts = new Map(Object.keys(english).map((key) => [key, partOf(key)]));

  /** @type {Record<string, string>} */
  const files = {};
  for (const name of readdirSync(folder).sort().filter((name) => name.endsWith(".json") && name !== "en.json")) {
    const { version, patterns } = read(name);
    for (const part of PARTS) {
      const own = Object.entries(patterns).filter(([key]) => parts.get(key) === part);
      files[name.replace(".json", `.${part}.json`)] = JSON.stringify({ version, patterns: Object.fromEntries(own) });
    }
  }
  return { script: readFileSync(join(folder, "index.js"), "utf8"), files };
}
