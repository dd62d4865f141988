import { encode } from "uqr";

/** Scanners need this many light squares all round. */
const MARGIN = 4;

/**
 * @param {string} text
 * @returns {{ size: number, path: string }} The length of a side, and an SVG path of the dark squares.
 */
export function drawQrCode(text) {
  const { size, data } = encode(text, { border: MARGIN, ecc: "M" });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return { size, path: squares.join("") };
}
