// The longest task on the main thread while the longest replays are opened and sought in.

import { SLOWEST_CODE, staircase } from "../../tests/e2e/support/codes.js";
import { timeTasks } from "./tasks.js";

const SLOWEST_RULES = "mode=classic&size=8x7&speed=manual&apples=10&twists=wrap,big,flying,portal";
const PATIENCE = { timeout: 300_000 };

/** @param {import("../lib/site.js").Site} site */
export async function* long(site) {
  const codes = {
    "the slowest replay": SLOWEST_CODE,
    "a code of 100 KB": staircase(200_000),
    "a code of 1 MB": staircase(1_999_900),
  };
  for (const [name, code] of Object.entries(codes)) {
    const page = await site.newPage();
    await site.visit(page, "");
    const opening = await timeTasks(page, async () => {
      await page.evaluate((hash) => void (location.hash = hash), `#replay=${code}`);
      await page.locator("[type=range]").waitFor(PATIENCE);
    });
    const seeking = await timeTasks(page, async () => {
      const step = String(Number(await page.locator("[type=range]").getAttribute("max")) - 100);
      await page.locator("[type=range]").fill(step);
      await page.locator(`.board[data-step="${step}"]`).waitFor(PATIENCE);
    });
    yield `${name}: opening ${opening}; the farthest seek ${seeking}`;
    await page.close();
  }

  const bare = await site.newPage();
  await bare.goto(`${site.url}icon.svg`);
  const address = await timeTasks(bare, () =>
    bare.evaluate((hash) => void setTimeout(() => (location.hash = hash)), codes["a code of 1 MB"]),
  );
  yield `with no game, the browser's own move to an address of 1 MB ${address}`;
  await bare.close();

  const page = await site.newPage();
  await site.visit(page, "");
  await page.evaluate(
    ([key, value]) => localStorage.setItem(key, value),
    [
      `dragon-snake:game:${SLOWEST_RULES}`,
      JSON.stringify({ version: 1, replay: SLOWEST_CODE, ghost: "", to_beat: 0 }),
    ],
  );
  await page.locator("[title=Menu]").click();
  const resuming = await timeTasks(page, async () => {
    await page.getByText("Continue").click();
    await page.locator(".board[data-state=paused]").waitFor(PATIENCE);
  });
  yield `the slowest replay as a saved game: continuing ${resuming}`;
  await page.close();
}
