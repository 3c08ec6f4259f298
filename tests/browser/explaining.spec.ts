import { expect, test } from "@playwright/test";
import { expectFits } from "./lookup-page.ts";
import {
  button,
  byteAt,
  chooseMachine,
  compareMachines,
  expectAccessible,
  flipFault,
  mapCell,
  menu,
  open,
  paintCell,
  resultCell,
  striped,
  toggle,
  verdict,
} from "./page.ts";

test("a selected cell shows both bytes, both sums and the faulty line, and a fault selects what it breaks", async ({
  page,
}) => {
  await open(page, { faults: ["wrong-stride"] });
  await expect(verdict(page)).toHaveText("22 of 44 bytes are wrong");
  await resultCell(page, 3, 2).click();
  await expect(resultCell(page, 3, 2)).toHaveAccessibleName(/got 3, expected 1, wrong/);
  await expect(page.getByRole("definition")).toHaveText([
    "$21F0 + 2×7 + 3 = $2201",
    "$21F0 + 2×6 + 3 = $21FF",
  ]);
  await expect(mapCell(page, 3, 2)).toHaveAttribute("aria-selected", "true");
  await expect(mapCell(page, 1, 2)).toHaveAccessibleName(/used by mistake/);
  await expect(page.getByRole("gridcell", { name: /^Byte \$21FF.*used by mistake/ })).toBeVisible();
  await expect(page.getByText(/Faulty line: +ldb +#6/)).toBeInViewport();

  await resultCell(page, 0, 4).click();
  await expect(resultCell(page, 0, 4)).toHaveAccessibleName(/right by luck/);
  await expect(
    page.getByText("It read column 3 of row 3, which by luck is also floor (0)."),
  ).toBeVisible();

  await toggle(page, "Broken stride").click();
  await flipFault(page, "Unguarded write");
  await expect(page.getByRole("heading", { name: "Map and guard untouched" })).toBeVisible();
  await expect(mapCell(page, 6, 4)).toHaveAccessibleName(/used by mistake/);
});

test("a hidden fault is owned up to, with a level that shows it and its fix", async ({ page }) => {
  await open(page, { machine: "atari-2600" });
  await page.getByText("More faults").click();
  await toggle(page, "8-bit offset").click();
  await page.keyboard.press("Escape");
  await expect(verdict(page)).toHaveText("All 44 bytes are right");
  await button(page, "Load a level that shows it").click();
  await expect(verdict(page)).toHaveText("10 of 275 bytes are wrong");
  await expect(page.getByText("The first 256 cells work")).toBeVisible();

  await button(page, "Why, and the fix").click();
  const fix = page.getByRole("group", { name: "The fix for 8-bit offset" });
  await expect(fix.getByRole("deletion").filter({ hasText: "cannot hold an offset" })).toHaveCount(
    1,
  );
  await expect(fix.getByRole("insertion").filter({ hasText: "inc     TM_CELL+1" })).toHaveCount(1);
});

test("the picker offers six machines and then the rest, and the table runs them all", async ({
  page,
}) => {
  await open(page, { tiles: striped(8, 5) });
  const choices = page.locator(".machine").getByRole("button", { name: / (kB|bytes)$/ });
  await menu(page, "Machine:").click();
  await expect(choices).toHaveCount(6);
  await page.getByText("All 30 machines").click();
  await expect(choices).toHaveCount(30);
  await expectAccessible(page);
  await button(page, "Sinclair ZX81 Z80 · 1 kB").click();
  await expect(byteAt(page, "$40F0")).toBeVisible();

  await compareMachines(page);
  await expect(page.getByRole("cell", { name: "✓ right" })).toHaveCount(30);
  await flipFault(page, "Unguarded write");
  await expect(page.getByRole("cell", { name: "✕ 1 wrong" })).toHaveCount(30);
  await button(page, "Commodore Amiga 500").click();
  await expect(menu(page, "Machine:")).toContainText("Amiga 500");

  await test.step("with every pane open, it passes axe and fits", async () => {
    await toggle(page, "Broken stride").click();
    for (const name of ["Size and tiles", "Why, and the fix"]) await button(page, name).click();
    await expect(page.getByRole("deletion").first()).toBeVisible();
    await paintCell(page, 0, 0);
    await page.getByText("More faults").click();
    await expectFits(page, 1366);
    await expectFits(page, 360);
    await expectAccessible(page);
  });
});

test("a dense level, a refusal and a notice fit, and pass axe", async ({ page }) => {
  await open(page, { tiles: striped(128, 32), faults: ["swapped-axes"] });
  for (const width of [360, 1366]) await expectFits(page, width);
  await chooseMachine(page, "Atari 2600");
  await expect(button(page, "Switch to it")).toBeVisible();
  await compareMachines(page);
  await expect(page.getByRole("row", { name: /Atari 2600/ })).toContainText("too big");
  await button(page, "Close").click();
  await byteAt(page, "128").fill("x");
  for (const width of [1366, 360]) await expectFits(page, width);
  await expectAccessible(page);
});

test("the view fits 1366 × 768, and the faulty line stays in view, or is hidden with all hex", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await open(page, { faults: ["wrong-stride"] });
  for (const pane of ["toolbar", "map", "results", "memory"]) {
    await expect(page.locator(`[part~=${pane}]`)).toBeInViewport({ ratio: 1 });
  }
  await expect(page.getByRole("button", { name: "Step" })).toBeVisible();
  const source = page.getByRole("group", { name: "Assembly source" });
  for (const width of [768, 360, 1366]) {
    await page.setViewportSize({ width, height: 2400 });
    await expect(source.locator(".faulty")).toBeInViewport();
  }
  for (const way of ["hover", "focus"]) {
    if (way === "focus") await page.mouse.move(0, 0).then(() => page.reload());
    await source[way]();
    for (const label of ["tile_get:", "tile_pixel8:"]) await expect(source).toContainText(label);
    await expect(source.locator(".faulty")).toBeInViewport();
  }

  await page.getByText("Menu", { exact: true }).click();
  await toggle(page, "Hide assembly and hex").click();
  await page.reload();
  await expect(page.getByRole("definition").first()).toHaveText("8688 + 1×7 + 0 = 8695");
  await expect(page.getByRole("heading", { name: "Code" })).toHaveCount(0);
  await expect(page.getByText("$")).toHaveCount(0);
});
