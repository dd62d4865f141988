// The game in another language: its messages, and a tour of every screen.

import { readdirSync, readFileSync } from "node:fs";
import { Player, SMALL_GAME } from "./player.js";
import { solution } from "./quest.js";

const LOCALES = new URL("../../../locales/", import.meta.url);

/** As in crates/catalogue/src/made_up.rs. */
export const MADE_UP = "en-XA";
const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áḃçďéḟğĥíĵķĺṁñóṗɋŕšţúṽŵẋýžÁḂÇĎÉḞĞĤÍĴĶĹṀÑÓṖɊŔŠŢÚṼŴẊÝŽ";

/** The text of a message that is one line with no arguments. */
export function message(tag, id) {
  if (tag === MADE_UP) {
    const lengthened = message("en", id).replace(/[aeiou]/g, "$&$&");
    return lengthened.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);
  }
  const folder = new URL(`${tag}/`, LOCALES);
  const text = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8")).join("\n");
  return text.match(new RegExp(`^${id} = (.+)`, "m"))[1];
}

/** A player who reads one language, and so finds each button by the id of its label. */
export class Reader extends Player {
  constructor(page, tag) {
    super(page);
    this.tag = tag;
  }

  /** `link` is a query, with its `?`, or nothing. */
  openInLanguage(link = "") {
    return this.open(`${link}${link ? "&" : "?"}lang=${this.tag}`);
  }

  labelled(id) {
    const label = this.page.getByText(message(this.tag, id), { exact: true });
    return this.page.locator("button:visible").filter({ has: label }).last();
  }

  async choose(...ids) {
    for (const id of ids) await this.labelled(id).click();
  }
}

const GAMES = {
  "a daily game": "?day=today",
  "a boss": "?quest=16",
  "a match": "?mode=versus&players=2&rivals=2&twists=fire,levels",
  "a bad link": "?size=1x1&twists=mines,keys",
};
const SCREENS = ["quest", "calendar", "versus", "twists", "online", "wardrobe", "records", "custom", "settings"];

/**
 * Goes to every screen and dialog that needs no room. It needs the stopped clock.
 *
 * @param {Reader} reader
 * @param {(place: string) => Promise<unknown>} look Runs at each.
 */
export async function tour(reader, look) {
  const visit = async (place, ...ids) => {
    await reader.choose(...ids);
    await look(place);
  };
  await reader.openInLanguage();
  await look("the first screen");
  for (const [place, link] of Object.entries(GAMES)) {
    await reader.openInLanguage(link);
    await look(place);
  }

  await reader.openInLanguage(SMALL_GAME);
  await visit("Help", "game_help");
  await reader.choose("help_close");
  await reader.eat();
  await reader.press("p");
  await look("a pause");
  await visit("the menu", "game_menu");
  await visit("a question", "menu_discard");
  await reader.choose("page_cancel", "menu_play", "game_resume");
  await reader.crash();
  await look("the end of a game");
  await reader.choose("ending_leave");
  for (const screen of SCREENS) {
    await visit(screen, `labels_screen_${screen}`);
    await reader.choose("labels_back");
  }
  await visit("feats", "feats_title");
  await visit("the editor", "labels_back", "labels_screen_editor");
  await visit("My levels", "labels_screen_levels");
  await visit("a replay", "labels_back", "labels_back", "labels_screen_records", "records_replay");

  await reader.openInLanguage("?quest=17");
  await reader.steer(...solution(17));
  await reader.dialog.waitFor();
  await look("a level that is won");
  await reader.openInLanguage("?mode=versus&speed=manual&seed=1");
  while (!(await reader.dialog.isVisible())) {
    await reader.steer("up");
    await reader.takeABreath();
  }
  await look("the end of a match");
}
