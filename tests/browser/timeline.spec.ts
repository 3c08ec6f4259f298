import { expect, type Page, test } from "@playwright/test";
import type { Scene } from "../../www/api/index.ts";
import {
  button,
  byteAt,
  expectAccessible,
  flipFault,
  mapCell,
  open,
  paintCell,
  resultCell,
  tabTo,
  toggle,
} from "./page.ts";

const timeline = (page: Page) => page.locator("tile-scope-timeline");
const position = (page: Page) => timeline(page).locator(".heading .hint");
const nextLine = (page: Page) => timeline(page).locator("[aria-current=step]");
const answer = (page: Page) => timeline(page).locator(".answer");
const deeds = (page: Page) => timeline(page).locator(".deed");
const MORE = "More: open the timeline";

async function debug(page: Page, scene: Scene = {}) {
  await open(page, scene);
  await button(page, MORE).click();
  await expect(button(page, "Step")).toBeFocused();
}

/** Goes to the start of a cell's call. */
async function choose(page: Page, column: number, row: number) {
  await resultCell(page, column, row).click();
  await expect(position(page)).toContainText(`tile_get(${column}, ${row}), 0 cycles in`);
}

test("it fits beside the map, compares two runs, and is hidden in plain mode", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await debug(page, { faults: ["wrong-stride"] });
  for (const pane of ["map", "timeline", "memory"]) {
    await expect(page.locator(`tile-scope-${pane}`)).toBeInViewport({ ratio: 1 });
  }
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await button(page, "Compare with the correct run").click();
  await expect(deeds(page)).toContainText([
    /X points at \S+ \(column 6, row 0\)/,
    /X points at \S+ \(column 0, row 1\)/,
  ]);
  await expect(timeline(page)).toContainText("The two runs part here");
  await expect(page.getByRole("group", { name: "Source of the correct run" })).toBeVisible();
  await expect(nextLine(page)).toHaveCount(2);
  await expectAccessible(page);
  await page.locator("tile-scope").evaluate((element) => element.setAttribute("plain", ""));
  await expect(timeline(page)).toHaveCount(0);
});

test("stepping and breakpoints, by keyboard and by mouse", async ({ page }) => {
  await debug(page);
  await choose(page, 1, 2);
  await tabTo(page, button(page, "Step"), "Shift+Tab");
  const use = async (key: string, line: RegExp) => {
    await page.keyboard.press(key);
    await expect(nextLine(page)).toContainText(line);
  };
  await use("s", /bsr +locate/);
  await use("o", /beq +get_done/);
  await use("b", /rts/);
  await expect(page.getByRole("group", { name: "Stack" })).toContainText("returns to tile_get");
  await use("u", /beq +get_done/);
  await page.keyboard.press("k");
  await use("r", /beq +get_done/);
  await expect(position(page)).toContainText("tile_get(2, 2)");
  await use("Shift+R", /beq +get_done/);
  await expect(position(page)).toContainText("tile_get(1, 2)");
  await use("p", /lda +TM\+6/);

  await nextLine(page).getByRole("button").click();
  await expect(button(page, "Clear 2 breakpoints")).toBeVisible();
  await button(page, "Go to this call’s read").click();
  await button(page, "Back").click();
  await expect(mapCell(page, 1, 2)).toHaveAccessibleName(/points here/);
  const pointed = { name: /^Byte .*, column 1, row 2, (\w+ points here|just used)/ };
  await expect(page.getByRole("gridcell", pointed)).toBeVisible();
  await toggle(page, "Closed exit").click();
  await expect(position(page)).toContainText("tile_get(1, 2)");
});

test("a byte names its writer, even of the value that it held", async ({ page }) => {
  await debug(page, {
    faults: ["unguarded-write"],
    tiles: [
      [0, 1],
      [2, 1],
    ],
  });
  await page.getByRole("slider", { name: "Whole run" }).press("Home");
  await expect(byteAt(page, "$21F3")).toHaveValue("00");
  await page.getByRole("textbox", { name: "Byte to inspect" }).fill("21F3");
  await page.keyboard.press("Enter");
  await page.getByRole("checkbox", { name: "Break on write" }).check();
  await expect(answer(page)).toContainText("Nothing has written it");
  await button(page, "Run").click();
  await expect(answer(page)).toContainText(/Written by\s+line \d+ of the diagnostic/);
  await button(page, "Run").click();
  await expect(answer(page)).toContainText(
    /A stray write by\s+line .* in tile_set\(2, 0, tile 1\), though it held that already/,
  );
});

test("picking a cell or a byte names its writer, and paints nothing", async ({ page }) => {
  await debug(page);
  await choose(page, 1, 2);
  await page.getByRole("checkbox", { name: "Pick on the map" }).check();
  await mapCell(page, 3, 0).click();
  await expect(answer(page)).toContainText(/\$21F3 \(column 3, row 0\) holds 03\.\s+Written by/);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(answer(page)).toContainText("$21FA (column 3, row 1) holds 02");
  await byteAt(page, "$21F1").click();
  await expect(answer(page)).toContainText("$21F1 (column 1, row 0)");
  await expect(position(page)).toContainText("tile_get(1, 2), 0 cycles in");
  await expect(button(page, "Undo")).toBeDisabled();
  await page.getByRole("checkbox", { name: "Pick on the map" }).uncheck();
  await paintCell(page, 3, 0);
  await expect(byteAt(page, "$21F3")).toHaveValue("01");
});

test("the Code pane opens at the fault that explains the result, and wraps it", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, {
    faults: ["wrong-stride", "unguarded-write", "pixels-as-cells", "off-by-one", "zero-as-failure"],
  });
  await page.getByRole("button", { name: "Nine checks" }).click();
  const line = page.locator("tile-scope-code [aria-current]");
  const check = (name: string) => page.getByRole("table", { name: "Checks" }).getByText(name);
  for (const [result, comment] of [
    [resultCell(page, 1, 1), "should be the width"],
    [resultCell(page, 4, 0), "takes tile 0"],
    [check("Outside reads refused"), "lets a column equal"],
    [check("Tile at world"), "never divides"],
    [check("Map and guard untouched"), "nothing asks whether locate failed"],
  ] as const) {
    await result.click();
    await expect(line).toContainText(comment);
  }
  await line.scrollIntoViewIfNeeded();
  await expect(line.locator("i")).toBeInViewport({ ratio: 1 });
  await check("Written tile read back").click();
  await expect(line).toContainText("should be the width");
  await flipFault(page, "Unguarded write");
  await check("Map and guard untouched").click();
  await expect(line).toContainText("lets a column equal");

  // The guard is at the end of the line of bytes.
  const guard = page.locator("tile-scope-memory .cells .aside");
  await page
    .locator("tile-scope-memory")
    .evaluate((pane) => pane.scrollIntoView({ block: "center" }));
  await byteAt(page, "$21F7").focus();
  await expect(guard).not.toBeInViewport();
  await page.keyboard.press("End");
  await expect(guard).toBeInViewport({ ratio: 1 });
});

test("a wild jump can be stepped up to", async ({ page }) => {
  await debug(page, { sources: { "6809": "tile_get: nop\n jmp $1234\n" } });
  await button(page, "Run").click();
  await expect(timeline(page)).toContainText("No source line made the bytes at $1234");
  await expect(deeds(page)).toContainText("$1234");
  await button(page, "Back").click();
  await expect(nextLine(page)).toContainText("jmp $1234");
});

test("the checker's case has its own level, and a way back", async ({ page }) => {
  await open(page, { sources: { "6809": "tile_get: clr TM+7\n rts\n" } });
  await button(page, "Edit code").click();
  await page.getByRole("button", { name: /in the timeline/ }).click();
  await expect(page.locator("tile-scope-map")).toContainText("1 column × 1 row");
  await mapCell(page, 0, 0).press("1");
  await expect(page.locator("tile-scope-map")).toContainText(
    /1 column × 1 row.*Choose a cell to inspect/s,
  );
  await expect(answer(page)).toContainText("(column 0, row 0)");
  await button(page, "Back to my level").click();
  await expect(page.locator("tile-scope-map")).toContainText("7 columns × 5 rows");
  await page.getByRole("button", { name: /in the timeline/ }).click();
  await expect(position(page)).toContainText("failing case");
  await choose(page, 4, 1);
  await expect(page.locator("tile-scope-map")).toContainText("7 columns × 5 rows");
});

test("an element's panes can name the timeline", async ({ page }) => {
  await open(page);
  await page
    .locator("tile-scope")
    .evaluate((element) => element.setAttribute("panes", "map timeline"));
  await expect(position(page)).toContainText("tile_get(0, 1), 0 cycles in");
  await expect(button(page, "Close timeline")).toHaveCount(0);
});
