// Keys, the clipboard and a phone's keyboard reach the line of bytes. tests/page/byte-entry.test.ts has the rules.

import { expect, type Page, test } from "@playwright/test";
import { button, byteAt, mapCell, open, resultCell, results, toggle } from "./page.ts";

const firstSix = async (page: Page) => (await results(page)).slice(0, 6);

test("bytes are typed with spaces, past a refused key, and pasted", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page);
  await byteAt(page, "$21F0").click();
  await page.keyboard.type("03 02 01 03");
  expect(await firstSix(page)).toEqual([3, 2, 1, 3, 0, 1]);

  await byteAt(page, "$21F5").click();
  await page.keyboard.type("G");
  await expect(page.getByRole("alert")).toContainText("“G” is not a byte");
  await expect(byteAt(page, "$21F5")).toHaveValue("01");
  await page.keyboard.type("2");
  await page.keyboard.press("Enter");
  await expect(byteAt(page, "$21F5")).toHaveValue("02");
  await expect(byteAt(page, "$21F6")).toBeFocused();

  await page.evaluate(() => navigator.clipboard.writeText("$02, 0x00\nFF"));
  await byteAt(page, "$21F0").click();
  await page.keyboard.press("Control+v");
  expect(await firstSix(page)).toEqual([2, 0, 255, 3, 0, 2]);
  await byteAt(page, "$21F2").fill("01");
  const palette = page.getByRole("group", { name: "Tile to paint with" });
  await expect(palette.getByRole("button"), "a mistyped ID leaves no tiles").toHaveCount(5);
  await button(page, "Undo").click();
  await expect(byteAt(page, "$21F2")).toHaveValue("FF");
});

test("with a layout, typing and pasting go on from byte to byte", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, { layout: "column-major" });
  const firstColumn = async () => (await results(page)).filter((_, at) => at % 7 === 0).slice(0, 5);
  await byteAt(page, "$21F0").click();
  await page.keyboard.type("0506 7 08");
  await expect.poll(firstColumn).toEqual([5, 6, 7, 8, 0]);
  await expect(byteAt(page, "$21F4")).toBeFocused();

  await page.evaluate(() => navigator.clipboard.writeText("1,2,3"));
  await byteAt(page, "$21F0").click();
  await page.keyboard.press("Control+v");
  await page.keyboard.type("09");
  await expect.poll(firstColumn).toEqual([1, 2, 3, 9, 0]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a keyboard composes words and sends no keys, and a finger paints, flips and selects", async ({
    page,
    context,
  }) => {
    await open(page);
    const devtools = await context.newCDPSession(page);
    const compose = (text: string) =>
      devtools.send("Input.imeSetComposition", {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
    await byteAt(page, "$21F1").tap();
    // A tap may leave a caret in place of the selection.
    await byteAt(page, "$21F1").evaluate((input) => input.setSelectionRange(2, 2));
    await page.keyboard.insertText("3");
    await page.keyboard.insertText(" ");
    await compose("0");
    await compose("00");
    await page.keyboard.insertText(" ");
    await page.keyboard.insertText("02 03");
    expect(await firstSix(page)).toEqual([0, 3, 0, 2, 3, 1]);
    await expect(byteAt(page, "$21F5")).toBeFocused();

    await button(page, "Wall").tap();
    await mapCell(page, 2, 0).tap();
    await toggle(page, "Broken stride").tap();
    await resultCell(page, 1, 2).tap();
    expect((await results(page))[2]).toBe(1);
    await expect(page.getByRole("heading", { name: "Column 1, row 2" })).toBeVisible();
  });
});
