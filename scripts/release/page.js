// Folds index.html, its styles and its scripts into one minified file.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { buildSync, transformSync } from "esbuild";
import { minify } from "html-minifier-terser";

/** The picture for chats. Only they fetch it, so it is neither cached nor counted in the size. */
export const PREVIEW = "preview.png";

/** @type {import("esbuild").CommonOptions} */
export const MINIFIED = { minify: true, charset: "utf8", target: "es2021" };

/**
 * Does for the release what Trunk does with the `data-trunk` links in development.
 *
 * @param {string} script
 * @returns {Promise<string>} The page, which needs only the wasm to play.
 */
export function bundlePage(script) {
  const page = readFileSync("index.html", "utf8");
  const sheets = [...page.matchAll(/<link data-trunk rel="inline" href="(.+?)"/g)];
  const styles = minifyStyles(sheets.map(([, path]) => readFileSync(path, "utf8")).join(""));
  const whole = page
    .replaceAll(/<link data-trunk .*?>/g, "")
    .replace("</head>", () => `<style>${styles}</style></head>`)
    .replace("</body>", () => `<script type="module">${script}</script></body>`);
  return minify(whole, { collapseBooleanAttributes: true, collapseWhitespace: true, removeComments: true });
}

/**
 * @param {string} folder That holds `game.js`.
 * @param {string} mainName
 * @param {string} laterFolder The splitter's loader looks for its module beside itself.
 */
export function bundleScript(folder, mainName, laterFolder) {
  const contents = `
    import init from "./game.js";
    import { start } from ${JSON.stringify(resolve("web/page/start.js"))};
    globalThis.laterFolder = new URL("${laterFolder}/", location.href);
    start(init, "${mainName}");`;
  const { outputFiles } = buildSync({
    ...MINIFIED,
    stdin: { contents, resolveDir: folder },
    define: { "import.meta.url": "laterFolder" },
    inject: ["web/page/instantiate.js"],
    bundle: true,
    format: "esm",
    write: false,
  });
  return outputFiles[0].text.trim();
}

/** @param {string} css */
function minifyStyles(css) {
  // Flattens the nesting for browsers that are too old for it.
  const target = ["chrome111", "firefox121", "safari16.2"];
  return transformSync(css, { ...MINIFIED, target, loader: "css" }).code.trim();
}
