// Starts a download before the code that needs it can run. A `<link rel=preload>` is not enough,
// since Safari then fetches the file a second time.

/** @type {Map<string, Promise<Response>>} */
const started = new Map();

/** @param {string} url */
export function prefetch(url) {
  // A browser stops a download that nobody reads.
  const whole = window.fetch(url).then(async (response) => new Response(await response.blob(), response));
  // Whoever asks for the file is told of a failure.
  whole.catch(() => {});
  started.set(new URL(url, location.href).href, whole);
}

/**
 * In the release this stands in for `fetch`. A retry gets a new download.
 *
 * @param {RequestInfo | URL} url
 * @param {RequestInit} [options]
 */
function fetchOnce(url, options) {
  const response = started.get(String(url)) ?? window.fetch(url, options);
  started.delete(String(url));
  return response;
}

export { fetchOnce as fetch };
