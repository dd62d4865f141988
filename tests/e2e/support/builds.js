// Stages deployments: a server of the test's own, and a second build to put on it.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base } from "@playwright/test";
import { BASE_PATH, DIST, serve } from "./server.js";

export const FIRST_TITLE = "Dragon Snake";
export const NEXT_TITLE = "The next build";

export const test = base.extend({
  /** A folder with another build, whose page has `NEXT_TITLE`. */
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
  nextBuild: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath("next-build");
    writeNextBuild(folder);
    await use(folder);
  },

  /** The release at `host.url`, on a server that the test may change or stop. */
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
  host: async ({}, use) => {
    const sites = { [BASE_PATH]: DIST };
    const server = await serve(sites);
    await use({
      ...server,
      url: server.origin + BASE_PATH,
      deploy: (folder, path = BASE_PATH) => (sites[path] = folder),
    });
    await server.stop();
  },
});

export function wasmIn(folder) {
  return readdirSync(folder).find((name) => name.endsWith(".wasm"));
}

/** As in a real deployment, the build, the wasm's name and an icon all change. */
function writeNextBuild(folder) {
  cpSync(DIST, folder, { recursive: true });
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const hash = (text) => createHash("sha256").update(text).digest("base64");
  const [wasm, icon] = [wasmIn(folder), read("icon.svg")];
  const nextIcon = `${icon}<!-- next -->`;
  const changes = [
    [read("index.html").match(/dragon-snake-build" content="(\w+)"/)[1], "nextbuild"],
    [`<title>${FIRST_TITLE}<`, `<title>${NEXT_TITLE}<`],
    [wasm, "game-next.wasm"],
    [hash(icon), hash(nextIcon)],
  ];

  renameSync(join(folder, wasm), join(folder, "game-next.wasm"));
  writeFileSync(join(folder, "icon.svg"), nextIcon);
  for (const name of ["index.html", "sw.js"]) {
    const changed = changes.reduce((text, [from, to]) => text.replaceAll(from, to), read(name));
    writeFileSync(join(folder, name), changed);
  }
}
