// Map, Results and Memory as pictures, and the lines between them.

import { readFileSync } from "node:fs";
import { expect, type Locator, type Page, test } from "@playwright/test";
import {
  button,
  expectAccessible,
  mapCell,
  open,
  resultCell,
  sceneOf,
  striped,
  takeBrush,
  toggle,
} from "./page.ts";

const HOUSE = JSON.parse(readFileSync("fixtures/levels/house.json", "utf8"));
const pane = (page: Page, name: string) => page.locator(`[part~=${name}]`);

/** The colour a little inside each cell's top left corner, where no number or sign lies, row by row. */
const colours = (page: Page, name: string, columns: number) =>
  pane(page, name)
    .locator("canvas")
    .evaluate((canvas, columns) => {
      const side = canvas.width / columns;
      return Array.from({ length: (columns * canvas.height) / side }, (_, at) => {
        const [x, y] = [(at % columns) + 0.4, Math.floor(at / columns) + 0.4];
        return `${canvas.getContext("2d").getImageData(x * side, y * side, 1, 1).data}`;
      });
    }, columns);

async function middle(locator: Locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The page's X at the two ends of each wire, by its kind. */
const wires = (page: Page) =>
  page.locator("tile-scope-wires g").evaluateAll((groups) =>
    groups.map((group) => {
      const [path] = group.children;
      const x = (along) => path.getPointAtLength(along).matrixTransform(path.getScreenCTM()).x;
      return [group.classList[0], Math.round(x(0)), Math.round(x(path.getTotalLength()))];
    }),
  );

test("a broken stride shears the picture, and lines lead to the right byte and the wrong one", async ({
  page,
}) => {
  await open(page, HOUSE);
  await mapCell(page, 3, 6).click();
  await expect(page.getByRole("definition")).toHaveText(["$21F0 + 6×12 + 3 = $223B"]);
  const level = await colours(page, "map", 12);
  expect(new Set(level).size).toBeGreaterThan(8);
  expect(await colours(page, "results", 12)).toEqual(level);

  await toggle(page, "Broken stride").click();
  const sheared = level.map((_, at) => level[at - Math.floor(at / 12)]);
  await expect.poll(() => colours(page, "results", 12)).toEqual(sheared);
  await expect(page.locator(".off-by span")).toHaveText("✓ −1 −2 −3 −4 −5 −6 −7".split(" "));
  const byte = (address: string) => page.getByRole("gridcell", { name: `Byte ${address},` });
  const across = async (cell: Locator) => Math.round((await middle(cell)).x);
  await expect
    .poll(() => wires(page))
    .toEqual([
      ["did", await across(resultCell(page, 3, 6)), await across(byte("$2235"))],
      ["should", await across(mapCell(page, 3, 6)), await across(byte("$223B"))],
    ]);
  await expectAccessible(page);
});

test("closing the exit shuts the door, and shows its property byte", async ({ page }) => {
  await open(page, HOUSE);
  const door = async () => (await colours(page, "map", 12))[6 * 12 + 3];
  const opened = await door();
  await toggle(page, "Closed exit").click();
  await expect(pane(page, "map")).toContainText("property byte 4 → 5");
  expect(await door()).not.toBe(opened);
  await toggle(page, "Closed exit").click();
  await expect(pane(page, "map")).toContainText("property byte 5 → 4");
  expect(await door()).toBe(opened);
});

test("looking never edits, before a tile is chosen or after it is put down", async ({ page }) => {
  await open(page, HOUSE);
  const look = async () => {
    await mapCell(page, 0, 0).dblclick();
    await mapCell(page, 0, 1).dragTo(mapCell(page, 8, 1));
    await page.keyboard.press("Enter");
    await page.keyboard.press("Space");
    await expect(page.getByRole("heading", { name: "Column 8, row 1" })).toBeVisible();
    expect((await sceneOf(page)).tiles).toEqual(HOUSE.tiles);
  };
  await look();
  for (const putDown of [() => page.keyboard.press("Escape"), () => button(page, "Look").click()]) {
    await takeBrush(page);
    await putDown();
    await look();
  }
});

test("a dense map is painted far from the cursor, and follows the theme", async ({ page }) => {
  await open(page, { tiles: striped(40, 25) });
  await takeBrush(page);
  const { x, y, width, height } = await page
    .getByRole("grid", { name: "Map", exact: true })
    .boundingBox();
  await page.mouse.click(x + (width * 36.5) / 40, y + (height * 22.5) / 25);
  await expect(mapCell(page, 36, 22)).toBeFocused();
  await expect(resultCell(page, 36, 22)).toHaveAccessibleName(/got 1, expected 1, right, changed/);
  const light = await colours(page, "map", 40);
  expect(light[22 * 40 + 36]).toBe(light[1]);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(async () => (await colours(page, "map", 40))[0]).not.toBe(light[0]);
});

test("on a projector, the map, its results, Memory and the sum are seen together", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await open(page, { ...HOUSE, faults: ["wrong-stride"] });
  await page.getByText("Menu").click();
  await toggle(page, "Projector").click();
  await page.keyboard.press("Escape");
  for (const name of ["map", "results", "memory", "sum"])
    await expect(pane(page, name)).toBeInViewport({ ratio: 1 });
});

test("a point is typed in a world that starts left of zero", async ({ page }) => {
  await open(page, { origin: [-16, 0] });
  await button(page, "Pixels").click();
  await page.getByRole("textbox", { name: "x", exact: true }).fill("-3");
  await page.keyboard.press("Enter");
  await expect(pane(page, "pixels")).toContainText("(-3 + 16) ÷ 8 = column 1, remainder 5");
});

test("Pixels says so when the routine leaves its divisions out", async ({ page }) => {
  await open(page, { faults: ["pixels-as-cells"] });
  await button(page, "Pixels").click();
  await expect(pane(page, "pixels")).toContainText("the routine leaves the divisions out");
  await page.locator("tile-scope").evaluate((element) => element.setAttribute("faults", "none"));
  await expect(pane(page, "pixels")).not.toContainText("leaves the divisions out");
});

test("a point and a box are dragged over the map, or moved by keys, and edit nothing", async ({
  page,
}) => {
  await open(page, HOUSE);
  const { x, y, width, height } = await page
    .getByRole("grid", { name: "Map", exact: true })
    .boundingBox();
  await takeBrush(page);
  await button(page, "Pixels").click();
  const sprite = page.getByRole("button", { name: /(Point|Box) at X/ });
  await sprite.waitFor();
  const layer = await page.locator(".pixel-layer").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(layer.x + (layer.width * 23.5) / 96, layer.y + (layer.height * 50.5) / 64);
  await page.mouse.up();
  await expect(pane(page, "pixels")).toContainText("23 ÷ 8 = column 2, remainder 7");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("2");
  await expect(sprite).toHaveAccessibleName(/X 24, Y 50/);
  await expect(pane(page, "pixels")).toContainText("door (3)");
  await expect(pane(page, "sum")).toContainText("Column 3, row 6");

  await button(page, "Box").click();
  const corner = page.getByRole("listitem").filter({ hasText: "Bottom left" });
  await expect(corner).toContainText(/door \(3\).*48 \+ 8 − 1 = 55/s);
  await toggle(page, "Forget the − 1").click();
  await expect(corner).toContainText(/grass \(4\), blocking.*a cell too far.*48 \+ 8 = 56/s);
  expect((await sceneOf(page)).tiles).toEqual(HOUSE.tiles);
  await expectAccessible(page);
});
