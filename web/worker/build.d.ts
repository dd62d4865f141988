// Filled in by scripts/release/assemble.js.

/** A hash of the whole build. The page holds it too. */
declare const BUILD: string;

/** Every file but the page, with its subresource integrity hash. */
declare const FILES: Record<string, string>;
