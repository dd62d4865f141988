// Filled in by scripts/release/assemble.js.

/** A hash of the whole build. The page holds it too. */
declare const BUILD: string;

/** Every file but the page and the languages, with its subresource integrity hash. */
declare const FILES: Record<string, string>;

/** Such as "languages-HASH/". */
declare const LANGUAGE_FOLDER: string;
