import { readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { fastest, type Scene } from "../../www/api/index.ts";
import { button, expectAccessibleLayout, goTo, sceneOf, striped, tabTo, verdict } from "./page.ts";

const found = (page: Page) => page.locator("[part=found]");
const slider = (page: Page) => page.getByRole("slider", { name: "Bytes allowed" });
const code = (page: Page) => page.getByRole("group", { name: "The routine’s code" });
const C64: Scene = { machine: "c64", tiles: striped(40, 25) };

const settled = (page: Page) =>
  expect(page.locator(".fastest .heading")).not.toContainText("Searching", { timeout: 20_000 });

async function open(page: Page, scene: Scene) {
  await goTo(page, { ...scene, view: "cost" });
  await expect(page.locator("[part=overhead]")).toContainText("Edge checks add", {
    timeout: 20_000,
  });
}

test("by keyboard: slide through what the API finds, and export one in a dialect", async ({
  page,
}) => {
  await open(page, C64);
  const answers = await fastest(C64);
  await expect(page.locator(".plot .point.found:not(.unfit)")).toHaveCount(answers.length);
  await expect(page.locator(".plot .point.built-in")).toHaveCount(6);
  await expect(page.locator("[part=overhead]")).toContainText("compare them with 48");
  await tabTo(page, slider(page));
  for (const { worstCycles, bytes } of answers) {
    await expect(found(page)).toContainText(`takes ${worstCycles} cycles and ${bytes} bytes.`);
    await expect(slider(page)).toHaveAttribute(
      "aria-valuetext",
      `${bytes} bytes: ${worstCycles} cycles`,
    );
    await page.keyboard.press("ArrowLeft");
  }
  await expectAccessibleLayout(page);

  await page.keyboard.press("End");
  await page.getByRole("combobox", { name: "Assembler to write for" }).selectOption("kick");
  await settled(page);
  await tabTo(page, button(page, "Export it with the level"));
  const saving = page.waitForEvent("download");
  await page.keyboard.press("Enter");
  const [expected] = await fastest(C64, { dialect: "kick", form: "with-level" });
  expect(readFileSync(await (await saving).path(), "utf8")).toBe(expected.source);
});

test("the fields change the call, a slip is explained, and another view loses nothing", async ({
  page,
}) => {
  await open(page, { machine: "game-boy", tiles: striped(20, 18) });
  const before = await sceneOf(page);
  await page.getByRole("combobox", { name: "Takes" }).selectOption("a pixel");
  for (const [name, place] of [
    ["Place of x", "B"],
    ["Place of y", "b"],
  ]) {
    await page.getByRole("textbox", { name }).fill(place);
    await page.keyboard.press("Enter");
  }
  await expect(found(page)).toContainText("one would overwrite the other");
  await page.getByRole("textbox", { name: "Place of y" }).fill("C");
  await page.keyboard.press("Enter");
  await expect(found(page)).toContainText("The fastest that we found takes");
  await expect(code(page)).toContainText(/ld +\w,b/);

  await button(page, "Lookup").click();
  await button(page, "Cost").click();
  await expect(page.getByRole("textbox", { name: "Place of y" })).toHaveValue("C");
  expect(await sceneOf(page)).toEqual(before);
});

test("a search can be stopped and begun again", async ({ page }) => {
  // Its proofs alone take seconds, so it cannot end first.
  await goTo(page, { machine: "amiga-500", tiles: striped(250, 250), view: "cost" });
  await page.getByRole("combobox", { name: "Takes" }).selectOption("a pixel");
  const control = page.locator(".fastest .heading").getByRole("button");
  await expect(control).toHaveText("Stop");
  await control.click();
  await expect(page.getByText("Stopped early")).toBeVisible();
  await expect(control).toBeFocused();
  await control.click();
  await expect(page.locator(".fastest .heading")).toContainText("Searching");
});

test("from Explain's example to a faster one that runs in its place, and back by Undo", async ({
  page,
}) => {
  await goTo(page, { machine: "zx-spectrum", view: "explain" });
  await expect(page.getByText(/Proved for/)).toBeVisible();
  await button(page, "Find a faster one").click();
  await expect(found(page)).toContainText(/cycles? fewer than your/, { timeout: 20_000 });
  await settled(page);
  await expect(page.locator(".plot .point.own")).toHaveText("yours");
  const before = await sceneOf(page);
  await button(page, "Run it in place of yours").click();
  await expect(verdict(page)).toContainText("All ");
  const after = await sceneOf(page);
  const { map, ...call } = before.convention;
  expect([after.convention, after.mapAt, map]).toEqual([call, 0x4000, "$4000"]);
  expect(after.sources.z80).toContain("A tile lookup for the Z80");
  await button(page, "Undo").click();
  expect((await sceneOf(page)).sources).toEqual(before.sources);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("touch chooses a point of the plot, and lets the layout change", async ({ page }) => {
    await open(page, C64);
    await page.locator(".plot .point.found:not(.unfit) circle").last().tap();
    await expect(code(page)).not.toContainText("jmp");
    await page.getByRole("checkbox", { name: "Any layout" }).tap();
    await expect(page.locator(".fastest")).toContainText("Its map is");
    await settled(page);
    await expectAccessibleLayout(page);
  });
});
