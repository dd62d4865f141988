// Sets this build's timings beside the baseline's.

/** @param {number[]} values */
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/**
 * Such as "63.0 ns against 60.0, or 105%", from the median of each build.
 *
 * @param {[number[], number[]]} timings The baseline's, and then this build's.
 * @param {string} unit
 */
export function compare(timings, unit) {
  const [baseline, now] = timings.map(median);
  return `${now.toFixed(1)} ${unit} against ${baseline.toFixed(1)}, or ${((100 * now) / baseline).toFixed(0)}%`;
}
