// Share, by each of the means that a browser may have.

import { PHONE } from "./support/fingers.js";
import { SMALL_GAME } from "./support/player.js";
import { expect, test } from "./support/test.js";

const REPLAY_LINK = /^http:\/\/[^?#]+\/games\/snake\/#replay=[\w-]+$/;

test.beforeEach(async ({ player }) => {
  await player.open(SMALL_GAME);
  await player.finishWith(1);
  await player.takeABreath();
});

test("Share copies a link and says so", async ({ player }) => {
  expect(await player.copyWith("Share")).toMatch(REPLAY_LINK);
});

test("with no clipboard, the link is shown and selected", async ({ page, player }) => {
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await player.click("Share");
  const field = player.dialog.getByRole("textbox");
  await expect(field).toBeFocused();
  const selected = await field.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd));
  expect(selected).toMatch(REPLAY_LINK);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  const failSheetWith = (page, error) =>
    page.evaluate((name) => {
      navigator.share = () => Promise.reject(new DOMException("", name));
    }, error);

  test("the share sheet gets the link", async ({ page, player }) => {
    await page.evaluate(() => {
      navigator.share = async (data) => (window.shared = data);
    });
    await player.button("Share").tap();
    await expect.poll(() => page.evaluate(() => window.shared?.url)).toMatch(REPLAY_LINK);
  });

  test("a cancelled sheet is left at that, and a broken one copies", async ({ page, player }) => {
    await failSheetWith(page, "AbortError");
    await player.button("Share").tap();
    await expect(player.dialog.getByRole("status")).toBeEmpty();
    await failSheetWith(page, "NotAllowedError");
    await player.takeABreath();
    expect(await player.copyWith("Share")).toMatch(REPLAY_LINK);
  });
});
