// The editor of a tile's picture, the built-in set, and the tables of metatiles.

import { expect, type Page, test } from "@playwright/test";
import { encodeLink } from "../../www/api/index.ts";
import { colourAt, expectRows, grid, openLevel, press } from "./level-page.ts";
import { button, expectAccessible, sceneOf, toggle } from "./page.ts";

const cell = (page: Page, name: string) => page.getByRole("gridcell", { name });
const tile = async (page: Page, id: number) => (await sceneOf(page)).legend?.[id];

test("a picture is drawn by mouse and keyboard, a stroke to each step of undo", async ({
  page,
}) => {
  const picture = { width: 3, palette: "00000000", pixels: "00".repeat(6) };
  const legend = [
    { name: "floor", property: 0 },
    { name: "own", property: 0, picture },
  ];
  await openLevel(page, { tiles: grid("01"), legend });
  await button(page, "red").click();
  await cell(page, "Pixel 0, 0:").dragTo(cell(page, "Pixel 2, 0:"));
  await expect.poll(() => colourAt(page, [1, 0], [1, 0], 3)).toBe("216 64 58");
  await page.getByLabel("Mix").fill("#010203");
  await button(page, "Flood").click();
  await cell(page, "Pixel 2, 0:").focus();
  await press(page, "ArrowDown Enter");
  await button(page, "Pick").click();
  await cell(page, "Pixel 0, 0:").click();
  await cell(page, "Pixel 0, 1:").click();
  await button(page, "Erase").click();
  await cell(page, "Pixel 1, 0:").click();
  const drawn = { width: 3, palette: "d8403aff00000000010203ff", pixels: "000100000202" };
  expect((await tile(page, 1))?.picture).toEqual(drawn);

  await page.getByLabel("The picture’s width").fill("65");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("from 1 to 64");
  for (let step = 0; step < 4; step++) await button(page, "Undo").click();
  expect((await sceneOf(page)).legend).toEqual(legend);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a new tile takes a built-in picture, is drawn on, and goes into a metatile", async ({
    page,
  }) => {
    await openLevel(page, { tiles: grid("100110", "000000"), layout: "metatiles" });
    await button(page, "Add a tile").tap();
    await button(page, "Built-in").tap();
    await button(page, "star").tap();
    expect(await tile(page, 4)).toEqual({ name: "star", property: 0, coin: true });
    await expectAccessible(page);
    await page.getByRole("checkbox", { name: "Coin" }).uncheck();
    await button(page, "Picture").tap();
    expect(await tile(page, 4)).toEqual({ name: "star", property: 0 });
    await cell(page, "Pixel 0, 0: clear").tap();
    expect((await tile(page, 4))?.picture?.palette).toMatch(/^1b1d2bff00000000a8680aff/);

    await cell(page, "Entry 1, 1:").tap();
    await expectRows(page, "100110", "040004");
    await cell(page, "Metatile 1, in 1 place").tap();
    await button(page, "Put it at the cursor").tap();
    await expectRows(page, "010110", "000004");
    await expectAccessible(page);
  });
});

test("a tile of a sheet takes another character from the set", async ({ page }) => {
  const sheet = {
    tileWidth: 2,
    tileHeight: 1,
    characters: "ff".repeat(32),
    definitions: grid("01"),
  };
  await page.goto(`./#${await encodeLink({ view: "tiles", tiles: [[0]], sheet })}`);
  await button(page, "Edit the table").click();
  await cell(page, "Entry 1:").click();
  await toggle(page, "Take it from the set").click();
  await page
    .getByRole("grid", { name: "Character set" })
    .getByRole("gridcell", { name: "Character 1," })
    .focus();
  await press(page, "ArrowRight ArrowRight Enter");
  await expect(toggle(page, "Take it from the set")).not.toBeChecked();
  await button(page, "Copy to a new tile").click();
  await page.getByRole("textbox", { name: "Entry 0 holds" }).fill("2");
  await page.keyboard.press("Enter");
  expect((await sceneOf(page)).sheet?.definitions).toEqual(grid("03", "23"));
  await expectAccessible(page);
});
