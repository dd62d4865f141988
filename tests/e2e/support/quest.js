// The recorded three-star runs of the quest.

import { readFileSync } from "node:fs";

const WAYS = { U: "up", R: "right", D: "down", L: "left" };
const ROWS = readFileSync(new URL("../../fixtures/quest.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((row) => row && !row.startsWith("#"));

/** What the progress of each level is stored under. */
export const LEVEL_IDS = ROWS.map((row) => row.split(" ")[0]);

/**
 * The way of each step.
 * @param {number} level
 * @returns {string[]}
 */
export function solution(level) {
  return [...ROWS[level - 1].split(" ")[2]].map((initial) => WAYS[initial]);
}
