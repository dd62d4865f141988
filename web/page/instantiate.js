// In the release this stands in for WebAssembly.instantiateStreaming, which refuses a module that
// the host serves under another type.

/**
 * @param {Response | Promise<Response>} source
 * @param {WebAssembly.Imports} imports
 */
async function instantiate(source, imports) {
  const [response, { instantiateStreaming }] = [await source, WebAssembly];
  return response.headers.get("content-type") === "application/wasm"
    ? instantiateStreaming(response, imports)
    : WebAssembly.instantiate(await response.arrayBuffer(), imports);
}

export { instantiate as "WebAssembly.instantiateStreaming" };
