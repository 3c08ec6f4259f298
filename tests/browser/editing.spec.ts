import { expect, test } from "@playwright/test";
import { field, press } from "./lookup-page.ts";
import {
  button,
  byteAt,
  flipFault,
  HOUSE,
  mapCell,
  open,
  resultCell,
  results,
  sceneInAddressBar,
  sceneOf,
  striped,
  tabTo,
  takeBrush,
  toggle,
  verdict,
} from "./page.ts";

const STANDARD = [...striped(7, 5).flat(), 0, 0, 1, 1, 3, 4, 1, 0, 239];

test("it opens on a result, and the mouse paints, types a byte and flips each switch", async ({
  page,
}) => {
  await open(page);
  await expect(page.getByRole("status")).toHaveText("All 44 bytes are right");
  expect(await results(page)).toEqual(STANDARD);
  await expect(mapCell(page, 0, 1)).toHaveAccessibleName(
    "Column 0, row 1: exit (3), address $21F7",
  );

  await button(page, "Hazard").click();
  await mapCell(page, 0, 0).click();
  await expect(resultCell(page, 0, 0)).toHaveAccessibleName(
    /got 2, expected 2, right, changed by your last edit/,
  );
  await expect(byteAt(page, "$21F0")).toHaveValue("02");

  await byteAt(page, "$21F1").click();
  await page.keyboard.type("03");
  await expect(mapCell(page, 1, 0)).toHaveAccessibleName(/exit \(3\)/);
  await expect(resultCell(page, 0, 0)).not.toHaveAccessibleName(/changed/);

  await toggle(page, "Closed exit").click();
  expect((await results(page))[40]).toBe(5);
  await expect(verdict(page)).toHaveText("All 44 bytes are right");
  await flipFault(page, "Unguarded write");
  await expect(verdict(page)).toHaveText("1 of 44 bytes is wrong");
  await toggle(page, "Broken stride").click();
  await expect(verdict(page)).toHaveText("23 of 44 bytes are wrong");
});

test("the keyboard alone does the same, and a friend opens the link", async ({ page, browser }) => {
  await open(page);
  for (const name of ["Closed exit", "Broken stride", "Unguarded write"]) {
    if (name === "Unguarded write") await press(page, "Tab", "Tab", "Enter");
    await tabTo(page, toggle(page, name));
    await press(page, "Space");
    await expect(toggle(page, name)).toBeChecked();
  }
  await tabTo(page, button(page, "Wall"));
  await press(page, "Space");
  await tabTo(page, mapCell(page, 0, 1), "Shift+Tab");
  await press(page, "ArrowUp", "Enter", "ArrowRight", "3");
  await expect(mapCell(page, 1, 0)).toBeFocused();
  await tabTo(page, byteAt(page, "$21F1"));
  await press(page, "ArrowRight", "0", "0");
  await expect(byteAt(page, "$21F3")).toBeFocused();

  await expect
    .poll(async () => (await sceneInAddressBar(page)).tiles?.[0])
    .toEqual([1, 3, 0, 3, 0, 1, 2]);
  const friend = await (await browser.newContext()).newPage();
  await friend.goto(page.url());
  await expect(verdict(friend)).toHaveText("23 of 44 bytes are wrong");
  expect(await results(friend)).toEqual(await results(page));
  await friend.context().close();
});

test("a stroke leaves no gaps and is one step of undo; the size and the property table are edited", async ({
  page,
}) => {
  await open(page);
  await takeBrush(page);
  await mapCell(page, 0, 0).hover();
  await page.mouse.down();
  await mapCell(page, 6, 0).hover();
  await page.mouse.up();
  const painted = [1, 1, 1, 1, 1, 1, 1, ...STANDARD.slice(7)];
  expect(await results(page)).toEqual(painted);

  await page.keyboard.press("Control+z");
  expect(await results(page)).toEqual(STANDARD);
  await button(page, "Redo").click();
  expect(await results(page)).toEqual(painted);
  await button(page, "Reset").click();
  expect(await sceneOf(page)).toEqual(HOUSE);
  await button(page, "Undo").click();
  expect(await results(page)).toEqual(painted);

  await button(page, "Undo").click();
  await button(page, "Size and tiles").click();
  await field(page, "Width").fill("3");
  await field(page, "Height").fill("2");
  await page.getByRole("checkbox", { name: "Tile 3 hazard" }).check();
  expect(await results(page)).toEqual([0, 1, 2, 3, 0, 1, 0, 0, 1, 1, 3, 6, 0, 0, 239]);

  await field(page, "Tile 3 property byte").fill("$80");
  await field(page, "Tile 3 name").fill("<b>gate</b>");
  await toggle(page, "Closed exit").click();
  await expect(page.getByText("No tile is an exit")).toContainText("<b>gate</b> (3) stands in");
  await button(page, "Mark wall (1) as the exit").click();
  expect((await results(page)).slice(10, 12)).toEqual([1, 5]);
});

test("the stride and the map's address can be typed, and Delete empties a cell", async ({
  page,
}) => {
  const legend = [0, 1, 2, 4].map((property) => ({ name: "", property, empty: property === 2 }));
  await open(page, { faults: ["wrong-stride"], legend });
  await field(page, "Stride").fill("9");
  await field(page, "Map address").fill("4000");
  await page.keyboard.press("Enter");
  await expect(page.getByText("each later row starts 2 more bytes too late")).toBeVisible();
  await expect(page.getByRole("definition")).toHaveText([
    "$4000 + 1×7 + 0 = $4007",
    "$4000 + 1×9 + 0 = $4009",
  ]);
  await expect(resultCell(page, 0, 4)).toHaveAccessibleName(/read from outside the map/);
  await mapCell(page, 0, 1).press("Delete");
  await expect(byteAt(page, "$4007")).toHaveValue("02");
});

test("the largest level runs, and its last cell can be reached and painted", async ({ page }) => {
  await open(page, { machine: "amiga-500", tiles: striped(255, 255) });
  await mapCell(page, 0, 1).focus();
  await page.keyboard.press("Control+End");
  await page.keyboard.press("2");
  await expect(resultCell(page, 254, 254)).toHaveAccessibleName(/got 2, expected 2/, {
    timeout: 60_000,
  });
  await expect(resultCell(page, 254, 254)).toBeInViewport();
  await expect(verdict(page)).toHaveText("All 65,034 bytes are right");
  expect(await page.getByRole("gridcell").count()).toBeLessThan(300);
});
