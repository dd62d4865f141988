// The `test` for online play: a site with a real relay, and people in browsers of their own.
// Their clocks run, so these tests wait for outcomes and never for a time.

import { test as base, expect } from "@playwright/test";
import { startRelay, startTurnServer } from "../../../scripts/rooms/servers.js";
import { Player } from "./player.js";
import { BASE_PATH, DIST, serve } from "./server.js";

/** With these, the browser names its addresses, and so needs no multicast to find them. */
export const PERMISSIONS = ["camera", "microphone"];

/** Runs in the page. It lists every connection, and lets them use only loopback. */
export function keepToLoopback() {
  const { addIceCandidate, setRemoteDescription } = RTCPeerConnection.prototype;
  const isLoopback = (candidate) => candidate.split(" ")[4] === "127.0.0.1";
  window.links = new Set();
  RTCPeerConnection.prototype.addIceCandidate = async function (candidate) {
    if (isLoopback(candidate.candidate)) await addIceCandidate.call(this, candidate);
  };
  RTCPeerConnection.prototype.setRemoteDescription = function ({ type, sdp }) {
    window.links.add(this);
    const kept = sdp.replace(/^a=candidate.*\r\n/gm, (line) => (isLoopback(line) ? line : ""));
    return setRemoteDescription.call(this, { type, sdp: kept });
  };
}

export class Person extends Player {
  constructor(page) {
    super(page);
    this.people = page.locator(".player");
    this.news = page.getByRole("log");
    /** Every socket that the page has opened. */
    this.sockets = [];
    page.on("websocket", (socket) => this.sockets.push(socket));
  }

  async createRoom(url, name = "") {
    await this.open(url);
    await this.click("Menu", /^Online/);
    await this.page.getByLabel("Your name").fill(name);
    await this.click("Create a room");
    await expect(this.people).toHaveCount(1);
    return this.page.url();
  }

  async knock(link, name = "") {
    await this.open(link);
    await this.page.getByLabel("Your name").fill(name);
    await this.click("Join");
  }

  async join(link, name) {
    await this.knock(link, name);
    await expect(this.people.filter({ hasText: "You" })).toBeVisible();
  }

  /** Closes the tab, and gives the same browser in a new one. */
  async replaceTab() {
    const page = await this.page.context().newPage();
    // Unlike `close`, this waits until the page has been told that it is going.
    await this.page.goto("about:blank");
    await this.page.close();
    return new Person(page);
  }

  person(name) {
    return this.people.filter({ hasText: name });
  }

  /** Snakes that nobody steers crash together, so a match ends only if one takes the short way to a wall. */
  async steerToTheEnd() {
    await expect(async () => {
      await this.steer("up");
      expect(await this.dialog.count()).toBe(1);
    }).toPass({ intervals: [150], timeout: 120_000 });
  }

  /** Waits until the snakes have moved on from where they are. */
  async seesPlay() {
    const step = async () => Number(await this.board.getAttribute("data-step"));
    await expect(this.board).toBeVisible();
    await expect.poll(step).toBeGreaterThan((await step()) + 2);
  }

  /** What the open connections go through: "host" for none, or "relay" for a TURN server. */
  routes() {
    return this.page.evaluate(async () => {
      const open = [...window.links].filter((link) => link.connectionState === "connected");
      const reports = await Promise.all(open.map((link) => link.getStats()));
      return reports.map((report) => {
        const transport = [...report.values()].find(({ type }) => type === "transport");
        return report.get(report.get(transport.selectedCandidatePairId).localCandidateId).candidateType;
      });
    });
  }

  /** Holds back all that this device sends from now on. */
  delayPackets(millis) {
    return this.page.evaluate((millis) => {
      const { send } = RTCDataChannel.prototype;
      RTCDataChannel.prototype.send = function (data) {
        setTimeout(() => this.readyState === "open" && send.call(this, data), millis);
      };
    }, millis);
  }

  setHidden(isHidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  }
}

/* eslint-disable no-empty-pattern -- Playwright requires the pattern. */
export const test = base.extend({
  relay: async ({}, use) => {
    const relay = await startRelay();
    await use(relay);
    await relay.stop();
  },

  turnServer: async ({}, use) => {
    const server = await startTurnServer();
    await use(server);
    await server.stop();
  },

  site: async ({ relay }, use) => {
    const server = await serve({ [BASE_PATH]: DIST });
    server.roomTags.relays = relay.url;
    await use({ ...server, url: server.origin + BASE_PATH });
    await server.stop();
  },

  newPerson: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (options) => {
      const context = await browser.newContext({
        viewport: { width: 800, height: 600 },
        reducedMotion: "reduce",
        serviceWorkers: "block",
        permissions: [...PERMISSIONS, "clipboard-read", "clipboard-write"],
        ...options,
      });
      contexts.push(context);
      context.on("weberror", (event) => faults.push(String(event.error().stack)));
      await context.addInitScript(keepToLoopback);
      await context.addInitScript(() => addEventListener("dragon-snake-panic", ({ detail }) => reportError(detail)));
      return new Person(await context.newPage());
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults, "errors and panics").toEqual([]);
  },
});
