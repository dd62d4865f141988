// Finds the controls that are cut, covered or off screen.

/** Runs in the page. Only what a player can scroll may be scrolled to bring a control into view. */
export function findFaults() {
  const within = document.querySelector(":modal") ?? document;
  within.querySelectorAll("details").forEach((details) => (details.open = true));
  const controls = [...within.querySelectorAll("button, input, select, textarea, summary")].filter((control) =>
    control.checkVisibility({ visibilityProperty: true }),
  );
  const scrollTo = (control, block) => {
    control.scrollIntoView({ block, inline: "nearest" });
    for (let parent = control.parentElement; parent; parent = parent.parentElement) {
      if (!/auto|scroll/.test(getComputedStyle(parent).overflow)) parent.scrollTo(0, 0);
    }
  };
  const faultAt = (control, block) => {
    scrollTo(control, block);
    const { left, top, right, bottom } = control.getBoundingClientRect();
    if (Math.max(-left, -top, right - innerWidth, bottom - innerHeight) > 1) return "is off screen";
    if (control.matches("button") && control.scrollWidth > control.clientWidth + 1) return "is cut";
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const points = [[x, top + 3], [right - 3, y], [x, bottom - 3], [left + 3, y], [x, y]];
    return points.some((point) => !control.contains(document.elementFromPoint(...point))) && "is covered";
  };
  // A panel that sticks to the top may cover the middle of a low window.
  const faults = controls.flatMap((control) => {
    const fault = faultAt(control, "center") && faultAt(control, "end");
    return fault ? [`${control.ariaLabel || control.textContent || control.type} ${fault}`] : [];
  });
  return controls.length > 0 ? faults : ["there is no control"];
}
