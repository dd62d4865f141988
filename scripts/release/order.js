// Finds an order for a wasm module's functions in which gzip does better.
//
// Generic Rust code compiles to many functions that are nearly the same, and
// gzip sees a repeat only within 32 KB. So each function goes where most of it
// has just been seen.

const CODE_SECTION = 10;
const GZIP_WINDOW = 24_000;
const GRAM = 6;

/**
 * @param {Buffer} wasm With no name section.
 * @returns {Buffer} The module with names that sort into that order, for
 *   wasm-opt's --reorder-functions-by-name.
 */
export function nameInBestOrder(wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const first = imports.filter(({ kind }) => kind === "function").length;
  const order = bestOrder(functionBodies(wasm));
  const names = order.map((_, index) => [
    ...leb128(first + index),
    ...sized([...Buffer.from(`f${String(order.indexOf(index)).padStart(6, "0")}`)]),
  ]);
  const functionNames = [1, ...sized([...leb128(names.length), ...names.flat()])];
  return Buffer.concat([
    wasm,
    Buffer.from([0, ...sized([...sized([...Buffer.from("name")]), ...functionNames])]),
  ]);
}

/**
 * Picks, again and again, the function with the largest share of its byte
 * sequences (grams) already in the window.
 *
 * @param {Buffer[]} bodies
 * @returns {number[]} Their indexes.
 */
function bestOrder(bodies) {
  const grams = bodies.map(gramsOf);
  /** @type {Map<number, number[]>} */
  const holders = new Map();
  grams.forEach((own, index) => {
    for (const gram of own) {
      if (!holders.get(gram)?.push(index)) holders.set(gram, [index]);
    }
  });

  /** @type {Map<number, number>} How many functions in the window hold each gram. */
  const inWindow = new Map();
  const seen = bodies.map(() => 0);
  /** @type {(index: number, change: 1 | -1) => void} */
  const slide = (index, change) => {
    for (const gram of grams[index]) {
      const count = (inWindow.get(gram) ?? 0) + change;
      inWindow.set(gram, count);
      if (count === (change > 0 ? 1 : 0))
        holders.get(gram)?.forEach((holder) => (seen[holder] += change));
    }
  };

  const left = new Set(bodies.keys());
  const order = [];
  let [oldest, windowBytes] = [0, 0];
  while (left.size > 0) {
    const share = (/** @type {number} */ index) => seen[index] / (grams[index].size + 1);
    const next = [...left].reduce((best, index) => (share(index) > share(best) ? index : best));
    left.delete(next);
    order.push(next);
    slide(next, 1);
    windowBytes += bodies[next].length;
    while (windowBytes > GZIP_WINDOW && oldest < order.length - 1) {
      windowBytes -= bodies[order[oldest]].length;
      slide(order[oldest++], -1);
    }
  }
  return order;
}

/** @param {Buffer} body */
function gramsOf(body) {
  const starts = Array.from({ length: Math.max(body.length - GRAM + 1, 0) }, (_, start) => start);
  return new Set(starts.map((start) => body.readUIntLE(start, GRAM)));
}

/** @param {Buffer} wasm */
function functionBodies(wasm) {
  let at = 8;
  const number = () => {
    let [value, shift] = [0, 0];
    for (; wasm[at] > 127; shift += 7) value |= (wasm[at++] & 127) << shift;
    return value | (wasm[at++] << shift);
  };
  const block = () => {
    const size = number();
    return wasm.subarray(at, (at += size));
  };
  while (wasm[at++] !== CODE_SECTION) block();
  number();
  return Array.from({ length: number() }, block);
}

/**
 * @param {number} value
 * @returns {number[]}
 */
const leb128 = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...leb128(value >> 7)]);

/** @param {number[]} bytes */
const sized = (bytes) => [...leb128(bytes.length), ...bytes];
