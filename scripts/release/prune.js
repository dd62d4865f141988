// Removes the stream classes that Leptos's server functions export from every
// app. An export counts as used, so the compiler has to keep them.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const STREAM_EXPORT = /intounderlying/;
const STREAM_CLASS = /^export class IntoUnderlying.*?^if \(Symbol\.dispose\)[^\n]*$/gms;
const STREAM_FINALIZER = /^const IntoUnderlying\w+Finalization .*?;$/gms;
const IMPORT = /^ {8}(__wb\w+): function.*?^ {8}\},$/gms;

/**
 * Rewrites the module and wasm-bindgen's JavaScript for it, in place.
 *
 * @param {string} wasmPath
 * @param {string} scriptPath
 * @param {string[]} features For Binaryen.
 */
export function pruneStreams(wasmPath, scriptPath, features) {
  const load = () => new WebAssembly.Module(new Uint8Array(readFileSync(wasmPath)));
  const exported = WebAssembly.Module.exports(load()).map(({ name }) => name);
  const kept = exported.filter((name) => !STREAM_EXPORT.test(name));
  const graph = `${wasmPath}.json`;
  writeFileSync(graph, JSON.stringify(kept.map((name) => ({ name, export: name, root: true }))));
  execFileSync("wasm-metadce", [
    wasmPath,
    ...features,
    "--graph-file",
    graph,
    "--output",
    wasmPath,
  ]);

  const imported = WebAssembly.Module.imports(load()).map(({ name }) => name);
  const script = readFileSync(scriptPath, "utf8")
    .replace(STREAM_CLASS, "")
    .replace(STREAM_FINALIZER, "")
    .replace(IMPORT, (whole, name) => (imported.includes(name) ? whole : ""));
  writeFileSync(scriptPath, script);
}
