// Programs of the user's own: keys, runaways, files, links and embeds.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { doing, keys, listing, openBasic, retype, screen } from "./basic-page.ts";
import { test } from "./host.ts";
import { button, expectAccessible, open, sceneInAddressBar, sceneOf, tabTo } from "./page.ts";

const GREETER = '10 INPUT "NAME";N$\n20 IF N$<>"" THEN PRINT "HELLO ";N$\n';
/** `10 PRINT 6*7`, saved from a VIC-20 with 3K. */
const PRG = [1, 4, 11, 4, 10, 0, 0x99, 32, 54, 0xac, 55, 0, 0, 0];

async function drop(page: Page, name: string, bytes: number[]) {
  await page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      document.body.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    [name, bytes] as const,
  );
}

test("an endless loop leaves the page working, and stops and continues", async ({ page }) => {
  await openBasic(page, "10 GOTO 10");
  await expect(doing(page)).toHaveText("Running…");
  await button(page, "Memory").click();
  await expect(page.getByText("Floats: 247 bytes")).toBeVisible();
  await button(page, "Stop").click();
  await expect(screen(page)).toHaveText("BREAK IN 10\nREADY.");
  await button(page, "Step").click();
  await expect(doing(page)).toHaveText("Line 10 is next.");
  await button(page, "Continue").click();
  await expect(doing(page)).toHaveText("Running…");
  await keys(page).press("Escape");
  await expect(doing(page)).toHaveText("Stopped in line 10.");
});

test("INPUT, GET and the prompt take keys", async ({ page }) => {
  await openBasic(page, `${GREETER}30 GET K$:IF K$="" THEN 30\n40 PRINT ASC(K$)`);
  await expect(doing(page)).toContainText("INPUT is waiting");
  await tabTo(page, button(page, "Run"));
  await page.keyboard.press("Enter");
  await expect(keys(page)).toBeFocused();
  await page.keyboard.type("adx");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("a\n");
  await expect(screen(page)).toHaveText("NAME? ADA\nHELLO ADA");
  await page.keyboard.press("ArrowUp");
  await expect(screen(page)).toContainText("145\n\nREADY.");
  await page.keyboard.type("print len(n$)*11\n50 rem new\n");
  await expect(screen(page)).toContainText("33");
  await button(page, "Copy the changed program to the listing").click();
  await expect(listing(page)).toContainText("50 REM NEW");
});

test("keys steer the joystick, and do not pile up in the buffer", async ({ page }) => {
  await openBasic(
    page,
    `10 WAIT 37137,32,32:POKE 37154,127
     20 PRINT "{home}";PEEK(37137);PEEK(37152);"{left} ":IF PEEK(653)=0 THEN 20
     30 PRINT PEEK(198);"KEYS"
     40 GET K$:IF K$="" THEN 40
     50 PRINT "CODE";ASC(K$)`,
    { basic: { speed: 100 } },
  );
  await expect(doing(page)).toHaveText("Line 10 is waiting for the joystick.");
  await button(page, "Run").click();
  await page.keyboard.down("Space");
  await expect(listing(page).locator(".current")).toBeVisible();
  await page.getByRole("combobox", { name: "Statements a second" }).selectOption("");
  await expect(screen(page)).toHaveText("94 247");
  for (const key of ["ArrowUp", "ArrowRight"]) await page.keyboard.down(key);
  await page.keyboard.up("Space");
  await expect(screen(page)).toHaveText("122 119");
  await keys(page).blur();
  await expect(screen(page)).toHaveText("126 247");
  await keys(page).press("Shift");
  await expect(screen(page)).toContainText("0 KEYS");
  await page.keyboard.press("F1");
  await expect(screen(page)).toContainText("CODE 133");
});

test("the screen is drawn in the program's colours and characters", async ({ page }) => {
  const program =
    "10 POKE 36879,8:POKE 36869,255:POKE 7168,128:POKE 7680,0:POKE 38400,1\n20 GOTO 20";
  await openBasic(page, program);
  await expect(doing(page)).toHaveText("Running…");
  const pixels = () =>
    page
      .locator(".tube canvas")
      .evaluate((canvas: HTMLCanvasElement) => [
        ...(canvas.getContext("2d")?.getImageData(7, 8, 3, 1).data ?? []),
      ]);
  // The border, then one lit pixel and one unlit.
  await expect.poll(pixels).toEqual([0, 0, 0, 255, 255, 255, 255, 255, 0, 0, 0, 255]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  test("a keyboard that composes words reaches INPUT", async ({ page }) => {
    await openBasic(page, GREETER);
    await keys(page).tap();
    const keyboard = await page.context().newCDPSession(page);
    for (const text of ["a", "ad", "adx"]) {
      const end = text.length;
      await keyboard.send("Input.imeSetComposition", {
        text,
        selectionStart: end,
        selectionEnd: end,
      });
    }
    await expect(screen(page)).toHaveText("NAME? ADX");
    await page.keyboard.insertText("ada");
    await page.keyboard.insertText("m");
    await keys(page).evaluate(() => document.execCommand("delete"));
    await page.keyboard.press("Enter");
    await expect(screen(page)).toContainText("HELLO ADA\n\nREADY.");
    await button(page, "More controls").tap();
    await button(page, "Memory").tap();
    await button(page, "Back").tap();
    await expect(doing(page)).toHaveText("Line 20 is next.");
  });

  test("buttons stand for the joystick and the keys that are held", async ({ page }) => {
    await openBasic(page, "10 WAIT 37137,32,32:WAIT 37137,32\n20 WAIT 653,2\n30 WAIT 828,1");
    await button(page, "Fire").tap();
    await button(page, "Commodore").press("Enter");
    await expect(doing(page)).toContainText("Line 30 would wait for ever");
    // With the screen as text and a mistake marked, for axe to see.
    await button(page, "As text").tap();
    await retype(page, "PRINT");
    await expect(button(page, "Run")).toBeDisabled();
    await expectAccessible(page);
  });
});

test("programs are dropped, opened and saved", async ({ page }) => {
  await open(page);
  await drop(page, "ANSWER.PRG", PRG);
  await expect(screen(page)).toHaveText("42\n\nREADY.");
  expect((await sceneOf(page)).basic).toEqual({ program: "10 PRINT 6*7\n", expansion: "3k" });
  const saved = async (name: string) => {
    const download = page.waitForEvent("download");
    await button(page, name).click();
    return readFileSync(await (await download).path());
  };
  expect([...(await saved("Save .prg"))]).toEqual(PRG);
  expect(`${await saved("Save .bas")}`).toBe("10 PRINT 6*7\n");

  await drop(page, "broken.prg", PRG.slice(0, 8));
  await expect(page.getByRole("alert")).toContainText("Cannot open broken.prg");
  await expect(listing(page)).toHaveText("10 PRINT 6*7");

  const choosing = page.waitForEvent("filechooser");
  await button(page, "Open…").click();
  const buffer = Buffer.from('\ufeff10 print "windows"\r\n', "utf16le");
  await (await choosing).setFiles({ name: "w.bas", mimeType: "text/plain", buffer });
  await expect(screen(page)).toContainText("WINDOWS");

  await button(page, "Lookup").click();
  await drop(page, "greeter.bas", [...Buffer.from(GREETER)]);
  await expect(screen(page)).toHaveText("NAME?");
  await drop(page, "level.bas", [...Buffer.from("10 DATA 1,2\n20 DATA 3,0\n")]);
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("a program travels in a link and in an embed", async ({ page, host, complaints }) => {
  await openBasic(page, undefined, { basic: { expansion: "8k" } });
  await retype(page, GREETER);
  const basic = { program: GREETER, expansion: "8k" };
  await expect.poll(async () => (await sceneInAddressBar(page)).basic).toEqual(basic);
  await button(page, "Embed").click();
  const box = page.getByRole("textbox", { name: "Embed code" });
  await expect(box).toHaveValue(/<pre data-program="8k">\n10 INPUT "NAME";N\$\n20 IF N\$&lt;&gt;/);
  await host(await box.inputValue(), { head: "" });
  await expect(screen(page)).toHaveText("NAME?");
  expect(await sceneOf(page)).toEqual({ version: 1, view: "basic", basic });
  await expect(page.getByRole("grid")).toHaveCount(0);
  expect(await page.evaluate(() => document.activeElement === document.body)).toBe(true);
  expect(complaints).toEqual([]);
});

test("figures share nothing", async ({ page, host }) => {
  await host(`<tile-scope panes="screen" controls="none"><pre data-program>
      10 PRINT "ONE"
    </pre></tile-scope>
    <tile-scope view="basic" panes="screen"></tile-scope>`);
  await page.locator("tile-scope").last().scrollIntoViewIfNeeded();
  await expect(screen(page)).toContainText(["ONE", "TILE 2 PROPERTY 2"]);
});
