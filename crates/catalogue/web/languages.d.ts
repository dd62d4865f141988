/** Filled in by `src/site.rs`. English is the first. */
declare const DRAGON_SNAKE_LANGUAGES: { version: number; languages: LanguageDescription[] };

interface LanguageDescription {
  tag: string;
  /** What it calls itself. */
  name: string;
  direction: "ltr" | "rtl";
  /** The typeface of its headings and buttons. */
  face: "display" | "system";
}

interface Language extends LanguageDescription {
  /** The address of each. English has none, since it is in the wasm. */
  files: string[];
  partsHere: number;
  hasFailed: boolean;
  /** Downloads the first so many parts. It never rejects, but sets `hasFailed`. */
  load(parts: number): Promise<void>;
  showIn(element: HTMLElement): void;
  pattern(key: string): string | undefined;
  pluralForm(count: number): string;
  number(number: number): string;
  /** Joins the items with the word for "and". */
  list(items: string[]): string;
  /** Takes `YYYY-MM-DD`. */
  date(date: string): string;
}

interface Languages {
  /** Of the catalogue. The wasm uses these languages only if it has the same. */
  version: number;
  offered: Language[];
  /** What the player reads, best first. Without it, that is the language of the page. */
  preferred?: readonly string[];
  /** The language with this tag, or else one with the same language and script. */
  find(tag: string): Language | undefined;
  /** Takes the tags from a link and from the picker, either of which may be empty. */
  choose(asked: string, picked: string): Language;
  /** The value of `lang=` in a query, or "". */
  askedIn(query: string): string;
  /** The tag that the player has picked, or "". */
  stored(): string;
}

interface Window {
  dragonSnakeLanguages?: Languages;
}
