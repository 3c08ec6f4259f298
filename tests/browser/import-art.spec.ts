// Art in the import dialog: a map's image, a tileset, and a screenshot.

import { expect, type Page, test } from "@playwright/test";
import { GAME } from "../tiled-game.ts";
import { accept, dialog, give } from "./files-page.ts";
import { button, expectAccessible, open, sceneOf } from "./page.ts";

/** Red, green and blue in the preview's bottom right corner. */
const corner = (page: Page) =>
  page.getByRole("img", { name: "Preview" }).evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas
      .getContext("2d")
      .getImageData(canvas.width - 1, canvas.height - 1, 1, 1);
    return [...data.slice(0, 3)];
  });

test("a Tiled game asks for its image, shows it, and comes in ready to play", async ({ page }) => {
  await open(page);
  await give(page, { "hop.tmx": GAME["hop.tmx"] });
  await expect(dialog(page)).toContainText("It refers to hop.png.");
  await give(page, { "hop.png": GAME["hop.png"] }, () => button(page, "Add files…").click());
  await expect.poll(() => corner(page)).toEqual([0x88, 0x44, 0]);
  await expect(dialog(page)).toContainText("1 spawn · 1 coin · 1 exit · platform movement");
  await accept(page);
  await expect
    .poll(() => sceneOf(page))
    .toMatchObject({
      author: "Ada",
      cellSize: [16, 16],
      spawns: [[0, 0]],
      legend: [{ property: 1, picture: { width: 16 } }, { coin: true }, { property: 4 }, {}],
    });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("an image becomes the open level's tileset, and a slip loses nothing", async ({ page }) => {
    const work = { version: 1, name: "Mine", tiles: [[0, 2]] };
    await open(page, work);
    await give(page, { "hop.png": GAME["hop.png"] });
    await expect.poll(() => corner(page)).toEqual([0, 0xaa, 0x44]);
    await page.getByLabel("Use as").selectOption("screenshot");
    await page.getByLabel("Cell size").fill("big");
    await expect(page.getByRole("alert")).toContainText("the cell size takes whole numbers");
    await page.getByLabel("Cell size").fill("16");
    await expect(dialog(page)).toContainText("3 × 1 cells");
    await page.getByLabel("Use as").selectOption("tileset");
    await expect(dialog(page)).toContainText("2 × 1 cells");
    await expectAccessible(page);
    await button(page, "Import").tap();
    await expect
      .poll(() => sceneOf(page))
      .toMatchObject({ name: "Mine", tiles: [[0, 2]], cellSize: [16, 16] });
  });
});
