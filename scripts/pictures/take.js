// Takes the README's pictures: node take.js FOLDER

import { join } from "node:path";
import { withSite } from "../lib/site.js";

const [folder] = process.argv.slice(2);
const viewport = { width: 640, height: 680 };

/** Each is a link and the steps that the autopilot plays first. With no steps, it is the menu. */
const PICTURES = {
  classic: { query: "?seed=11", steps: 446 },
  arena: { query: "?mode=arena&size=14x14&maze=mill&apples=3&seed=4", steps: 138 },
  menu: { query: "", steps: 0 },
};

await withSite(async (site) => {
  for (const [name, { query, steps }] of Object.entries(PICTURES)) {
    const page = await site.newPage({ viewport, reducedMotion: "reduce", serviceWorkers: "block" });
    // With the clock in hand, the same pictures come out on any machine.
    await page.clock.install({ time: "2027-01-01T11:00:00Z" });
    await page.clock.pauseAt("2027-01-01T12:00:00Z");
    await site.visit(page, steps ? `${query}&autopilot=1&view=2d` : query);
    if (steps) {
      const board = page.locator(".board");
      while (Number(await board.getAttribute("data-step")) < steps) await page.clock.runFor(1000);
      // Taking over leaves the board as a player sees it, without the autopilot's route.
      const heading = (await board.getAttribute("data-heading")) ?? "";
      await page.keyboard.press(`Arrow${heading[0].toUpperCase()}${heading.slice(1)}`);
      if (name === "arena") await page.keyboard.press("v");
      await page.locator("#score").click();
      await page.clock.runFor(50);
    } else {
      await page.getByRole("button", { name: "Menu" }).click();
    }
    await page.screenshot({ path: join(folder, `${name}.png`), timeout: 60_000 });
    await page.close();
  }
});
