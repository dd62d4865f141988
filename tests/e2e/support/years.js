// The storage of somebody who has played every day for years.

import { staircase } from "./codes.js";

const DAY_MILLIS = 86_400_000;
const OTHER_RULES_A_YEAR = 200;
const RUNS_PER_TABLE = 5;
/** Storage holds no more replays than these beside ten years of scores. */
const DAYS_WITH_REPLAYS = 365;

/**
 * A table for each day's daily game, and 200 a year for other rules, as keys and values.
 *
 * @param {number} years
 * @param {string} today
 */
export function yearsOfRecords(years, today) {
  const replay = staircase(200);
  /** @type {Record<string, string>} */
  const entries = {};
  /** @type {(query: string, daysAgo: number) => void} */
  const add = (query, daysAgo) => {
    const time = Date.parse(today) - daysAgo * DAY_MILLIS;
    const runs = Array.from({ length: RUNS_PER_TABLE }, (_, run) => ({
      id: time * 1000 + run,
      time: time + run,
      score: 20 + run,
      steps: 200,
      ...(daysAgo <= DAYS_WITH_REPLAYS && { replay }),
    }));
    const tallies = [{ id: time, games: RUNS_PER_TABLE, wins: 0, apples: 105, steps: 1000 }];
    const table = { version: 2, top: 24, on_the_day: true, runs, tallies, own_tally: time };
    entries[`dragon-snake:records:${query}`] = JSON.stringify(table);
  };

  for (let day = 1; day <= years * 365; day += 1) {
    add(`daily=${new Date(Date.parse(today) - day * DAY_MILLIS).toISOString().slice(0, 10)}`, day);
  }
  for (let rules = 0; rules < years * OTHER_RULES_A_YEAR; rules += 1) {
    const size = `${16 + (rules % 48)}x${16 + Math.floor(rules / 48)}`;
    add(`mode=classic&size=${size}`, 1 + Math.floor((rules * 365) / OTHER_RULES_A_YEAR));
  }
  return entries;
}
