// Runs before the first paint. Only a first visit to the bare address is sure to be for Classic.
{
  let isReturning = false;
  try {
    isReturning = Object.keys(localStorage).some((key) => key.startsWith("dragon-snake:"));
  } catch {
    // Storage that is blocked has nothing in it.
  }
  document.documentElement.toggleAttribute("data-returning", isReturning);
  // `lang=` does not change which game opens.
  const isBare = /^(\?lang=[^&]*)?$/i.test(location.search) && !location.hash;
  document.documentElement.toggleAttribute("data-first-visit", !isReturning && isBare);
}
