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
  /** @param {string} extension */
  const inlined = (extension) =>
    [...page.matchAll(/<link data-trunk rel="inline" href="(.+?)"/g)]
      .filter(([, path]) => path.endsWith(extension))
      .map(([, path]) => readFileSync(path, "utf8"))
      .join("");
  const styles = minifyStyles(inlined(".css"));
  const earlyScript = transformSync(inlined(".js"), MINIFIED).code.trim();
  const whole = page
    .replaceAll(/<link data-trunk .*?>/g, "")
    .replace("</head>", () => `<style>${styles}</style><script>${earlyScript}</script></head>`)
    .replace("</body>", () => `<script type="module">${script}</script></body>`);
  return minify(whole, { collapseBooleanAttributes: true, collapseWhitespace: true, removeComments: true });
}

/**
 * @param {string} folder That holds `game.js`.
 * @param {string} firstName
 * @param {string} laterFolder The splitter's loader looks for its modules beside itself.
 * @param {string[]} appNames The files of the app.
 * @param {string[]} storageNames The files that the storage module adds to those.
 */
export function bundleScript(folder, firstName, laterFolder, appNames, storageNames) {
  const contents = `
    import init from "./game.js";
    import { start } from ${JSON.stringify(resolve("web/page/start.js"))};
    globalThis.laterFolder = new URL("${laterFolder}/", location.href);
    start(init, "${firstName}", ${JSON.stringify(appNames)}, ${JSON.stringify(storageNames)});`;
  const { outputFiles } = buildSync({
    ...MINIFIED,
    stdin: { contents, resolveDir: folder },
    define: { "import.meta.url": "laterFolder" },
    inject: ["web/page/instantiate.js", "web/page/prefetch.js"],
    bundle: true,
    format: "esm",
    // wasm-bindgen repeats the loader among the imports, once for each module.
    logOverride: { "duplicate-object-key": "silent" },
    write: false,
  });
  return outputFiles[0].text.trim();
}

export const OLDEST_BROWSERS = { chrome: 111, firefox: 121, safari: 16.2 };

/** @param {string} css */
export function minifyStyles(css) {
  // Flattens the nesting for browsers that are too old for it.
  const target = Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version);
  return transformSync(css, { ...MINIFIED, target, loader: "css" }).code.trim();
}
