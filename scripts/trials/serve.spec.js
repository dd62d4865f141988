// The README's first command, run in the copy of the project at $TRIAL_FOLDER.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test as base } from "@playwright/test";
import { freePort } from "../rooms/servers.js";
import { expectState } from "./play.js";

const COPY = process.env.TRIAL_FOLDER;
const MINUTE = 60_000;

const test = base.extend({
  /** `printed` waits for a text in the server's output, and fails as soon as a build does. */
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
  server: async ({}, use) => {
    const port = await freePort();
    // In a process group of its own, so that a compiler that it started is stopped with it.
    const child = spawn("scripts/serve", ["--port", String(port)], { cwd: COPY, detached: true });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
    const isRunning = () => child.exitCode === null && child.signalCode === null;

    const printed = async (text) => {
      const start = output.length;
      const hasFailed = () => !isRunning() || output.includes("❌");
      await expect.poll(() => hasFailed() || output.includes(text, start), { timeout: 0 }).toBe(true);
      expect(hasFailed(), output).toBe(false);
    };
    await use({ url: `http://127.0.0.1:${port}/`, printed });

    if (isRunning()) {
      process.kill(-child.pid);
      await once(child, "exit");
    }
  },
});

test("scripts/serve plays the game, and shows a change to a level", async ({ page, server }) => {
  // With nothing cached, the server first compiles every dependency.
  test.setTimeout(20 * MINUTE);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await server.printed(server.url);

  await page.goto(server.url);
  await expectState(page, "ready");
  await page.keyboard.press("ArrowUp");
  await expectState(page, "over");
  await expect(page.locator(".board")).toHaveAttribute("data-step", "11");

  await page.goto(`${server.url}?quest=1`);
  await expect(page.locator(".board")).toHaveAttribute("data-rows", "15");
  const level = join(COPY, "crates/play/levels/orchard/first-bite.txt");
  const text = readFileSync(level, "utf8");
  const lastRow = text.trimEnd().split("\n").at(-1);
  writeFileSync(level, `${text.trimEnd()}\n${lastRow}\n`);

  // Trunk reloads the page itself.
  await server.printed("success");
  await expect(page.locator(".board")).toHaveAttribute("data-rows", "16");
  expect(errors).toEqual([]);
});
