// Runs two builds of examples/bench.rs in turn: node engine.js BASELINE_PROGRAM PROGRAM

import { execFileSync } from "node:child_process";
import { compare } from "./compare.js";

const ROUNDS = 5;
const TIMING = /^(?<name> .+): (?<time>[\d.]+) (?<unit>ns|ms)(?<rest>.*)/;

/** @param {string} program */
const run = (program) => execFileSync(program, { encoding: "utf8" }).trimEnd().split("\n");

// They take turns, so that whatever else the machine does falls on both.
const rounds = Array.from({ length: ROUNDS }, () => process.argv.slice(2).map(run));

/**
 * @param {number} build
 * @param {string} name
 */
function timingsOf(build, name) {
  const timings = rounds.flatMap((outputs) => outputs[build]).map((line) => TIMING.exec(line)?.groups);
  const times = timings.flatMap((timing) => (timing?.name === name ? [Number(timing.time)] : []));
  if (times.length !== ROUNDS) throw new Error(`Both builds must time "${name.trim()}" once.`);
  return times;
}

console.log("engine:");
for (const line of rounds[0][1]) {
  const { name, unit, rest } = TIMING.exec(line)?.groups ?? {};
  const compared = name && `${name}: ${compare([timingsOf(0, name), timingsOf(1, name)], unit)}${rest}`;
  console.log(`  ${compared ?? line}`);
}
