// Just enough of WebDriver to play in the system's Firefox and WebKit, which Playwright cannot drive.

import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";

const HEADERS = { "content-type": "application/json" };
const KEYS = { left: "\uE012", up: "\uE013", right: "\uE014", down: "\uE015" };

export class Browser {
  /** Starts `command`, which must listen on `port`. */
  constructor(command, port) {
    // A group of its own, so that the browser and any display end with it.
    this.driver = spawn(command[0], command.slice(1), { stdio: "ignore", detached: true });
    this.url = `http://127.0.0.1:${port}`;
  }

  async connect(capabilities) {
    await expect(() => fetch(`${this.url}/status`)).toPass({ timeout: 30_000 });
    const { sessionId } = await this.send("/session", { capabilities: { alwaysMatch: capabilities } });
    this.url += `/session/${sessionId}`;
    await this.send("/window/rect", { width: 1100, height: 800 });
  }

  async send(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(this.url + path, { method, headers: HEADERS, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  }

  stop() {
    process.kill(-this.driver.pid);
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
    await this.sees(".dragon-snake:not([data-loading]) .board");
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
    // With no GPU, WebKit shows a new layer some frames late, and Firefox a moment in mid-flash.
    const script = "requestAnimationFrame(() => setTimeout(arguments[0], 700))";
    for (let frame = 0; frame < 3; frame += 1) await this.send("/execute/async", { script, args: [] });
    writeFileSync(path, await this.send("/screenshot"), "base64");
  }
}
