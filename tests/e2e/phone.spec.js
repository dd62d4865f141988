// A small phone: the first start, a large board, and the end under the thumb.

import { Fingers, middleOf, PHONE } from "./support/fingers.js";
import { expect, test } from "./support/test.js";

test.use(PHONE);

test("Start shows how to steer, and a swipe sets off at once", async ({ page, player }) => {
  await player.open();
  await player.button("Start").tap();
  await player.wait(2000);
  await player.sees({ state: "playing", step: 0 });
  await expect(page.locator(".lead-in")).toContainText("Swipe to steer");
  await (await Fingers.on(page)).swipe(await middleOf(player.board), [-80, 0]);
  await expect(page.locator(".lead-in")).toBeHidden();
  await player.waitSteps(1);
  await player.sees({ head: [10, 9] });
});

test("Feast has large cells, keeps the head in sight and points to the apple", async ({ page, player }) => {
  await player.open("?mode=feast&speed=manual&seed=2");
  const head = page.locator(".snake-head");
  expect((await head.boundingBox()).width).toBeGreaterThanOrEqual(14);
  const [pointer, middle] = [await middleOf(page.locator(".pointer")), await middleOf(head)];
  const { head: from, apples: [to] } = await player.look();
  expect(Math.sign(pointer.x - middle.x)).toBe(Math.sign(to[1] - from[1]));

  await player.steer(...Array(22).fill("right"));
  await expect(head).toBeInViewport({ ratio: 1 });
  await page.touchscreen.tap((await middleOf(head)).x, (await middleOf(head)).y - 60);
  await player.sees({ heading: "up" });
});

for (const way of ["up", "down"]) {
  test(`after a crash going ${way}, Play again is in the middle and the score and crash show`, async ({ page, player }) => {
    await player.open("?speed=manual&seed=1");
    await player.steer(way);
    const { score } = await player.crash();
    const [dialog, head] = [await player.dialog.boundingBox(), await page.locator(".snake-head").boundingBox()];
    const { y } = await middleOf(player.button("Play again"));
    expect(Math.abs(y / PHONE.viewport.height - 0.5)).toBeLessThan(1 / 6);
    expect(head.y + head.height < dialog.y || dialog.y + dialog.height < head.y).toBe(true);
    await expect(player.dialog.getByText(String(score), { exact: true })).toBeInViewport();
  });
}
