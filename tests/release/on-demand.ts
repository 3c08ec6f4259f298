// Uses the parts of the playground that load on demand, so that a test can do so without a network.

import { expect, type Page } from "@playwright/test";
import { accept, give } from "../browser/files-page.ts";
import { button, compareMachines, menu, results } from "../browser/page.ts";

/** Leaves a level of three cells on the screen. */
export async function useOnDemandParts(page: Page) {
  await button(page, "Share link").click();
  await button(page, "Show QR code").click();
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await page.keyboard.press("Escape");

  await compareMachines(page);
  await expect(page.locator("tile-scope-machines")).toContainText("Game Boy");

  const strategy = page.getByRole("combobox", { name: "Strategy" });
  await strategy.selectOption("packed");
  await expect(page.locator("tile-scope-method")).toContainText("A byte holds");
  await strategy.selectOption("add");

  await button(page, "Edit code").click();
  await expect(page.locator(".cm-content")).toBeVisible();

  await button(page, "Formula").click();
  await button(page, "Walk the loop").click();
  await expect(page.getByText("Nested lists")).toBeVisible();

  await page.locator("header summary").click();
  await button(page, "Explain a routine…").click();
  await expect(page.locator("[part=formula]")).toBeVisible();

  await button(page, "Cost").click();
  await expect(page.locator("[part=recommendation]")).toContainText("Use ");

  await button(page, "Examples").click();
  await expect(button(page, "Caves")).toBeVisible();
  await button(page, "Lookup").click();
  await menu(page, "Machine:").click();
  await page.getByRole("button", { name: "BASIC on the VIC-20" }).click();
  await expect(page.getByRole("group", { name: "Text on the screen" })).toContainText("TILE");

  // Work from an earlier visit would open the lesson at its second step.
  await page.evaluate(() => localStorage.clear());
  await button(page, "Cost").click();
  await button(page, "Line clearing").click();
  await expect(page.locator("tile-scope-lines")).toContainText("4 lines cleared");

  await button(page, "World").click();
  await page.getByRole("switch", { name: "Cheapest route" }).click();
  await expect(page.locator("[part~=measure]")).toContainText("The cheapest route costs");

  await button(page, "Game").click();
  await page.getByRole("timer").waitFor();
  await page.keyboard.press("ArrowRight");
  await page.getByRole("switch", { name: "X-ray" }).click();
  await expect(page.locator(".x-ray")).toContainText("cycles");

  await button(page, "Remix").click();
  await button(page, "Levels…").click();
  await page.getByRole("list", { name: "Samples" }).getByText("The cellar").click();
  await expect(page.getByRole("application", { name: "Level, 12 by 9" })).toBeVisible();
  await button(page, "Undo").click();

  await button(page, "Lessons").click();
  await button(page, "Zero is a tile").click();
  await expect(page.getByRole("grid", { name: "Map" })).toBeVisible();
  await page.getByRole("textbox", { name: "Valid" }).fill("1");
  await page.getByRole("textbox", { name: "Tile", exact: true }).fill("0");
  await button(page, "Check").click();
  await expect(page.locator("[part=feedback]")).toContainText("Right.");
  await button(page, "Lookup").click();

  await give(page, { "font.chr": "ABCDEFGH" });
  await accept(page);
  await expect(page.getByText("Tile 22 starts at character 192.")).toBeVisible();
  await button(page, "Lookup").click();

  const choosing = page.waitForEvent("filechooser");
  await page.locator("header summary").click();
  await page.getByRole("button", { name: "Open a" }).click();
  const file = { name: "room.csv", mimeType: "text/csv", buffer: Buffer.from("3,1,2\n") };
  await (await choosing).setFiles(file);
  await button(page, "Import").click();
  await expect.poll(async () => (await results(page))?.slice(0, 3)).toEqual([3, 1, 2]);
}
