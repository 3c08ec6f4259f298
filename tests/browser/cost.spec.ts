import { readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { cost, exportSource, routines, type Scene } from "../../www/api/index.ts";
import { button, goTo, sceneOf, striped, tabTo } from "./page.ts";

const advice = (page: Page) => page.locator("[part=recommendation]");
const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
const row = (page: Page, name: string) => page.getByRole("row").filter({ has: radio(page, name) });
const heatCell = (page: Page) => page.getByRole("grid").getByRole("gridcell", { selected: true });

async function open(page: Page, scene: Scene = {}) {
  await goTo(page, { ...scene, view: "cost" });
  await expect(advice(page)).toContainText(/Use |No strategy/);
}

test("the table and the heat map show what the API measures", async ({ page }) => {
  const scene = { tiles: striped(40, 25), machine: "c64" };
  await open(page, scene);
  const costs = await cost(scene);
  expect(costs).toHaveLength(6);
  const fields = "codeBytes tableBytes mapBytes ramBytes stackBytes bestCycles worstCycles";
  const figures = costs.flatMap((each) =>
    [...fields.split(" "), "lookupsPerFrame"].map((field) => each[field].toLocaleString("en")),
  );
  await expect(page.getByRole("table", { name: "Costs" }).locator("tbody td")).toHaveText(figures);
  await expect(page.getByText("ignore video and wait states")).toBeVisible();

  // Under add, each row takes longer than the one above.
  const reds = await page.locator("tile-scope-heat canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, 1, canvas.height);
    return [...data].filter((_, at) => at % ((4 * canvas.height) / 25) === 0);
  });
  expect(reds).toEqual([...new Set(reds)].sort((a, b) => b - a));
});

test("by keyboard: choose a strategy, read a cell, and export the source", async ({ page }) => {
  await open(page, { faults: ["wrong-stride"] });
  await tabTo(page, radio(page, "add"));
  await page.keyboard.press("ArrowDown");
  expect((await sceneOf(page)).strategy).toBe("multiply");

  await tabTo(page, button(page, "Export multiply with the level"));
  const saving = page.waitForEvent("download");
  await page.keyboard.press("Enter");
  const source = readFileSync(await (await saving).path(), "utf8");
  expect(source).toBe(await exportSource({ strategy: "multiply" }));

  await tabTo(page, heatCell(page));
  await page.keyboard.press("Control+End");
  await expect(heatCell(page)).toHaveAccessibleName(/^Column 6, row 4: \d+ cycles$/);
});

test("rows say what is not offered, what does not fit and what the user's routine gets wrong", async ({
  page,
}) => {
  const sources = { 6502: await routines({ machine: "atari-2600", faults: ["wrong-stride"] }) };
  const tiles = striped(16, 12).with(0, Array(16).fill(16));
  await open(page, { machine: "atari-2600", tiles, sources });
  await expect(radio(page, "yours")).toBeChecked();
  await expect(row(page, "yours")).toContainText(/\d+ cells wrong/);
  await expect(radio(page, "packed")).toBeDisabled();
  await expect(row(page, "packed")).toContainText("15");
  await expect(row(page, "add")).toContainText("not enough RAM");
  await expect(row(page, "add")).toContainText("fits with the map in ROM");
  await expect(advice(page)).toContainText("Use overlay");
  await radio(page, "add").check();
  for (const side of ["Width", "Height"]) {
    await page.getByRole("textbox", { name: side }).fill("64");
    await page.keyboard.press("Enter");
  }
  await button(page, "Export add with the level").click();
  await expect(page.getByRole("alert")).toContainText("too big for the Atari 2600");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("touch chooses a strategy and a cell, and leads on to Lookup", async ({ page }) => {
    await open(page);
    await row(page, "row-table").tap();
    await expect(page.getByRole("heading", { name: "each cell: row-table" })).toBeVisible();
    await page.getByRole("grid").tap();
    await expect(heatCell(page)).toHaveAccessibleName(/^Column 3, row 2:/);
    await button(page, "See row-table in Lookup").tap();
    await expect(page.locator("[part=verdict]")).toContainText("All 44");
  });
});
