// Level files in the page: open, drop, paste and export.

import { expect, test } from "@playwright/test";
import { encodeLink, formats, importLevel } from "../../www/api/index.ts";
import { accept, dialog, download, drop, fromMenu, give, paste } from "./files-page.ts";
import { button, expectAccessible, open, results, sceneOf, tabTo } from "./page.ts";

const ROOM = [
  [1, 1, 1],
  [0, 2, 3],
];
const WORK = {
  version: 1,
  tiles: [[3, 2]],
  machine: "c64",
  faults: ["wrong-stride"],
  sources: { z80: "tile_get: ret" },
};

const layer = (name: string, cells: string) =>
  `<layer name="${name}" width="3" height="1"><data encoding="csv">${cells}</data></layer>`;
const TMX = `<map><tileset firstgid="1" source="art/set.tsx"/>${layer("Ground", "1,2,0")}${layer("&lt;b>Sky", "2,2,1")}</map>`;
const TSX =
  '<tileset><tile id="1" type="rock"><properties><property name="solid" type="bool" value="true"/></properties></tile></tileset>';

const tilesOf = async (page) => (await sceneOf(page)).tiles;

test("a Tiled map changes nothing until accepted, keeps the set-up, and can be undone", async ({
  page,
}) => {
  await open(page, WORK);
  await give(page, { "set.tsx": TSX, "cave.tmx": TMX, "set.png": "x" });
  await expect(dialog(page)).toContainText("3 × 1 cells · 3 different tiles");
  await expect(dialog(page)).toContainText("Empty cells became tile 2.");
  await expect(dialog(page)).toContainText('Read layer "Ground" and left out "<b>Sky".');
  await expect(dialog(page)).toContainText("Did not use set.png.");
  await button(page, "More choices").click();
  await page.getByLabel("ID for empty cells").fill("9");
  await expect(dialog(page)).toContainText("became tile 9");
  expect(await sceneOf(page)).toEqual(WORK);

  await accept(page);
  const scene = await sceneOf(page);
  expect(scene).toMatchObject({ ...WORK, tiles: [[0, 1, 9]] });
  expect(scene.legend[1]).toMatchObject({ name: "rock", property: 1 });
  await button(page, "Undo").click();
  expect(await sceneOf(page)).toEqual(WORK);
});

test("a map asks for the files that it refers to, and offers its layers and levels", async ({
  page,
}) => {
  await open(page);
  await drop(page.locator("h1"), { "cave.tmx": TMX });
  await expect(dialog(page)).toContainText("It refers to set.tsx.");
  await drop(dialog(page), { "SET.TSX": TSX });
  await expect(button(page, "Add files…")).toBeHidden();
  await page.getByLabel("Layer").selectOption("<b>Sky");
  await accept(page);
  expect(await sceneOf(page)).toMatchObject({ tiles: [[1, 1, 0]], legend: [{}, { name: "rock" }] });

  const level = (name: string) => ({
    identifier: name,
    externalRelPath: `world/${name}.ldtkl`,
    layerInstances: null,
  });
  const grid = {
    __identifier: "Walls",
    __type: "IntGrid",
    __cWid: 2,
    __cHei: 1,
    __gridSize: 8,
    intGridCsv: [2, 1],
  };
  await give(page, {
    "world.ldtk": JSON.stringify({ jsonVersion: "1.5.3", levels: [level("One"), level("Two")] }),
  });
  await expect(page.getByRole("alert")).toContainText("One.ldtkl");
  await dialog(page).getByLabel("Level").selectOption("Two");
  await expect(page.getByRole("alert")).toContainText("Two.ldtkl");
  const file = JSON.stringify({ identifier: "Two", layerInstances: [grid] });
  await give(page, { "Two.ldtkl": file }, () => button(page, "Add files…").click());
  await accept(page);
  expect(await tilesOf(page)).toEqual([[2, 1]]);
});

test("each refusal's cure is a control, and no message names a flag", async ({ page }) => {
  await open(page);
  await give(page, { "room.bin": Uint8Array.from(ROOM.flat()) });
  await expect(dialog(page).getByRole("button", { pressed: true })).toHaveText("2 × 2, skip 2");
  await button(page, "3 × 2").click();
  await button(page, "Wider").click();
  await expect(dialog(page)).toContainText("Left out 2 bytes after the level.");
  await page.getByLabel("Width").fill("");
  await expect(page.getByRole("alert")).toContainText("give the width");
  await page.getByLabel("Width").fill("wide");
  await expect(page.getByRole("alert")).toContainText("the width takes whole numbers");
  await button(page, "3 × 2").click();
  await expect(page.getByLabel("Width")).toHaveValue("3");
  await accept(page);
  expect(await tilesOf(page)).toEqual(ROOM);

  await give(page, { "atari.map": Uint8Array.of(2, 1, 40, 202, 148, 70, 0, 7, 9) });
  await expect(page.getByRole("alert")).toContainText("read it as APX Mapmaker");
  await page.getByLabel("Read as").selectOption("APX Mapmaker");
  await accept(page);
  expect(await tilesOf(page)).toEqual([[7, 9]]);

  await give(page, { "long.csv": Array.from({ length: 4100 }, (_, column) => column % 7).join() });
  await expect(dialog(page)).toContainText("Kept 4096 × 1 cells of 4100 × 1");
  await page.getByLabel("First column").fill("4100");
  await expect(page.getByRole("alert")).toContainText("the region holds no cell");
  await page.getByLabel("First column").fill("4097");
  await accept(page);
  expect(await tilesOf(page)).toEqual([[2, 3, 4]]);
});

test("a scene or a link replaces all unless it is damaged, and neither they nor a grid load the formats", async ({
  page,
}) => {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await open(page, WORK);
  await give(page, { "room.json": JSON.stringify({ tiles: ROOM }) });
  await expect.poll(() => sceneOf(page)).toEqual({ version: 1, tiles: ROOM });
  await paste(page, `See <${await encodeLink(WORK, "https://example.org/")}>.`);
  await expect.poll(() => sceneOf(page)).toEqual(WORK);
  await paste(page, "1\t1\t1\r\n0\t2\t3\r\n");
  await expect(dialog(page)).toContainText("Nothing was changed or left out.");
  await accept(page);
  expect(await sceneOf(page)).toEqual({ ...WORK, tiles: ROOM });
  expect(asked.filter((url) => url.includes("formats_bg"))).toEqual([]);

  await button(page, "Undo").click();
  await paste(page, `${(await encodeLink({ tiles: ROOM })).slice(0, -3)}r`);
  await expect(page.getByRole("alert")).toContainText("this link is damaged");
  await give(page, { "a.json": '{"machine": "eniac"}', "b.csv": "2,1" });
  await expect(dialog(page).getByRole("alert")).toContainText("eniac");
  await expect(button(page, "Import")).toBeDisabled();
  expect(await sceneOf(page)).toEqual(WORK);
  await dialog(page).getByRole("combobox", { name: "File" }).selectOption("b.csv");
  await expect(dialog(page)).toContainText("Did not use a.json.");
  await accept(page);
  expect(await sceneOf(page)).toEqual({ ...WORK, name: "b", tiles: [[2, 1]] });
});

test("a file takes the open level's legend only if the user ticks that", async ({ page }) => {
  const legend = [
    { name: "sea", property: 1 },
    { name: "land", property: 0 },
  ];
  const sheet = { characters: "ff".repeat(8) };
  await open(page, { name: "Isle", tiles: [[0, 1]], legend, sheet, spawns: [[1, 0]] });
  await drop(page.locator("h1"), { "a.csv": "1,0,1" });
  await expect(page.getByLabel("Keep my legend")).not.toBeChecked();
  await page.getByLabel("Keep my legend").check();
  await accept(page);
  expect(await sceneOf(page)).toEqual({ version: 1, name: "a", tiles: [[1, 0, 1]], legend });
});

test("by keyboard alone, typed text is corrected in the dialog and imported", async ({ page }) => {
  await open(page);
  await tabTo(page, page.locator("header summary"));
  await page.keyboard.press("Enter");
  await tabTo(page, button(page, "Paste a level…"));
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Text of the level")).toBeFocused();
  await page.keyboard.insertText("10 DATA 1,1,1\n20 DATA 0,2");
  await expect(page.getByRole("alert")).toContainText("Line 2 has 2");
  await page.keyboard.type(",3");
  await expect(dialog(page)).toContainText("3 × 2 cells");
  await tabTo(page, button(page, "Import"));
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await results(page))?.slice(0, 6)).toEqual(ROOM.flat());
  await expect(page.locator("header summary")).toBeFocused();
});

test("every format is offered, and is shown, downloaded and copied", async ({ page }) => {
  await open(page, { name: "A/B", tiles: ROOM, machine: "c64" });
  await fromMenu(page, "Export the level…");
  const writers = (await formats()).filter(({ id, writes }) => writes && id !== "charset");
  await expect(dialog(page).locator(".formats label")).toHaveText(writers.map(({ name }) => name));
  for (const [label, ending] of [
    ["Raw bytes", "bin"],
    ["Tiled JSON", "tmj"],
  ]) {
    await page.getByRole("radio", { name: label }).check();
    await expect(dialog(page)).toContainText(`A B.${ending} ·`);
    const [name, bytes] = await download(page);
    expect((await importLevel(bytes, { name, width: 3 })).scene.tiles, name).toEqual(ROOM);
  }
  expect((await download(page, "Download A B-tiles.png"))[1].toString("latin1", 1, 4)).toBe("PNG");
  await page.getByRole("radio", { name: "PNG picture" }).check();
  await page.getByLabel("Scale").fill("2");
  await expect(page.getByRole("img", { name: "The level, 96 × 64 pixels" })).toBeVisible();

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("radio", { name: "Assembly" }).check();
  await expect(page.getByLabel("The file")).toHaveValue(/!byte \$00,\$02,\$03/);
  await page.getByLabel("Syntax").selectOption("68000");
  await expect(page.getByLabel("The file")).toHaveValue(/dc\.b/);
  await button(page, "Copy").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("dc.b $00,$02,$03");
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("the dialog fits, and is worked by touch", async ({ page }) => {
    await open(page);
    await give(page, { "cave.tmx": TMX });
    await button(page, "More choices").tap();
    await expect(page.getByLabel("First row")).toBeVisible();
    await expectAccessible(page);
    expect(await dialog(page).evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    await button(page, "Import").tap();
    await expect.poll(() => tilesOf(page)).toEqual([[0, 1, 2]]);
  });
});
