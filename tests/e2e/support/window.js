/** Resizes the window, and waits for the frame in which the game follows it. */
export async function resize(page, size) {
  await page.setViewportSize(size);
  // The clock is stopped, so no frame callback would come. Observers run just before the paint.
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const observer = new ResizeObserver(() => resolve(observer.disconnect()));
        observer.observe(document.documentElement);
      }),
  );
}
