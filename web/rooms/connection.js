// Carries packets between the devices in a room. Nostr relays introduce them, and WebRTC joins them.

import { joinRoom, selfId } from "trystero";
import { leaveRelays, watchRelays } from "./relays.js";
import { readRelays, readRtcConfiguration } from "./settings.js";

/** It never changes, so that devices of different releases can meet and say so. */
const APP_ID = "dragon-snake";
/** Twice the longest packet, so that the game is the one to refuse a packet that is a little too long. */
const MAX_RECEIVE_BYTES = 131_072;
/** A device that was found, and is not connected after this long, is reported as unreachable. */
const CONNECT_MILLIS = 4_000;
/** A dropped device gets this long to hear why. */
const FAREWELL_MILLIS = 1_000;

/**
 * @callback Listener
 * @param {"relay-found" | "relay-lost" | "arrived" | "left" | "unreachable" | "received"} event
 * @param {string} [peer]
 * @param {Uint8Array} [bytes]
 * @returns {void}
 */

/**
 * @typedef {object} Connection
 * @property {string} peer What the others call this device.
 * @property {(peer: string, bytes: Uint8Array) => void} send Packets arrive whole and in order.
 * @property {(peer: string) => void} disconnect Nothing more is heard of this device.
 * @property {() => void} leave The listener is not called again.
 */

/**
 * @param {string} code Names the room, and encrypts what goes through the relays.
 * @param {Listener} listener
 * @returns {Connection}
 * @throws {Error} If a meta tag cannot be used. The message is the tag's name.
 */
export function connect(code, listener) {
  const [urls, rtcConfig] = [readRelays(), readRtcConfiguration()];
  /** @type {Set<RTCPeerConnection>} */
  const links = new Set();
  /** @type {Map<string, Promise<unknown>>} The last packet that is being sent to each peer. */
  const sending = new Map();
  const dropped = new Set();
  let hasLeft = false;

  /** @type {Listener} */
  const tell = (event, peer, bytes) => {
    if (!hasLeft && !dropped.has(peer)) listener(event, peer, bytes);
  };

  watchRelays((isAnswering) => tell(isAnswering ? "relay-found" : "relay-lost"));
  const room = joinRoom(
    {
      appId: APP_ID,
      password: code,
      maxReceiveBytes: MAX_RECEIVE_BYTES,
      relayConfig: { urls, warnOnRelayFailure: false },
      rtcConfig,
      rtcPolyfill: watchedLink(links, () => tell("unreachable")),
    },
    code,
  );
  const packets = room.makeAction("packet");

  // Whatever is not bytes becomes an empty packet, which the game refuses.
  packets.onMessage = (data, { peerId }) =>
    tell("received", peerId, data instanceof Uint8Array ? data : new Uint8Array());
  room.onPeerJoin = (peer) => {
    sending.set(peer, Promise.resolve());
    tell("arrived", peer);
  };
  room.onPeerLeave = (peer) => {
    sending.delete(peer);
    tell("left", peer);
  };

  return {
    peer: selfId,
    send(peer, bytes) {
      // The library would let a short packet overtake a long one. A failure ends in `onPeerLeave`.
      const sent = sending.get(peer)?.then(() => packets.send(bytes, { target: peer }).catch(() => {}));
      if (sent) sending.set(peer, sent);
    },
    disconnect(peer) {
      dropped.add(peer);
      setTimeout(() => room.getPeers()[peer]?.close(), FAREWELL_MILLIS);
    },
    async leave() {
      hasLeft = true;
      await Promise.all(sending.values());
      await room.leave();
      // The library would keep these for two more minutes.
      links.forEach((link) => link.close());
      leaveRelays();
    },
  };
}

/**
 * The library gives up on a device only after 23 seconds, which is too long to keep a player waiting.
 *
 * @param {Set<RTCPeerConnection>} links Gets each connection that is made, until it is closed.
 * @param {() => void} onUnreachable
 */
function watchedLink(links, onUnreachable) {
  return class extends RTCPeerConnection {
    /** @param {RTCConfiguration} [configuration] */
    constructor(configuration) {
      super(configuration);
      links.add(this);
      let timer = 0;
      this.addEventListener("signalingstatechange", () => {
        if (this.remoteDescription) timer ||= setTimeout(onUnreachable, CONNECT_MILLIS);
      });
      this.addEventListener("connectionstatechange", () => {
        if (this.connectionState === "connected") clearTimeout(timer);
      });
    }

    close() {
      links.delete(this);
      super.close();
    }
  };
}
