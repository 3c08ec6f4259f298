// The Tiles view. The expected numbers are worked from the formulas in docs/tiles.md.

import { expect, type Page } from "@playwright/test";
import { accept, CHARPAD, dialog, download, give } from "./files-page.ts";
import { test } from "./host.ts";
import {
  button,
  expectAccessible,
  open,
  sceneInAddressBar,
  sceneOf,
  tabTo,
  toggle,
  verdict,
} from "./page.ts";

const TILES = { view: "tiles" } as const;
/** One blank character, so that what is drawn is all that there is. */
const BLANK = { ...TILES, tiles: [[0, 0, 0]], sheet: { characters: "0000000000000000" } };

const board = (page: Page, name: string) => page.getByRole("grid", { name, exact: true });
const cursor = (page: Page, name: string) =>
  board(page, name).getByRole("gridcell", { selected: true });
const sum = (page: Page, title: string) => page.locator(".sum", { hasText: title });
const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });

async function enter(page: Page, name: string, value: number) {
  await field(page, name).fill(`${value}`);
  await page.keyboard.press("Enter");
}

/** The middle of one of `across` equal squares of a grid. */
async function spot(page: Page, name: string, across: number, x: number, y: number) {
  const side = (await board(page, name).evaluate((grid) => grid.clientWidth)) / across;
  return { position: { x: (x + 0.5) * side, y: (y + 0.5) * side } };
}

/** The standard sheet is 168 pixels wide, and starts at (10, 10) on its screen. */
const pixel = (page: Page, x: number, y: number) => spot(page, "Sheet", 168, x - 10, y - 10);

test("it opens on tile 22 with every pane in view, and a pixel, a character and a tile lead to each other", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await open(page, TILES);
  await expect(verdict(page)).toHaveText("Tile 22 starts at character 192.");
  await expect(sum(page, "to characters")).toContainText("3×63 + 1×3 = 192");
  await expect(page.locator(".codes")).toHaveText("192 193 194 213 214 215 234 235 236");
  await expect(sum(page, "to pixels")).toContainText("ends at (57, 105)");
  await expect(page.locator(".characters .should")).toHaveCount(9);
  await expect(page.locator(".limit")).toContainText(
    /378 characters.*in tile 29: 28 of the 42 tiles fit/,
  );
  await expect(page.locator(".bytes")).toContainText("DB FF FF");
  await expect(board(page, "Map")).toBeInViewport({ ratio: 1 });
  expect(await sceneOf(page)).toEqual({ version: 1, ...TILES });

  await board(page, "Sheet").hover(await pixel(page, 100, 45));
  await expect(sum(page, "div 24")).toContainText("3 + 1×7 = 10");
  await expect(field(page, "Tile")).toHaveValue("22");
  await board(page, "Sheet").click(await pixel(page, 100, 45));
  await expect(verdict(page)).toHaveText("Tile 10 starts at character 72.");
  await expect(field(page, "Character")).toHaveValue("95");

  await enter(page, "Character", 214);
  await expect(sum(page, "mod 21")).toContainText("it is at column 1, row 1");
  await expect(field(page, "Tile")).toHaveValue("22");
  await expect(field(page, "Pixel x")).toHaveValue("42");

  await board(page, "Sheet").click(await pixel(page, 181, 20));
  await expect(verdict(page)).toContainText("is outside the sheet, so it picks nothing");
  await expect(sum(page, "div 24")).toContainText("The bare formula picks tile 7, which is wrong.");
  await expect(page.locator(".sheet .should")).toHaveCount(0);
  await board(page, "Sheet").click(await pixel(page, 4, 20));
  await expect(sum(page, "div 24")).toContainText("tile −1, which does not exist");
});

test("the published 64 and the settings change the sums, and travel in the link", async ({
  page,
}) => {
  await open(page, TILES);
  await toggle(page, "Published 64 for 63").click();
  await expect(verdict(page)).toHaveText(
    "Tile 22 starts at character 192, but this formula says 195.",
  );
  await expect(page.locator(".characters .did")).toHaveCount(9);
  await button(page, "Sheet settings").click();
  await enter(page, "Tile width", 2);
  await enter(page, "Sheet columns", 5);
  await enter(page, "Left pixel", 0);
  await expect(verdict(page)).toHaveText(
    "Tile 22 starts at character 124, but this formula says 128.",
  );
  await expect(sum(page, "to pixels")).toContainText("0 + 16×2 = 32");
  await expectAccessible(page);
  const sheet = { published64: true, tileWidth: 2, columns: 5, left: 0 };
  await expect.poll(async () => (await sceneInAddressBar(page)).sheet).toEqual(sheet);
});

test("the largest sheet opens, and says what it cannot hold", async ({ page }) => {
  const sheet = {
    columns: 255,
    rows: 255,
    tileWidth: 16,
    tileHeight: 16,
    characterWidth: 16,
    characterHeight: 16,
  };
  await open(page, { ...TILES, sheet });
  await enter(page, "Tile", 65_024);
  await expect(verdict(page)).toHaveText(
    `Tile 65024 starts at character ${254 * 65_280 + 254 * 16}.`,
  );
  await board(page, "Map").press("Enter");
  await expect(page.getByRole("alert")).toContainText("holds at most 255");
});

test("a stroke is one step of undo, and the set is saved and loaded as raw bytes", async ({
  page,
}) => {
  await open(page, BLANK);
  await enter(page, "Tile", 0);
  await board(page, "Pixels").hover(await spot(page, "Pixels", 24, 2, 1));
  await page.mouse.down();
  await board(page, "Pixels").hover(await spot(page, "Pixels", 24, 10, 1));
  await page.mouse.up();
  const drawn = "003f00000000000000e0000000000000";
  expect((await sceneOf(page)).sheet.characters).toBe(drawn);

  await button(page, "Save characters…").click();
  const [name, bytes] = await download(page);
  expect([name, bytes.toString("hex")]).toEqual(["level.chr", drawn]);
  await button(page, "Close").click();
  await button(page, "Undo").click();
  expect(await sceneOf(page)).toMatchObject(BLANK);

  await button(page, "Lookup").click();
  await give(page, { "font.64c": Buffer.concat([Buffer.of(0, 0x38), bytes]) });
  await expect(dialog(page)).toContainText("load address, $3800");
  await accept(page);
  expect(await sceneOf(page)).toMatchObject({ ...BLANK, sheet: { characters: drawn } });
});

test("by keyboard alone, a tile is chosen, drawn on, painted and exported as codes", async ({
  page,
}) => {
  await open(page, BLANK);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await tabTo(page, cursor(page, "Sheet"));
  await press("Control+Home", "ArrowRight", "Shift+ArrowLeft");
  await expect(field(page, "Pixel x")).toHaveValue("33");
  await expect(cursor(page, "Sheet")).toHaveAccessibleName("Tile 0, from character 0");
  await tabTo(page, cursor(page, "Pixels"));
  await press("Home", "ArrowDown", "Space");
  await tabTo(page, button(page, "Mirror"));
  await press("Enter");
  expect((await sceneOf(page)).sheet.characters).toBe("0001000000000000");
  await tabTo(page, cursor(page, "Character set"));
  await press("ArrowRight", "ArrowRight", "ArrowRight");
  await tabTo(page, cursor(page, "Map"));
  await press("ArrowRight", "Enter");
  await tabTo(page, button(page, "Export codes…"));
  await press("Enter");
  await expect(page.getByLabel("The file")).toHaveValue(
    "0,1,2,3,4,5,0,1,2\n21,22,23,24,25,26,21,22,23\n42,43,44,45,46,47,42,43,44\n",
  );
  await press("Escape");
  await expect(button(page, "Export codes…")).toBeFocused();
});

test("a CharPad file brings its own characters and tiles", async ({ page }) => {
  await open(page, { machine: "c64" });
  await give(page, { "castle.ctm": CHARPAD });
  await accept(page);
  await expect(verdict(page)).toHaveText("Tile 1 starts at character 1.");
  await expect(page.locator(".codes")).toHaveText("1 1");
  await expect(page.locator(".bytes")).toContainText("3C 3C");
  await expect(sum(page, "searched")).toContainText("the 2 tiles");
  await button(page, "Export codes…").click();
  await expect(page.getByLabel("The file")).toHaveValue("1,1,0,1,1,1\n");
});

test("an embed shows the panes that it names, and opens its own dialog", async ({
  page,
  host,
  complaints,
}) => {
  await host('<tile-scope view="tiles" panes="sheet draw" controls="files"></tile-scope>');
  await expect(page.getByRole("grid")).toHaveCount(2);
  await give(page, { "font.bin": Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8) }, () =>
    button(page, "Load characters…").click(),
  );
  await expect(dialog(page)).toContainText("1 character,");
  await accept(page);
  expect((await sceneOf(page)).sheet).toEqual({ characters: "0102030405060708" });
  expect(complaints).toEqual([]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("taps choose, draw and paint", async ({ page }) => {
    await open(page, BLANK);
    await board(page, "Sheet").tap(await pixel(page, 40, 20));
    await board(page, "Pixels").tap(await spot(page, "Pixels", 24, 4, 0));
    await board(page, "Map").tap(await spot(page, "Map", 3, 2, 0));
    const characters = `${"00".repeat(24)}08${"00".repeat(7)}`;
    await expect
      .poll(() => sceneOf(page))
      .toMatchObject({ tiles: [[0, 0, 1]], sheet: { characters } });
  });
});
