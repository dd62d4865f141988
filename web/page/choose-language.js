// Runs before the first paint, so that the page is never seen in another language than the player's.
{
  const { dragonSnakeLanguages: languages } = window;
  const page = document.documentElement;
  if (languages) {
    // The game takes `lang=` out of the address, and keeps it in the history for a reload.
    const asked = languages.askedIn(location.search) || history.state?.language || "";
    languages.preferred = navigator.languages;
    page.dataset.askedLanguage = asked;
    languages.choose(asked, languages.stored()).showIn(page);
    page.dataset.englishTitle = document.title;
    if (page.lang !== "en") document.title = "";
  }
}
