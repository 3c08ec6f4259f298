// Typing in the code editor: results, undo, messages, costs and files.

import { readFile } from "node:fs/promises";
import { expect, type Page, test } from "@playwright/test";
import type { Cpu } from "../../www/api/index.ts";
import { edit, editor, lineWith, messages, paste } from "./editor-page.ts";
import { expectFits, press } from "./lookup-page.ts";
import {
  button,
  chooseMachine,
  expectAccessible,
  expectAccessibleLayout,
  open,
  sceneInAddressBar,
  sceneOf,
  tabTo,
  toggle,
  verdict,
} from "./page.ts";

const ALL_RIGHT = "All 44 bytes are right";

const costs = (page: Page) => page.locator(".costs .cm-gutterElement > div");
const sourceOf = async (page: Page, cpu: Cpu = "6809") => (await sceneOf(page)).sources?.[cpu];

async function retypeLine(page: Page, text: string) {
  await page.keyboard.press("End");
  await page.keyboard.press("Shift+Home");
  await page.keyboard.type(text);
}

async function chooseFile(page: Page, name: string, buffer: Buffer) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open…").click();
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer });
}

test("the editor loads on demand and changes nothing, until a fault is repaired in one undo step", async ({
  page,
}) => {
  const scripts: Promise<string>[] = [];
  page.on(
    "response",
    (response) => response.url().endsWith(".js") && scripts.push(response.text()),
  );
  const hasCodeMirror = async () => (await Promise.all(scripts)).join().includes("cm-scroller");
  await page.setViewportSize({ width: 1366, height: 768 });
  await open(page, { faults: ["wrong-stride"] });
  const before = await sceneOf(page);
  expect(await hasCodeMirror()).toBe(false);

  await tabTo(page, button(page, "Edit code"));
  await page.keyboard.press("Enter");
  await expect(lineWith(page, "should be the width")).toBeInViewport();
  await expect(verdict(page)).toBeInViewport({ ratio: 1 });
  await expect(messages(page)).toContainText("built-in routines, with the faults that are on");
  expect(await hasCodeMirror()).toBe(true);
  expect(await sceneOf(page)).toEqual(before);
  await expect(button(page, "Undo")).toBeDisabled();
  await expect(lineWith(page, /^tile_get:/).locator(".label")).toHaveText("tile_get");
  await expect(lineWith(page, "should be the width").locator(".comment")).toHaveText(/^;/);

  await expect(editor(page)).toBeFocused();
  await retypeLine(page, "ldb TM_WIDTH");
  await expect(verdict(page)).toHaveText(ALL_RIGHT);
  await expect(toggle(page, "Broken stride")).not.toBeChecked();
  await expect(messages(page)).toContainText("All four routines are yours");
  await expect
    .poll(async () => (await sceneInAddressBar(page)).sources?.[6809])
    .toContain("ldb TM_WIDTH");

  await page.keyboard.press("ControlOrMeta+z");
  await expect(verdict(page)).toHaveText("22 of 44 bytes are wrong");
  await expect(toggle(page, "Broken stride")).toBeChecked();
  await expect(lineWith(page, "should be the width")).toBeVisible();
  await expect(button(page, "Undo")).toBeDisabled();
  await page.keyboard.press("ControlOrMeta+Shift+KeyZ");
  await expect(verdict(page)).toHaveText(ALL_RIGHT);
});

test("the text follows the machine, Reset and the way back to the built-in routines", async ({
  page,
}) => {
  await edit(page, { sources: { 6809: "tile_get: rts" } });
  await expect(messages(page)).toContainText(
    "Yours: tile_get. Built in: tile_set, tile_property and tile_pixel8.",
  );
  await chooseMachine(page, "ZX Spectrum");
  await expect(lineWith(page, /call\s+locate/).first()).toBeVisible();
  await expect(messages(page)).toContainText("These are the built-in routines");
  await chooseMachine(page, "Dragon 32");
  await expect(editor(page)).toHaveText("tile_get: rts");

  for (const name of ["Use the built-in routines", "Reset"]) {
    await button(page, name).click();
    await expect(verdict(page)).toHaveText(
      name === "Reset" ? "All 105 bytes are right" : ALL_RIGHT,
    );
    expect(await sourceOf(page)).toBeUndefined();
    await button(page, "Undo").click();
    await expect(editor(page)).toHaveText("tile_get: rts");
  }
  await button(page, "Use the built-in routines").click();
  await button(page, "Start from a skeleton").click();
  await expect(messages(page)).toContainText("Yours: tile_get.");
});

test("Tab indents and leaves after Escape, an emptied editor stays empty, and Close gives the focus back", async ({
  page,
}) => {
  await edit(page, { sources: { 6809: "rts\ntile_get: rts" } });
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.press("Tab");
  await expect.poll(() => sourceOf(page)).toBe("        rts\ntile_get: rts");
  await expect(editor(page)).toHaveAccessibleDescription(/Escape, then Tab/);
  await press(page, "Shift+End", "Escape", "Tab");
  await expect(messages(page)).toBeFocused();

  await press(page, "Shift+Tab", "ControlOrMeta+a", "Delete");
  await expect.poll(() => sourceOf(page)).toBe("");
  await expect(editor(page)).toHaveText("");

  await press(page, "Escape", "Shift+Tab", "Enter");
  await expect(editor(page)).toHaveCount(0);
  await expect(button(page, "Edit code")).toBeFocused();
});

test("an error is shown in place with its hint, and nothing moves or is lost", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await edit(page);
  const places = () =>
    page
      .locator(".pane")
      .evaluateAll((panes) => panes.map((pane) => (pane as HTMLElement).offsetTop));
  const before = await places();
  await page.keyboard.press("End");
  for (const key of "\nldaa #1") {
    await page.keyboard.type(key);
    expect(await places()).toEqual(before);
  }
  await retypeLine(page, "lbd #1");
  await expect(page.locator(".culprit")).toHaveText("lbd");
  await expect(lineWith(page, "lbd")).toHaveAttribute("data-message", /not an instruction.*ldb/);
  await expect(messages(page)).toContainText(/lbd is not an instruction.*Did you mean/);
  expect(await places()).toEqual(before);
  await expectFits(page, 1366);

  await expect
    .poll(async () => (await sceneInAddressBar(page)).sources?.[6809])
    .toContain("lbd #1");
  await page.reload();
  await button(page, "Edit code").click();
  await expect(page.locator(".culprit")).toBeInViewport();
  await messages(page).getByRole("button", { name: /^Line/ }).click();
  await page.keyboard.type("ldb");
  await expect(verdict(page)).toHaveText(ALL_RIGHT);
});

test("the gutter has bytes, cycles as a range and a dash for what never ran, and a loop is marked", async ({
  page,
}) => {
  const z80 = "tile_get: ld b,2\nagain: djnz again\n ret\n nop\n db 1,2,3";
  await edit(page, { machine: "zx-spectrum", sources: { z80 } });
  await expect(costs(page).locator("span")).toHaveText([
    "2",
    "7",
    "2",
    "8–13",
    "1",
    "10",
    "1",
    "–",
    "3",
    "",
  ]);
  await lineWith(page, "nop").click();
  await expect(page.getByText("Line 4: 1 byte, never ran")).toBeVisible();

  await paste(page, "tile_get:\n nop\nspin: nop\n jp spin\n nop");
  await expect(page.locator(".cm-line.error")).toHaveText(["spin: nop", "jp spin"]);
  await expect(page.locator(".cm-line.error[data-message*='Endless loop']")).toHaveCount(1);
});

test("a patch leaves the text alone, and a listing from a web page runs as pasted", async ({
  page,
}) => {
  const patches = [{ name: "Longer", find: "clra", replace: "nop\n nop\n nop", on: true }];
  const source = "tile_get:\n clra\n lbd #1\n rts";
  await edit(page, { sources: { 6809: source }, patches });
  await expect(lineWith(page, "nop")).toHaveCount(0);
  await expect(page.locator(".culprit")).toHaveText("lbd");
  await paste(page, "tile_get: rts");
  await button(page, "Remove the switches").click();
  await expect(messages(page)).toContainText("Yours: tile_get.");

  const listing = [
    "```asm",
    "ORG $4000",
    "TILE_GET CLR TM+6 no tile yet",
    "CLR\u00a0TM+7",
    "LDD TM+4",
    "CMPA #WIDTH",
    "BHS OUT",
    "CMPB #HEIGHT",
    "BHS OUT",
    "LDA #WIDTH",
    "MUL",
    "ADDB TM+4",
    "ADCA #0",
    "LDX #MAP",
    "LDA D,X",
    "STA TM+6",
    "INC TM+7",
    "OUT RTS",
    "```",
  ];
  await paste(page, listing.join("\r\n"));
  await expect(messages(page)).toContainText("Yours: tile_get.");
  await expect(verdict(page)).toHaveText(ALL_RIGHT);
  await messages(page).getByRole("button", { name: "Line 2" }).click();
  await expect(page.locator(".cm-line.note")).toHaveText("ORG $4000");
  await expect(lineWith(page, "TILE_GET").locator(".comment")).toHaveText("no tile yet");
  await expectAccessible(page);
});

test("a source file is opened and saved, and one past the limit is refused and loses nothing", async ({
  page,
}) => {
  const source = "; größe\ntile_get: rts\n";
  await edit(page);
  await chooseFile(page, "mine.s", Buffer.from(`\ufeff${source}`, "utf16le"));
  await expect(lineWith(page, "größe")).toBeVisible();
  const saving = page.waitForEvent("download");
  await button(page, "Save").click();
  expect(await readFile(await (await saving).path(), "utf8")).toBe(source);

  await chooseFile(page, "game.rom", Buffer.from([1, 0, 2]));
  await expect(page.getByRole("alert")).toContainText("Cannot open game.rom: this is not text");
  expect(await sourceOf(page)).toBe(source);

  const full = "tile_get: rts\n".padEnd(256 * 1024, "; a line of padding\n");
  await paste(page, full);
  await expect.poll(async () => (await sourceOf(page)).length).toBe(full.length);
  await expect(messages(page)).toContainText("Yours: tile_get.");
  await page.keyboard.type(";");
  await expect(page.getByRole("alert")).toContainText("limited to 256 kB");
  expect((await sourceOf(page)) === full).toBe(true);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a tap and the keyboard edit the text", async ({ page }) => {
    await open(page, { faults: ["wrong-stride"] });
    await button(page, "Edit code").tap();
    await expect(lineWith(page, "should be the width")).toBeInViewport();
    await lineWith(page, "should be the width").locator(".mnemonic").tap();
    await retypeLine(page, "ldb TM_WIDE");
    await expect(messages(page)).toContainText("TM_WIDE");
    await expectAccessibleLayout(page);
    await retypeLine(page, "ldb TM_WIDTH");
    await expect(verdict(page)).toHaveText(ALL_RIGHT);
  });
});
