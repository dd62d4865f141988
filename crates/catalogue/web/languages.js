// Gives a page the game's languages: it picks one, downloads it, and asks `Intl` for its grammar.
// `src/browser/languages.rs` is the other side. A page without this script has only English.
{
  /** @type {{ version: number, languages: LanguageDescription[] }} */
  const { version, languages: descriptions } = DRAGON_SNAKE_LANGUAGES;

  /** The messages come in three parts: the board's, the app's, and the rest. */
  const PART_COUNT = 3;
  /** After this long with no answer, English is better than waiting. */
  const ANSWER_MILLIS = 8000;

  // A release has this script inside its page, and a file for each part. Other builds have one file.
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const folder = new URL(script.dataset.folder ?? script.src, document.baseURI);
  const suffixes = script.dataset.suffixes?.split(" ") ?? [""];

  /** @param {string} url */
  const download = async (url) => {
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), ANSWER_MILLIS);
    const response = await fetch(url, { signal: controller.signal }).finally(() => clearTimeout(timer));
    const file = await response.json();
    if (file.version !== version) throw new Error(`${url} belongs to another build`);
    return file.patterns;
  };

  /**
   * @param {LanguageDescription} description
   * @returns {Language}
   */
  const makeLanguage = (description) => {
    const { tag, direction, face } = description;
    const files = tag === "en" ? [] : suffixes.map((suffix) => new URL(`${tag}${suffix}.json`, folder).href);
    // The scores and the board have Latin digits, so sentences have them too.
    const locale = `${tag}-u-nu-latn-ca-gregory`;
    /** @type {Record<string, string>} */
    const patterns = {};
    /** @type {Promise<void>[]} */
    let downloads = [];
    /** @type {Intl.PluralRules | undefined} */
    let pluralRules;

    /** @type {Language} */
    const language = {
      ...description,
      files,
      partsHere: files.length ? 0 : PART_COUNT,
      hasFailed: false,
      async load(parts) {
        const wanted = files.slice(0, parts);
        const store = async (/** @type {string} */ url) => void Object.assign(patterns, await download(url));
        try {
          await Promise.all(wanted.map((url, index) => (downloads[index] ??= store(url))));
          language.partsHere = Math.max(language.partsHere, wanted.length < files.length ? parts : PART_COUNT);
          language.hasFailed = false;
        } catch {
          language.hasFailed = true;
          downloads = [];
        }
      },
      showIn(element) {
        element.lang = tag;
        element.dir = direction;
        element.dataset.face = face;
      },
      pattern: (key) => patterns[key],
      pluralForm: (count) => (pluralRules ??= new Intl.PluralRules(locale)).select(count),
      number: (number) => number.toLocaleString(locale),
      list: (items) => new Intl.ListFormat(locale).format(items),
      date: (date) =>
        new Date(date).toLocaleDateString(locale, { timeZone: "UTC", year: "numeric", month: "2-digit", day: "2-digit" }),
    };
    return language;
  };

  const all = descriptions.map(makeLanguage);
  const [english] = all;
  // The made-up language has no name, and only its whole tag finds it.
  const offered = all.filter(({ name }) => name);

  /** @param {string} tag Such as "zh-CN", which gives "zh-Hans". */
  const withScript = (tag) => {
    try {
      const { language, script } = new Intl.Locale(tag).maximize();
      return `${language}-${script}`;
    } catch {
      return tag;
    }
  };

  /** @param {string} wanted */
  const find = (wanted) => {
    const tag = wanted.replace(/_/g, "-").toLowerCase();
    const exact = all.find((language) => language.tag.toLowerCase() === tag);
    return exact ?? (tag ? offered.find((language) => withScript(language.tag) === withScript(tag)) : undefined);
  };

  /** @type {Languages} */
  const languages = {
    version,
    offered,
    find,
    choose(asked, picked) {
      const preferred = languages.preferred ?? [document.documentElement.lang];
      const chosen = [asked, picked, ...preferred].map(find).find(Boolean);
      return chosen && !chosen.hasFailed ? chosen : english;
    },
    // Like the link's other parameters, it allows any letter case, and punctuation at the end.
    askedIn: (query) => query.match(/(?:^|[?&])lang=(?:%20|\+)*([\w-]{1,40}|[^&#]{0,40})/i)?.[1] ?? "",
    stored() {
      try {
        return String(JSON.parse(localStorage["dragon-snake:settings"]).language ?? "");
      } catch {
        return "";
      }
    },
  };
  window.dragonSnakeLanguages = languages;
}
