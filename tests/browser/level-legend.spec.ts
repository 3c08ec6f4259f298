// The legend editor, and how a level's art shows in Level and in Lookup.

import { expect, test } from "@playwright/test";
import { blank, colourAt, drag, grid, openLevel, press } from "./level-page.ts";
import { button, mapCell, sceneOf, striped, tabTo, toggle, verdict } from "./page.ts";

const [RED, DARK_RED] = ["250 0 0", "50 0 0"];
const floor = { name: "floor", property: 0 };
const red = { name: "red", property: 0, colour: "#fa0000" };

test("a tile's rules and art, and the level's details, reach the scene", async ({ page }) => {
  await openLevel(page);
  await button(page, "Add a tile").click();
  const field = (name: string) => page.getByRole("textbox", { name, exact: true });
  await button(page, "Glyph").click();
  await field("Tile name").fill("bog");
  await page.getByLabel("Colour").fill("#336699");
  for (const name of ["Hazard", "Cover", "Empty", "Inverted"])
    await page.getByRole("checkbox", { name }).check();
  await field("Cost of a step").fill("9");
  await field("Cost of a step").blur();
  await page.getByLabel("Dither").selectOption("½");
  await field("Author").fill("Ada");
  await field("Name of the level").pressSequentially("Marsh");
  const scene = await sceneOf(page);
  expect(scene).toMatchObject({ name: "Marsh", author: "Ada" });
  expect(scene.legend?.[4]).toEqual({
    name: "bog",
    property: 2,
    colour: "#336699",
    inverted: true,
    dither: 2,
    cost: 9,
    cover: true,
    empty: true,
  });
  await button(page, "Undo").click();
  await expect(field("Name of the level")).toHaveValue("");
  await expect(field("Author")).toHaveValue("Ada");

  await button(page, "Remove").dblclick();
  await expect(page.locator("[part=notice]")).toContainText("Removed bog (4).");
  expect((await sceneOf(page)).legend).toBeUndefined();
});

test("glyphs are drawn by mouse and keyboard, show on the canvas, and count against 16 slots", async ({
  page,
}) => {
  const others = Array.from({ length: 15 }, (_, at) => `${at + 10}`.repeat(8));
  const legend = [
    { ...floor, glyphs: others },
    { ...red, glyphs: ["0000000000000000"] },
  ];
  await openLevel(page, { tiles: grid("000", "011", "000"), legend });
  await expect(page.locator(".budget")).toHaveText("16 of 16 glyph slots");
  const pixel = (name: string) => page.getByRole("gridcell", { name: `Pixel ${name}:` });
  await pixel("2, 3").dragTo(pixel("5, 3"));
  await button(page, "Add a variant").click();
  await tabTo(page, pixel("5, 3"), "Shift+Tab");
  await press(page, "ArrowDown Space");
  expect((await sceneOf(page)).legend?.[1]?.glyphs).toEqual([
    "0000003c00000000",
    "0000003c04000000",
  ]);
  await expect(page.locator(".budget")).toHaveText("17 of 16 glyph slots: 1 too many for the deck");
  await expect.poll(() => colourAt(page, [2, 1], [5, 4])).toBe(RED);
  expect(await colourAt(page, [1, 1], [5, 4])).toBe(DARK_RED);

  for (let step = 0; step < 3; step++) await button(page, "Undo").click();
  expect((await sceneOf(page)).legend).toEqual(legend);
});

test("a tile has its built-in picture, until a glyph is drawn", async ({ page }) => {
  await openLevel(page, { tiles: grid("01"), legend: [floor, { name: "water", property: 0 }] });
  const water = await colourAt(page, [1, 0], [4, 6]);
  const [red, , blue] = water.split(" ").map(Number);
  expect(blue).toBeGreaterThan(red + 80);
  await button(page, "Glyph").click();
  await expect(page.getByText("Drawing a glyph replaces the built-in picture.")).toBeVisible();
  await page.getByRole("gridcell", { name: "Pixel 0, 0:" }).click();
  await expect.poll(() => colourAt(page, [1, 0], [4, 6])).not.toBe(water);
  await button(page, "Remove it").click();
  await expect.poll(() => colourAt(page, [1, 0], [4, 6])).toBe(water);
});

test("a line joins its neighbours as it is painted", async ({ page }) => {
  await openLevel(page, {
    tiles: grid("000", "001", "000", "000"),
    legend: [floor, { ...red, line: "single" }],
  });
  await expect.poll(() => colourAt(page, [2, 1], [3, 6])).toBe(DARK_RED);
  await drag(page, [
    [2, 2],
    [2, 3],
  ]);
  await expect.poll(() => colourAt(page, [2, 1], [3, 6])).toBe(RED);
});

test("a sheet's tiles take the place of the legend's art", async ({ page }) => {
  // Tile 1 starts at character 3, and only that character is lit.
  const characters = "00".repeat(24) + "ff".repeat(8);
  const legend = [floor, { ...red, glyphs: ["00".repeat(8)] }];
  await openLevel(page, { tiles: grid("001"), legend, sheet: { characters } });
  await expect.poll(() => colourAt(page, [2, 0], [0, 0], 3)).toBe(RED);
  expect(await colourAt(page, [2, 0], [1, 0], 3)).toBe(DARK_RED);
  await expect(button(page, "Draw on the characters")).toBeVisible();
  await button(page, "Use glyphs instead").click();
  await expect.poll(() => colourAt(page, [2, 0], [0, 0])).toBe(DARK_RED);
  await expect(page.getByRole("heading", { name: "Tile 1" })).toBeFocused();
});

test("drawing in Tiles leaves the level its glyphs, until the sheet is chosen", async ({
  page,
}) => {
  await openLevel(page, {
    tiles: grid("001"),
    legend: [floor, { ...red, glyphs: ["ff".repeat(8)] }],
  });
  await button(page, "Tiles of characters").click();
  await page.getByRole("grid", { name: "Pixels" }).click();
  await expect(toggle(page, "Use in other views")).not.toBeChecked();
  await button(page, "Back to Level").click();
  // Here the starter's wall has mortar.
  await expect.poll(() => colourAt(page, [2, 0], [0, 0], 24)).toBe(RED);
  await button(page, "Tiles of characters").click();
  await toggle(page, "Use in other views").click();
  await button(page, "Back to Level").click();
  await expect.poll(() => colourAt(page, [2, 0], [0, 0], 24)).toBe(DARK_RED);
});

test("Lookup shows a sample's own art, and its results", async ({ page }) => {
  await openLevel(page);
  await button(page, "Levels…").click();
  await page.getByRole("button", { name: "The cellar" }).click();
  await button(page, "Lookup").click();
  await expect(verdict(page)).toHaveText("All 117 bytes are right");
  await page.reload();
  const corner = () =>
    page
      .locator("tile-scope-map canvas")
      .evaluate((canvas) => [...canvas.getContext("2d").getImageData(1, 1, 1, 1).data]);
  await expect.poll(corner).toEqual([201, 116, 90, 255]);
  const wall = button(page, "Wall").locator("path");
  await expect(wall).toHaveAttribute("d", /^M0 0h3v1H0zM4 0h4v1H4z/);
});

test("Lookup runs a big level that was just painted, or says where it would fit", async ({
  page,
}) => {
  await openLevel(page, { tiles: blank(40, 40) });
  await drag(page, [[20, 20]]);
  await button(page, "Lookup").click();
  await expect(verdict(page)).toHaveText("All 1,609 bytes are right");
  await expect(mapCell(page, 20, 20)).toHaveAttribute("aria-selected", "true");

  await openLevel(page, { tiles: striped(255, 255) });
  await button(page, "Lookup").click();
  await expect(button(page, "Switch to it")).toBeVisible();
  await tabTo(page, page.getByRole("grid", { name: "Map", exact: true }).locator("[tabindex='0']"));
  await press(page, "Control+End 3");
  await expect(mapCell(page, 254, 254)).toHaveAccessibleName(/exit \(3\)/);
});
