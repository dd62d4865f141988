// Finds text that is outside the catalogue.

/** Runs in a page that is in the made-up language, where no message has two plain letters in a row. */
export function findStrayText() {
  const texts = [document.title];
  for (const element of document.querySelectorAll(".dragon-snake, .dragon-snake :not(style)")) {
    const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    // A language's own name is the same in every language.
    if (!element.closest("button[lang]")) texts.push(...own.map((node) => node.data));
    texts.push(...["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name) ?? ""));
  }
  // The browser joins lists, and takes the made-up language for English.
  return [...new Set(texts)].filter((text) => /[a-z]{2}/i.test(text.replaceAll(" and ", " ")));
}
