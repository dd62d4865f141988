// Reads the relays and the ICE servers that the site names in its meta tags. A tag that cannot be
// read is an error, since the site may have filled it in to keep clear of the public servers.

const RELAYS = "dragon-snake-relays";
const RTC = "dragon-snake-rtc";

/** @param {string} name */
function readTag(name) {
  return document.querySelector(`meta[name=${name}]`)?.getAttribute("content")?.trim() ?? "";
}

/** @returns {string[] | undefined} Nothing if the site leaves the choice to the library. */
export function readRelays() {
  const addresses = readTag(RELAYS).match(/\S+/g) ?? undefined;
  try {
    // A browser refuses an unencrypted socket from an encrypted page.
    const allowed = location.protocol === "https:" ? ["wss:"] : ["wss:", "ws:"];
    if (addresses?.some((address) => !allowed.includes(new URL(address).protocol))) throw new TypeError();
    return addresses;
  } catch {
    throw new Error(RELAYS);
  }
}

/** @returns {RTCConfiguration | undefined} Nothing if the site leaves the choice to the library. */
export function readRtcConfiguration() {
  const text = readTag(RTC);
  if (!text) return undefined;
  try {
    const configuration = JSON.parse(text);
    if (configuration?.constructor !== Object) throw new TypeError();
    // The browser checks the rest. A configuration that names no servers gets none of the library's.
    new RTCPeerConnection(configuration).close();
    return { iceServers: [], ...configuration };
  } catch {
    throw new Error(RTC);
  }
}
