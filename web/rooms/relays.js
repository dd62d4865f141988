// Watches the library's sockets to the relays, and closes them for good when the room is left.
// Left to itself, the library keeps them open and does not say whether they work.

/** @type {Map<string, WebSocket>} The latest socket to each relay. */
const sockets = new Map();
/** @type {WeakSet<WebSocket>} */
const accepting = new WeakSet();
/** @type {(isAnswering: boolean) => void} */
let report = () => {};
let hasLeft = false;

/** @param {typeof report} listener Told when a relay first takes a message, and when all are lost. */
export function watchRelays(listener) {
  report = listener;
}

export function leaveRelays() {
  hasLeft = true;
  report = () => {};
  sockets.forEach((socket) => socket.close());
}

/**
 * A relay answers each event with ["OK", id, whether it took it].
 *
 * @param {string} message
 */
function isAcceptance(message) {
  const [type, , isAccepted] = JSON.parse(message);
  return type === "OK" && isAccepted === true;
}

/** @param {WebSocket} socket */
function watch(socket) {
  sockets.set(socket.url, socket);
  socket.addEventListener("message", ({ data }) => {
    if (accepting.has(socket) || !isAcceptance(data)) return;
    accepting.add(socket);
    report(true);
  });
  socket.addEventListener("close", () => {
    if ([...sockets.values()].every((other) => other.readyState === other.CLOSED)) report(false);
  });
  return socket;
}

/**
 * In the bundle this stands in for `WebSocket`. Once the room is left, the library's attempts to
 * reconnect get an object that does nothing.
 *
 * @param {string} url
 */
function RelaySocket(url) {
  return hasLeft ? { close() {} } : watch(new window.WebSocket(url));
}

export { RelaySocket as WebSocket };
