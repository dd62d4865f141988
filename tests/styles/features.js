// Finds what a stylesheet uses that the documented browsers lack, by MDN's compatibility data.

import { createRequire } from "node:module";
import { generate, parse, walk } from "css-tree";
import { minifyStyles, OLDEST_BROWSERS } from "../../scripts/release/page.js";

const { css: data } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { ...OLDEST_BROWSERS, safari_ios: OLDEST_BROWSERS.safari };

/** Features whose absence does no harm, each with the reason. */
const HARMLESS = {
  "@property": "an unregistered --snake-cell is worked out where it is used, to the same length",
  "-webkit-tap-highlight-color": "only browsers that have it highlight a tap",
  "-webkit-touch-callout": "only iOS shows a callout",
  "accent-color": "controls keep the system's colour",
  "content-visibility": "it only saves work",
  cursor: "a phone has no cursor",
  "font-family": "a browser takes the first family that it knows",
  "forced-color-adjust": "Safari has no forced colours",
  "overflow-clip-margin": "board.css clips by a path instead",
  "overscroll-behavior": "the page may bounce",
  resize: "a phone resizes no fields",
  "scrollbar-width": "the scroll bar is as wide as usual",
  "text-wrap": "lines break as usual",
  "user-select": "its prefixed form stands beside it",
};

/** MDN files functions and units under several headings. */
const TYPES = [data.types, ...Object.values(data.types), data.properties["grid-template-columns"]];

function isSupported(feature) {
  const support = feature?.__compat?.support;
  return Object.entries(OLDEST).every(
    ([browser, oldest]) =>
      !support ||
      [support[browser]].flat().some(({ version_added: added, prefix, alternative_name: name, flags }) => {
        return added && !prefix && !name && !flags && parseFloat(added.replace("≤", "")) <= oldest;
      }),
  );
}

/** The name and MDN's entry of each feature that one node of the syntax tree uses. */
function featuresOf(node, { declaration, atrule }) {
  const property = data.properties[declaration?.property];
  switch (node.type) {
    case "Atrule":
      return [[`@${node.name}`, data["at-rules"][node.name]]];
    case "Declaration":
      return [[node.property, data.properties[node.property]]];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return node.name.startsWith("-") ? [] : [[`:${node.name}`, data.selectors[node.name]]];
    case "Function":
      return [[`${node.name}()`, TYPES.find((types) => types[node.name])?.[node.name]]];
    case "Dimension":
      return [[node.unit, data.types.length[node.unit]]];
    case "Identifier":
      return property && !HARMLESS[declaration.property] ? [[`${declaration.property}: ${node.name}`, property[node.name]]] : [];
    case "Operator":
      return declaration?.property === "content" && node.value === "/" ? [["content: … / …", property.alt_text]] : [];
    case "MediaQuery": {
      const isLevel4 = atrule.name === "media" && /(^|\(|and )not ?\(|\) ?or\b|[<>=]/.test(generate(node));
      return isLevel4 ? [[`@media ${generate(node)}`, data["at-rules"].media.or_syntax]] : [];
    }
    default:
      return [];
  }
}

/** A browser keeps an earlier declaration when it cannot read a later one, unless that has a var(). */
function hasFallback({ declaration, block }) {
  if (!declaration || generate(declaration).includes("var(")) return false;
  return block.children.toArray().find(({ property }) => property === declaration.property) !== declaration;
}

/** The features of a sheet that need a fallback and have none. Every build flattens the nesting. */
export function unsupportedFeatures(css) {
  const found = new Set();
  walk(parse(minifyStyles(css), { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    for (const [name, feature] of featuresOf(node, this)) {
      if (!isSupported(feature) && !HARMLESS[name] && !hasFallback(this)) found.add(name);
    }
  });
  return [...found];
}
