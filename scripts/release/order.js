// Puts the functions of a module next to others that are like them. Gzip finds a repeat only within
// 32 KB, and codes a near one in fewer bits.

/** How many lines in a row count as a likeness. */
const RUN = 3;
/** A run that more functions have says nothing about which of them belong together. */
const MOST_HOLDERS = 60;
/** The next function is chosen by about this many runs of those before it. */
const WINDOW = 1000;

/**
 * @param {string} module In the text format, as wasm-opt writes it.
 * @returns {string} The same module, with its functions in another order.
 */
export function orderFunctions(module) {
  const pattern = /^ \(func [^]*?^ \)\n/gm;
  const functions = module.match(pattern) ?? [];
  const order = greedyOrder(functions.map(runsOf));
  return module.replaceAll(pattern, () => functions[order.shift() ?? 0]);
}

/** @param {string} text Of one function. */
function runsOf(text) {
  const lines = text.split(/\s*\n\s*/).filter((line) => line !== ")");
  return new Set(lines.map((_, start) => lines.slice(start, start + RUN).join()));
}

/**
 * Takes, again and again, the function that has the largest share of its runs in the window.
 *
 * @param {Set<string>[]} runs Of each function.
 */
function greedyOrder(runs) {
  /** @type {Map<string, { holders: number[], inWindow: number }>} */
  const uses = new Map();
  runs.forEach((own, index) => {
    for (const run of own) {
      const use = uses.get(run) ?? { holders: [], inWindow: 0 };
      use.holders.push(index);
      uses.set(run, use);
    }
  });

  const shared = runs.map(() => 0);
  /**
   * @param {number} index Of a function that enters or leaves the window.
   * @param {1 | -1} change
   */
  const slide = (index, change) => {
    for (const run of runs[index]) {
      const use = uses.get(run);
      if (!use || use.holders.length > MOST_HOLDERS) continue;
      const wasIn = use.inWindow > 0;
      use.inWindow += change;
      if (wasIn !== use.inWindow > 0) for (const holder of use.holders) shared[holder] += change;
    }
    return change * runs[index].size;
  };
  /** @param {number} index */
  const likeness = (index) => shared[index] / (runs[index].size + RUN);

  const [left, order] = [new Set(runs.keys()), /** @type {number[]} */ ([])];
  for (let oldest = 0, size = 0; left.size > 0; ) {
    const next = [...left].reduce((best, index) => (likeness(index) > likeness(best) ? index : best));
    left.delete(next);
    order.push(next);
    size += slide(next, 1);
    while (size > WINDOW && oldest < order.length - 1) size += slide(order[oldest++], -1);
  }
  return order;
}
