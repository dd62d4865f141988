// Just enough of WebDriver to play in the system's Firefox and WebKit, which Playwright cannot drive.

import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";

const KEYS = { left: "\uE012", up: "\uE013", right: "\uE014", down: "\uE015" };

export class Browser {
  /** Starts `command`, which must listen on `port`, and asks it for a session. */
  static async start(command, port, capabilities) {
    const browser = new Browser();
    // A group of its own, so that the browser and any display end with it.
    browser.driver = spawn(command[0], command.slice(1), { stdio: "ignore", detached: true });
    browser.url = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${browser.url}/status`)).toPass({ timeout: 30_000 });
    const { sessionId } = await browser.send("/session", { capabilities: { alwaysMatch: capabilities } });
    browser.url += `/session/${sessionId}`;
    await browser.send("/window/rect", { width: 1100, height: 800 });
    return browser;
  }

  async send(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(this.url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  }

  async stop() {
    await this.send("", undefined, "DELETE").finally(() => process.kill(-this.driver.pid));
  }

  run(script, ...values) {
    return this.send("/execute/sync", { script: `return (${script})(...arguments)`, args: values });
  }

  /** Waits for an element that matches. */
  sees(selector) {
    return expect.poll(() => this.run((it) => Boolean(document.querySelector(it)), selector), selector).toBe(true);
  }

  async open(url) {
    await this.send("/url", { url: "about:blank" });
    await this.send("/url", { url });
    await this.sees(".board");
  }

  async steer(...ways) {
    const actions = ways.flatMap((way) => ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[way] })));
    await this.send("/actions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  /** Clicks the button whose name starts with `name`. */
  async click(name) {
    const value = `//button[starts-with(normalize-space(), "${name}")][not(ancestor::*[@hidden])]`;
    await expect(async () => {
      const [id] = Object.values(await this.send("/element", { using: "xpath", value }));
      await this.send(`/element/${id}/click`, {});
    }).toPass({ timeout: 15_000 });
  }

  async screenshot(path) {
    writeFileSync(path, await this.send("/screenshot"), "base64");
  }
}
