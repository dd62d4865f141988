// A static server that behaves like GitHub Pages: sub-paths, ETags, and ten
// minutes of HTTP caching. No page that it serves is left with the public relays.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { withRoomTags } from "../../../scripts/rooms/tags.js";

export const DIST = resolve(process.env.DRAGON_SNAKE_DIST || "dist");
export const PORT = Number(process.env.DRAGON_SNAKE_PORT || 4173);
export const BASE_PATH = "/games/snake/";
/** Where a page finds its relay, unless a test has started one. The server refuses it. */
export const NO_RELAY_PATH = "/no-relay";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @param {Record<string, string>} sites The folder for each sub-path. Changing
 *   an entry later deploys another folder there.
 * @param {number} [port] By default, any free one.
 * @param {boolean} [compresses] Pages does, but it would slow the tests.
 */
export async function serve(sites, port = 0, compresses = false) {
  /** @type {string[]} The path of every file that was sent in full. */
  const downloads = [];
  /** @type {Map<string, Buffer>} By ETag, so that compressing takes no time from a benchmark. */
  const compressed = new Map();

  /** @type {import("../../../scripts/rooms/tags.js").RoomTags} A test can change these. */
  const roomTags = { rtc: JSON.stringify({ iceServers: [] }) };

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    const path = pathname.replace(/\/$/, "/index.html");
    const file = await readSiteFile(sites, path);
    if (!file) return response.writeHead(404).end("Not found");
    const body = extname(path) === ".html" ? withRoomTags(file.toString(), roomTags) : file;

    const etag = `"${createHash("sha1").update(body).digest("hex")}"`;
    const headers = { "cache-control": "max-age=600", etag };
    if (request.headers["if-none-match"] === etag) return response.writeHead(304, headers).end();

    downloads.push(path);
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    if (compresses) {
      response.setHeader("content-encoding", "gzip");
      if (!compressed.has(etag)) compressed.set(etag, gzipSync(body, { level: 6 }));
    }
    response.writeHead(200, { ...headers, "content-type": type }).end(compressed.get(etag) ?? body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  roomTags.relays = `ws://127.0.0.1:${address.port}${NO_RELAY_PATH}`;

  return {
    origin: `http://127.0.0.1:${address.port}`,
    downloads,
    roomTags,
    async stop() {
      const closed = new Promise((done) => server.close(done));
      server.closeAllConnections();
      await closed;
    },
  };
}

/**
 * The longest sub-path wins, so one site can lie inside another.
 *
 * @param {Record<string, string>} sites
 * @param {string} path
 */
async function readSiteFile(sites, path) {
  const [base] = Object.keys(sites)
    .filter((prefix) => path.startsWith(prefix))
    .sort((a, b) => b.length - a.length);
  return base && readFile(join(sites[base], path.slice(base.length))).catch(() => undefined);
}

/** Playwright's global set-up. Returns its teardown. */
export default async function serveRelease() {
  if (!existsSync(join(DIST, "index.html"))) {
    throw new Error(`There is no release in ${DIST}. Run scripts/build first.`);
  }
  return (await serve({ [BASE_PATH]: DIST }, PORT)).stop;
}
