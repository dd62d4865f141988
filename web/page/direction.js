// Keeps a direction that is pressed or swiped before the game can hear it.

/** In CSS pixels. */
const SWIPE_LENGTH = 18;

export function rememberDirection() {
  /** @type {KeyboardEventInit | undefined} */
  let last;
  /** @type {PointerEvent | undefined} */
  let touch;
  const waiting = new AbortController();
  const options = { signal: waiting.signal };

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const { code, key } = event;
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    // Otherwise a page that holds the game in a frame would scroll.
    if (/^(Arrow| $)/.test(key)) event.preventDefault();
    if (/^(Arrow|Key[WASD]$)/.test(code)) last = { code, key };
  };
  /** @param {PointerEvent} event */
  const onMove = (event) => {
    if (event.pointerType === "mouse" || touch?.pointerId !== event.pointerId) return;
    const [x, y] = [event.clientX - touch.clientX, event.clientY - touch.clientY];
    if (Math.hypot(x, y) < SWIPE_LENGTH) return;
    const [across, along] = [x > 0 ? "ArrowRight" : "ArrowLeft", y > 0 ? "ArrowDown" : "ArrowUp"];
    const key = Math.abs(x) > Math.abs(y) ? across : along;
    [last, touch] = [{ code: key, key }, event];
  };
  const pressAgain = () => {
    waiting.abort();
    // A saved game or a replay must not be steered by a key that was pressed blind.
    const board = document.querySelector(".play:not([hidden]) .board[data-state=ready]");
    if (last) board?.dispatchEvent(new KeyboardEvent("keydown", { ...last, bubbles: true }));
  };

  addEventListener("keydown", onKey, options);
  addEventListener("pointerdown", (event) => (touch = event), options);
  addEventListener("pointermove", onMove, options);
  addEventListener("dragon-snake-playable", pressAgain, options);
}
