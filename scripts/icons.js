// Draws the icons in public/ from the picture below: node scripts/icons.js

import { writeFileSync } from "node:fs";
import { crc32, deflateSync } from "node:zlib";

// The margin keeps the dragon inside the circle that a launcher may crop to.
const PICTURE = [
  "................",
  "................",
  "................",
  "......y.y.......",
  "......ggggg.....",
  ".....ggg.gggg...",
  "....ggggggg.rr..",
  "....gg..gggg....",
  "....ggg.........",
  ".....gggggg.....",
  "..y......ggg....",
  "...gg....ggg....",
  "....ggggggg.....",
  "................",
  "................",
  "................",
].map((row) => [...row]);
const PALETTE = { ".": "0e1116", g: "3fb950", y: "f2cc60", r: "f85149" };
const SYMBOLS = Object.keys(PALETTE);

/** @returns {string} One path a colour, drawn as horizontal strokes. */
function svg() {
  const [[, background], ...inks] = Object.entries(PALETTE);
  const paths = inks.map(([symbol, colour]) => {
    const strokes = PICTURE.flatMap((row, y) =>
      [...row.join("").matchAll(new RegExp(`${symbol}+`, "g"))].map(
        (run) => `M${run.index} ${y}h${run[0].length}`,
      ),
    );
    return `<path stroke="#${colour}" d="${strokes.join("")}"/>`;
  });
  const side = PICTURE.length;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 -.5 ${side} ${side}" shape-rendering="crispEdges">` +
    `<rect y="-.5" width="${side}" height="${side}" rx="3" fill="#${background}"/>${paths.join("")}</svg>\n`
  );
}

/**
 * @param {number} side In pixels: a multiple of 64, so that each square of the
 *   picture fills whole bytes at two bits a pixel.
 */
function png(side) {
  const scale = side / PICTURE.length;
  const [NO_FILTER, SAME_AS_ABOVE] = [0, 2];
  const lines = PICTURE.flatMap((row) => [
    [NO_FILTER, ...row.flatMap((symbol) => Array(scale / 4).fill(SYMBOLS.indexOf(symbol) * 0x55))],
    ...Array(scale - 1).fill([SAME_AS_ABOVE, ...Array(side / 4).fill(0)]),
  ]);
  const [BIT_DEPTH, INDEXED_COLOUR] = [2, 3];
  const format = Buffer.from([BIT_DEPTH, INDEXED_COLOUR, 0, 0, 0]);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", Buffer.concat([uint32(side), uint32(side), format])),
    chunk("PLTE", Buffer.from(Object.values(PALETTE).join(""), "hex")),
    chunk("IDAT", deflateSync(Buffer.from(lines.flat()), { level: 9 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/**
 * @param {string} type
 * @param {Buffer} data
 */
function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

/** @param {number} value */
function uint32(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

const folder = new URL("../public/", import.meta.url);
writeFileSync(new URL("icon.svg", folder), svg());
for (const side of [192, 512]) writeFileSync(new URL(`icon-${side}.png`, folder), png(side));
