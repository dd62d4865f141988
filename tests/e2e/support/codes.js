// Replay codes made to order, as docs/formats.md lays them out.

import { crc32 } from "node:zlib";

/** Five million steps among ten flying pairs of big portals, the most work that a code can ask. */
export const SLOWEST_CODE = "BxIiLgSEAAAAAAAAwbQAAAExLQAAg0oFe";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const WAYS = ["up", "right", "down", "left"];

/** @type {(value: number, width: number) => string} */
const fixed = (value, width) => value.toString(2).padStart(width, "0");
/** @type {(value: number) => string} */
const number = (value) => fixed(value + 1, 2 * (value + 1).toString(2).length - 1);
/** @type {(bits: string) => string} */
const characters = (bits) => bits.replace(/.{1,6}/g, (six) => ALPHABET[parseInt(six.padEnd(6, "0"), 2)]);

/** @param {string} body Gets its checksum. */
export function sealed(body) {
  return body + characters(fixed(crc32(body), 36));
}

/**
 * A game of Classic with `wrap` on seed 1.
 *
 * @param {{ side: number, stretches: [string, number][] }} game Each stretch is a way and its steps.
 */
export function replayCode({ side, stretches }) {
  const header = [0, 0, side, side, 150, 1, 0, 1, stretches.length].map(number);
  const moves = stretches.map(([way, steps]) => fixed(WAYS.indexOf(way), 2) + number(steps - 1));
  return sealed(characters(fixed(1, 6) + header.join("") + fixed(1, 64) + moves.join("")));
}

/**
 * Right and down by turns, which makes the longest code for its steps.
 *
 * @param {number} steps
 */
export function staircase(steps) {
  /** @type {[string, number][]} */
  const stretches = Array.from({ length: steps }, (_, step) => [step % 2 ? "down" : "right", 1]);
  return replayCode({ side: 64, stretches });
}
