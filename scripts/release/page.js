// Folds Trunk's page, its styles and its scripts into one minified file.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync, transformSync } from "esbuild";
import { minify } from "html-minifier-terser";

/** The picture for chats. Only they fetch it, so it is neither cached nor counted in the size. */
export const PREVIEW = "preview.png";

/** @type {import("esbuild").CommonOptions} */
export const MINIFIED = { minify: true, charset: "utf8", target: "es2021" };

/**
 * Rewrites wasm-bindgen's JavaScript to use the module's short names.
 *
 * @param {string} path
 * @param {Record<string, string>} renamed
 */
export function renameBindings(path, renamed) {
  const { code } = transformSync(readFileSync(path), {
    mangleProps: new RegExp(`^(${Object.keys(renamed).join("|")})$`),
    mangleQuoted: true,
    mangleCache: renamed,
  });
  writeFileSync(path, code);
}

/**
 * @param {string} folder Trunk's output.
 * @returns {Promise<string>} The page, which needs only the wasm to play.
 */
export function bundlePage(folder) {
  return minify(readFileSync(join(folder, "index.html"), "utf8"), {
    collapseBooleanAttributes: true,
    collapseWhitespace: true,
    removeComments: true,
    minifyCSS: (css, context) => (context ? css : minifyStyles(css)),
    minifyJS: (script, isAttribute) => (isAttribute ? script : bundleScript(script, folder)),
  });
}

/** @param {string} css */
function minifyStyles(css) {
  // Flattens the nesting for browsers that are too old for it.
  const target = ["chrome111", "firefox113", "safari16.2"];
  return transformSync(css, { ...MINIFIED, target, loader: "css" }).code.trim();
}

/**
 * @param {string} contents
 * @param {string} resolveDir
 */
function bundleScript(contents, resolveDir) {
  const { outputFiles } = buildSync({
    ...MINIFIED,
    stdin: { contents, resolveDir },
    bundle: true,
    format: "esm",
    write: false,
  });
  return outputFiles[0].text.trim();
}
