// Rooms, over real WebRTC and a real relay on loopback.

import AxeBuilder from "@axe-core/playwright";
import { expect as quickly } from "@playwright/test";
import { findFaults } from "./support/controls.js";
import { MADE_UP, message, Reader } from "./support/languages.js";
import { test } from "./support/rooms.js";
import { findStrayText } from "./support/stray-text.js";

const expect = quickly.configure({ timeout: 30_000 });
test.describe.configure({ timeout: 180_000 });

/** A code with the right check digit. */
const EMPTY_ROOM = "#room=1234-5678-9012-3456-7894";

async function meet({ site, newPerson }) {
  const [ana, bo] = [await newPerson(), await newPerson()];
  const link = await ana.createRoom(site.url, "Ana");
  await bo.join(link, "Bo");
  await expect(ana.people).toHaveCount(2);
  return { ana, bo, link };
}

async function pickShortRounds(host) {
  await host.page.getByText("Change the rules").click();
  await host.click("Small", "Fast");
}

async function expectAccessible({ page }) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

test("two friends play a match to one result, though the relay stops, and then a rematch", async (
  { site, newPerson, relay },
) => {
  const { ana, bo } = await meet({ site, newPerson });
  expect(await bo.routes()).toEqual(["host"]);
  await pickShortRounds(ana);
  await expect(bo.page.locator(".room-rules")).toContainText("16×12");
  await expect(bo.button("Start")).toHaveCount(0);
  await ana.click("Start");
  await expect(ana.board).toHaveAttribute("data-seat", "1");
  await expect(bo.board).toHaveAttribute("data-seat", "2");
  await bo.seesPlay();

  await relay.stop();
  await bo.steerToTheEnd();
  await expect(ana.page.locator(".room-score")).toContainText(/Ana (1\s*Bo 0|0\s*Bo 1)/);
  await expect(bo.page.locator(".room-score")).toHaveText(await ana.page.locator(".room-score").textContent());
  await expect(ana.dialog.getByRole("region", { name: "New world!" })).toBeVisible();
  await expectAccessible(ana);
  const replayOf = async (person) => (await person.copyWith("Share")).match(/#replay=[^&]+/)[0];
  expect(await replayOf(bo)).toBe(await replayOf(ana));

  await bo.click("Play again");
  await expect(ana.dialog).toContainText("1 friend wants to play again.");
  await ana.click("Room");
  await expect(ana.dialog).toBeHidden();
  await ana.click("Start");
  await expect(bo.dialog).toBeHidden();
  await ana.click("Room");
  await expect(ana.alerts).toContainText("No relay answers, so nobody new can join.");
  await ana.click("Stop the match");
  await expect(bo.people).toHaveCount(2);
});

test("everyone's picture of the next match gains and loses its rivals", async ({ site, newPerson }) => {
  const { ana, bo } = await meet({ site, newPerson });
  const dragons = bo.page.locator(".room-rules > .block-picture .dragon");
  const pickRivals = (name) => ana.page.getByRole("group", { name: "Rivals" }).getByRole("button", { name }).click();
  await pickRivals("2");
  await expect(dragons).toHaveCount(4);
  await pickRivals("0");
  await expect(dragons).toHaveCount(2);
});

test("a change of language keeps the room, whose text is all from the catalogue", async ({ site, newPerson }) => {
  const ana = await newPerson({ viewport: { width: 360, height: 640 } });
  const link = await ana.createRoom(`${site.url}?lang=en`);
  expect(link).not.toContain("lang");
  const sockets = ana.sockets.length;
  await ana.click("Back", "Language", "Русский");
  await new Reader(ana.page, "ru").choose("labels_back", "labels_screen_online");
  await expect(ana.people).toContainText([message("ru", "online_is_host")]);
  expect([ana.page.url(), ana.sockets.length]).toEqual([link, sockets]);

  await ana.open(link.replace("#", `?lang=${MADE_UP}#`));
  await expect(ana.people).toHaveCount(1);
  expect(await ana.page.evaluate(findFaults)).toEqual([]);
  expect(await ana.page.evaluate(findStrayText)).toEqual([]);
});

test("through TURN alone a match plays, a reload gets its seat back, and the host can go", async (
  { site, newPerson, turnServer },
) => {
  site.roomTags.rtc = JSON.stringify({ iceServers: [turnServer.iceServer], iceTransportPolicy: "relay" });
  const { ana, bo } = await meet({ site, newPerson });
  expect([await ana.routes(), await bo.routes()]).toEqual([["relay"], ["relay"]]);
  await ana.click("Start");
  await bo.seesPlay();

  await bo.reload();
  await expect(bo.board).toHaveAttribute("data-seat", "2");
  await bo.seesPlay();

  await ana.page.close();
  await expect(bo.page.locator(".room-sign")).toHaveText("No connection to Ana. A rival steers.");
  await bo.seesPlay();
  await bo.click("Room");
  await expect(bo.person("Ana")).toContainText("Not connected");
  await expect(bo.person("Bo")).toContainText("Host");
});

test("nothing is loaded or contacted before Create a room, and the relay is left with the room", async (
  { site, newPerson },
) => {
  const ana = await newPerson();
  const scripts = () => site.downloads.filter((path) => /\/rooms[-.]/.test(path));
  await ana.open(site.url + EMPTY_ROOM);
  await expect(ana.button("Join")).toBeFocused();
  await ana.click("Back", "Menu", /^Versus/, /^Online/);
  await expect(ana.page.getByText("shows your network address")).toBeVisible();
  await expectAccessible(ana);
  expect([scripts(), ana.sockets]).toEqual([[], []]);

  await ana.click("Create a room");
  await expect(ana.button("Start")).toBeDisabled();
  const link = ana.page.url();
  expect(link).toMatch(/\/#room=(\d{4}-){4}\d{4}$/);
  expect(await ana.copyWith("Share the link")).toBe(link);
  expect([scripts().length, ana.sockets.length]).toEqual([1, 1]);

  await ana.click("Lock the room");
  await ana.reload();
  await expect(ana.people).toContainText("Host");
  await expect(ana.button("Lock the room")).toHaveAttribute("aria-pressed", "true");
  expect(ana.page.url()).toBe(link);
  await ana.click("Back");
  await expect(ana.page.getByText("You are still in a room.")).toBeVisible();
  await ana.click("Go to the room", "Leave the room");
  await expect(ana.button("Create a room")).toBeVisible();
  await expect.poll(() => ana.sockets.at(-1).isClosed()).toBe(true);
  expect(await ana.address()).not.toContain("room");
});

test("a room that was left unused behind another screen is not joined again by a reload", async (
  { site, newPerson },
) => {
  const ana = await newPerson();
  await ana.page.clock.install();
  await ana.createRoom(site.url);
  await ana.click("Back");
  await ana.page.clock.fastForward("31:00");
  await expect.poll(() => ana.address()).not.toContain("room");
  await ana.reload();
  await expect(ana.button(/^Online/)).toBeVisible();
  expect(ana.sockets).toHaveLength(1);
});

test("the lobby takes a typed code, shows names as text, and has emotes, a lock and removal", async (
  { site, newPerson },
) => {
  const [ana, bo] = [await newPerson(), await newPerson()];
  await ana.createRoom(site.url, "<b>Ana</b>");
  await ana.click("Lock the room");
  const code = await ana.page.locator(".room-code").innerText();

  await bo.open(`${site.url}#room=123`);
  await expect(bo.alerts).toContainText("This invitation is broken.");
  const field = bo.page.getByLabel("type the code");
  await field.fill(code.replace(/\d/, (digit) => (Number(digit) + 1) % 10));
  await bo.click("Join");
  await expect(bo.alerts.last()).toContainText("A number in this code is wrong.");
  await field.fill(code);
  await field.press("Enter");
  await expect(bo.alerts).toContainText("This room is locked");

  await ana.click("Lock the room");
  await bo.click("Try again");
  await expect(bo.people).toContainText(["<b>Ana</b>", "Player 2"]);
  await bo.click("Hello!");
  await expect(ana.news).toContainText("Player 2: Hello!");
  await expectAccessible(ana);

  await bo.setHidden(true);
  await expect(ana.person("Player 2")).toContainText("Away");

  // The link in a new tab brings back the same person, whom the lock lets in.
  await ana.click("Lock the room");
  const back = await bo.replaceTab();
  await back.open(ana.page.url());
  await back.page.getByLabel("Your name").press("Enter");
  await expect(back.person("You")).toContainText("Player 2");
  await back.delayPackets(400);
  await expect(ana.person("Player 2")).toContainText("Slow connection");
  await ana.click("Slow down");
  await expect(back.page.locator(".room-rules p").first()).toContainText(/\d0 ms|Slow/i);

  await ana.click("Remove Player 2");
  await expect(back.alerts).toContainText("The host has removed you");
  await expect(ana.people).toHaveCount(1);
});

test("each failure to connect says what happened", async ({ site, newPerson, relay }) => {
  // With nothing but TURN allowed and no TURN server, devices find each other and have no path.
  site.roomTags.rtc = JSON.stringify({ iceTransportPolicy: "relay" });
  const [ana, bo, cy] = [await newPerson(), await newPerson(), await newPerson()];
  await cy.knock(site.url + EMPTY_ROOM);
  await bo.knock(await ana.createRoom(site.url));
  await expect(cy.alerts).toContainText("Nobody is in this room");
  await expect(bo.alerts).toContainText("Your two networks cannot connect");
  await expect.poll(() => bo.sockets.every((socket) => socket.isClosed())).toBe(true);
  await cy.open(await bo.copyWith("Send a challenge link"));
  expect(await cy.address()).toMatch(/seed=\d+/);

  await relay.stop();
  await bo.click("Try again");
  await expect(bo.alerts).toContainText("No relay answers");

  await bo.page.route(/\/rooms[-.]/, (route) => route.abort());
  await bo.click("Try again");
  await expect(bo.alerts).toContainText("Online play could not be loaded");
});

test("a tag that cannot be read contacts nobody, and a page without the script offers no Online", async (
  { site, newPerson },
) => {
  const ana = await newPerson();
  site.roomTags.rtc = "{iceServers}";
  await ana.knock(site.url + EMPTY_ROOM);
  await expect(ana.alerts).toContainText("dragon-snake-rtc");
  expect(ana.sockets).toEqual([]);

  site.roomTags.rooms = "";
  await ana.open(`${site.url}?mode=classic${EMPTY_ROOM}`);
  await expect(ana.alerts).toHaveText("This site has no online play.");
  await ana.click("Back", "Menu");
  await expect(ana.button(/^Versus/)).toBeVisible();
  await expect(ana.button(/^Online/)).toHaveCount(0);
});

test("the server of every other test leaves no page with the public relays", async ({ request, baseURL }) => {
  const page = await (await request.get("./")).text();
  expect(page).toContain(`"dragon-snake-relays" content="ws://${new URL(baseURL).host}/`);
  expect(page).toContain('"dragon-snake-rtc" content="{&quot;iceServers&quot;:[]}"');
});
