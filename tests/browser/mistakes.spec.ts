// Bad input gets a clear message, and the user's work stays.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { rom, routines } from "../../www/api/index.ts";
import {
  button,
  chooseMachine,
  mapCell,
  open,
  results,
  sceneInAddressBar,
  verdict,
} from "./page.ts";

const WORK = {
  version: 1,
  tiles: [
    [3, 2],
    [1, 0],
  ],
};

async function expectWorkKept(page) {
  await expect(mapCell(page, 0, 0)).toHaveAccessibleName(/exit \(3\)/);
  await expect
    .poll(async () => (await sceneInAddressBar(page).catch(() => ({}))).tiles)
    .toEqual(WORK.tiles);
}

async function fromMenu(page, item, event) {
  await page.getByText("Menu", { exact: true }).click();
  return (await Promise.all([page.waitForEvent(event), button(page, item).click()]))[0];
}

async function openFile(page, name, text) {
  const chooser = await fromMenu(page, "Open a level or scene…", "filechooser");
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

test("a damaged link, a good one pasted over the work, a ragged CSV and a spreadsheet's", async ({
  page,
}) => {
  await open(page, WORK);
  const damaged = page.url().slice(0, -3);
  await page.goto(damaged);
  await expect(page.getByRole("alert")).toContainText("damaged");
  await expectWorkKept(page);

  await page.goto("about:blank");
  await page.goto(damaged);
  await expect(page.getByRole("alert")).toContainText("damaged");
  await expectWorkKept(page);

  await open(page, { tiles: [[1]] });
  await expect(verdict(page)).toHaveText("All 10 bytes are right");
  await button(page, "Undo").click();
  await expectWorkKept(page);

  await openFile(page, "cave.csv", "1,1,1\n0,2\n");
  await expect(page.getByRole("alert")).toContainText(
    "cave.csv: line 2 has 2 cells where line 1 has 3",
  );
  await button(page, "Cancel").click();
  await expectWorkKept(page);

  await openFile(page, "cave.csv", "\ufeff1;1;1\r\n0;2;3\r\n;;\r\n");
  await button(page, "Import").click();
  await expect.poll(async () => (await results(page)).slice(0, 6)).toEqual([1, 1, 1, 0, 2, 3]);
});

test("an assembly error, an endless loop, a number that is none, and a level too big", async ({
  page,
}) => {
  await open(page, { ...WORK, sources: { 6809: "tile_get\n  lda nowhere\n  rts" } });
  await expect(page.getByRole("alert")).toContainText(/line 2, column 7: .*nowhere/i);
  await expect(page.getByText("lda nowhere")).toBeVisible();
  await expectWorkKept(page);

  await open(page, { ...WORK, sources: { 6809: "tile_get\n  clra\nagain\n  bra again" } });
  await expect(verdict(page)).toHaveText("The run stopped after 0 of 13 bytes");
  await expect(page.getByText("it was looping at line 4.").first()).toBeVisible();
  await expectWorkKept(page);

  await open(page, WORK);
  await expect(verdict(page)).toHaveText("All 13 bytes are right");
  await button(page, "Size and tiles").click();
  await page.getByRole("textbox", { name: "Width" }).fill("4097");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText(
    "Width must be a whole number from 1 to 4096",
  );
  await page.getByRole("textbox", { name: "Map address" }).fill("$E000");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("RAM at $0000–$7FFF");
  await button(page, "Let the map go where it fits").click();
  await expectWorkKept(page);

  await chooseMachine(page, "Atari 2600");
  await page.getByRole("textbox", { name: "Width" }).fill("2048");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText(
    "too big for the Atari 2600: the run needs 4096 bytes",
  );
  expect(await results(page)).toBeNull();
  await button(page, "Switch to it").click();
  await expect(verdict(page)).toHaveText("All 4,105 bytes are right");
  expect((await results(page)).slice(0, 3)).toEqual([3, 2, 0]);
});

test("downloads hold the scene, its ROM and its routines", async ({ page }) => {
  const scene = { ...WORK, name: "Cave", machine: "nes", faults: ["wrong-stride"] };
  await open(page, scene);
  const download = async (item) => {
    const file = await fromMenu(page, item, "download");
    return [file.suggestedFilename(), readFileSync(await file.path())];
  };
  expect(await download("Download ROM")).toEqual([
    "Cave.nes",
    Buffer.from((await rom(scene)).image),
  ]);
  expect(await download("Download the routines")).toEqual([
    "Cave.asm",
    Buffer.from(await routines(scene)),
  ]);
  expect(JSON.parse((await download("Save the scene"))[1])).toEqual(scene);
});
