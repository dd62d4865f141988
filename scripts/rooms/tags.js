// Fills in the meta tags for online play.

/**
 * @typedef {object} RoomTags Each is the content of the tag `dragon-snake-NAME`.
 * @property {string} [rooms] The address of the script.
 * @property {string} [relays]
 * @property {string} [rtc]
 */

/** @returns {RoomTags} */
export function namedInEnvironment() {
  const { DRAGON_SNAKE_RELAYS, DRAGON_SNAKE_RTC } = process.env;
  return { relays: DRAGON_SNAKE_RELAYS || undefined, rtc: DRAGON_SNAKE_RTC || undefined };
}

/**
 * @param {string} page
 * @param {RoomTags} tags One that is left out stays as the page has it.
 */
export function withRoomTags(page, tags) {
  return page.replaceAll(/<meta name="dragon-snake-(rooms|relays|rtc)" content=(?:"[^"]*"|'[^']*')/g, (tag, name) => {
    const content = tags[/** @type {keyof RoomTags} */ (name)]?.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
    return content === undefined ? tag : `<meta name="dragon-snake-${name}" content="${content}"`;
  });
}
