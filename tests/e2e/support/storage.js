// Storage that misbehaves.

/** As with site data blocked: even asking for `localStorage` throws. Call it before loading. */
export function denyStorage(page) {
  return page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  });
}

/** Uses up the browser's real quota, to the last character, as another app on the origin might. */
export function fillStorage(page) {
  return page.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        const longer = filler + "x".repeat(size);
        localStorage.setItem("filler", longer);
        filler = longer;
      } catch {
        // Too much. Half of it may fit.
      }
    }
  });
}
