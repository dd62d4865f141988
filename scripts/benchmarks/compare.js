// Sets this build's timings beside the baseline's.

/**
 * Such as "63.0 ns against 60.0, or 105%", from the median of each build.
 *
 * @param {[number[], number[]]} timings The baseline's, and then this build's.
 * @param {string} unit
 */
export function compare(timings, unit) {
  const [baseline, now] = timings.map((all) => [...all].sort((a, b) => a - b)[all.length >> 1]);
  return `${now.toFixed(1)} ${unit} against ${baseline.toFixed(1)}, or ${((100 * now) / baseline).toFixed(0)}%`;
}
