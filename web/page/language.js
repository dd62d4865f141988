// Keeps the page's own texts, and its title, in the game's language.

const { dragonSnakeLanguages: languages } = window;
const page = document.documentElement;

/** Each has the id of its message in `data-message`, and the English as its text. */
const elements = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-message]"));
const englishTexts = [...elements].map((element) => element.textContent);

/** The language that the page is in. */
export const currentLanguage = () => languages?.find(page.lang);

/** @param {Language} [language] */
function translate(language) {
  language?.showIn(page);
  document.title = language?.pattern("startup_title") ?? page.dataset.englishTitle ?? document.title;
  elements.forEach((element, index) => {
    element.textContent = language?.pattern(element.dataset.message ?? "") ?? englishTexts[index];
  });
  page.toggleAttribute("data-translated", true);
}

async function translateFirstPaint() {
  const language = currentLanguage();
  if (language?.files.length) elements.forEach((element) => (element.textContent = ""));
  await language?.load(1);
  translate(language?.hasFailed ? languages?.find("en") : language);
}

/** Resolves once the texts are in the player's language, or English has had to stand in. */
export const translated = translateFirstPaint();

addEventListener("dragon-snake-language", () => {
  const game = /** @type {HTMLElement} */ (document.querySelector(".dragon-snake[lang]"));
  translate(languages?.find(game.lang));
});
