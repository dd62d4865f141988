// Runs the browser benchmarks: node run.js [NAME...]

import { withSite } from "../lib/site.js";
import { crowded } from "./crowded.js";
import { gliding, slowed } from "./gliding.js";
import { handover } from "./handover.js";
import { leaks } from "./leaks.js";
import { loading } from "./loading.js";
import { long } from "./long.js";
import { records } from "./records.js";
import { rivals } from "./rivals.js";
import { steps } from "./steps.js";
import { clock, keys } from "./timing.js";

const BENCHMARKS = new Map(
  Object.entries({ loading, handover, keys, clock, steps, gliding, slowed, rivals, long, crowded, records, leaks }),
);

const names = process.argv.length > 2 ? process.argv.slice(2) : [...BENCHMARKS.keys()];
await withSite(async (site) => {
  for (const name of names) {
    const benchmark = BENCHMARKS.get(name);
    if (!benchmark) throw new Error(`Choose from: ${[...BENCHMARKS.keys()].join(", ")}`);
    console.log(`${name}:`);
    for await (const line of benchmark(site)) console.log(`  ${line}`);
  }
});
