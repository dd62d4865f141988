// Makes one script of web/rooms and its libraries.

import { buildSync } from "esbuild";
import { MINIFIED } from "../release/page.js";

/** @returns {string} */
export function bundleRooms() {
  const { outputFiles } = buildSync({
    ...MINIFIED,
    entryPoints: ["web/rooms/main.js"],
    inject: ["web/rooms/relays.js"],
    bundle: true,
    format: "iife",
    write: false,
  });
  return outputFiles[0].text;
}
