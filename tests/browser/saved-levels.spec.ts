// Saved work where it needs a real browser: history, a second tab, the pointer and files.
// tests/page/saved-levels.test.ts and backup.test.ts have the rules.

import { readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { decodeLink } from "../../www/api/index.ts";
import { drag, expectRows, grid, openLevel } from "./level-page.ts";
import { button, expectAccessible, open, paintCell, sceneInAddressBar } from "./page.ts";

const room = (name: string) => ({ name, tiles: grid("0000") });

/** Each as its name and its cells, in brackets if it is deleted. */
async function expectSaved(page: Page, ...levels: string[]) {
  const read = async () => {
    const stored = await page.evaluate(() => Object.entries(localStorage));
    const lines = stored
      .filter(([key]) => key.includes(".level."))
      .map(async ([, text]) => {
        const { link, trash } = JSON.parse(text);
        const { name, tiles } = await decodeLink(link);
        return trash ? `[${name} ${tiles?.flat().join("")}]` : `${name} ${tiles?.flat().join("")}`;
      });
    return (await Promise.all(lines)).sort();
  };
  await expect.poll(read).toEqual(levels);
}

async function expectAddress(page: Page, row: string) {
  await expect.poll(async () => (await sceneInAddressBar(page)).tiles).toEqual(grid(row));
}

test("a level stays itself through Back, Forward, a second tab and a reload", async ({
  page,
  context,
}) => {
  await openLevel(page, room("Hut"));
  await drag(page, [[0, 0]]);
  await expectAddress(page, "1000");
  await openLevel(page, room("Barn"));
  await expectRows(page, "0000");
  await drag(page, [[3, 0]]);
  await expectAddress(page, "0001");
  await page.goBack();
  await expectRows(page, "1000");
  await drag(page, [[1, 0]]);
  await expectSaved(page, "Barn 0001", "Hut 1100");
  await expectAddress(page, "1100");

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByText("Saved in this browser")).toBeVisible();
  await drag(other, [[2, 0]]);
  await expectRows(page, "1110");
  await page.goForward();
  await expectRows(page, "0001");
  await drag(other, [[3, 0]]);
  await expectSaved(page, "Barn 0001", "Hut 1111");
  await page.goBack();
  await expectRows(page, "1111");
  await expect(page.getByText("Saved in this browser")).toBeVisible();

  // The page goes before the edit can be compressed.
  const isSavedAtOnce = await page.locator(".stage").evaluate((stage) => {
    stage.focus();
    const before = JSON.stringify(localStorage);
    for (const key of ["Home", "Delete"])
      stage.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    dispatchEvent(new Event("pagehide"));
    return JSON.stringify(localStorage) !== before;
  });
  expect(isSavedAtOnce).toBe(true);
  await page.reload();
  await expect(page.getByText("Saved in this browser")).toBeVisible();
  await expectRows(page, "0111");
  await drag(page, [[0, 0]]);
  await expectSaved(page, "Barn 0001", "Hut 1111");
});

test("a double click deletes one level, and deleted levels come back after a reload", async ({
  page,
}) => {
  for (const name of ["Barn", "Hut", "Mill"]) {
    await openLevel(page, room(name));
    await expectRows(page, "0000");
    await drag(page, [[0, 0]]);
  }
  await expectSaved(page, "Barn 1000", "Hut 1000", "Mill 1000");
  await button(page, "Levels…").click();
  await button(page, "Delete Mill").dblclick();
  await expect(button(page, "Bring it back")).toBeFocused();
  // Two taps are not always counted as a double click.
  const { x, y, width, height } = await button(page, "Delete Hut").boundingBox();
  for (let tap = 0; tap < 2; tap++) await page.mouse.click(x + width / 2, y + height / 2);
  await expectSaved(page, "Barn 1000", "[Hut 1000]", "[Mill 1000]");

  await page.reload();
  await button(page, "Levels…").click();
  await page.getByText("Deleted levels (2)").click();
  const choice = (level: string, name: string) =>
    page.getByRole("group", { name: level }).getByRole("button", { name });
  await choice("Hut", "Delete for good…").dblclick();
  await expectAccessible(page);
  await choice("Hut", "Delete it for good").dblclick();
  await choice("Mill", "Bring it back").click();
  await expect(page.getByRole("button", { name: /^Mill/ })).toBeFocused();
  await expectSaved(page, "Barn 1000", "Mill 1000");
  await button(page, "Duplicate Barn").click();
  await expect(page.getByRole("list", { name: "Your levels" }).locator("canvas")).toHaveCount(3);
  await page.getByRole("button", { name: /^Barn \(2\)/ }).click();
  await expect(page).toHaveTitle(/^Barn/);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the address bar catches up after the browser has refused or ignored a change", async ({
  page,
}) => {
  await open(page, room("Hut"));
  await page.evaluate(() => {
    const refuse = () => {
      throw new DOMException("Too many calls", "SecurityError");
    };
    const refusals = [() => {}, refuse];
    history.replaceState = (...given) =>
      (refusals.pop() ?? History.prototype.replaceState).apply(history, given);
  });
  await paintCell(page, 1, 0);
  await expectAddress(page, "0100");
  await expectSaved(page, "Hut 0100");
});

test("with storage blocked, work leaves in a backup, which opens by a drop or the picker", async ({
  page,
  context,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await openLevel(page, room("Hut"));
  await drag(page, [[0, 0]]);
  await expect(page.getByText("Not saved: this browser blocks storage")).toBeVisible();
  await page.getByText("Menu", { exact: true }).click();
  const saving = page.waitForEvent("download");
  await button(page, "Back up all my work").click();
  const path = await (await saving).path();

  const other = await context.newPage();
  await openLevel(other);
  await other.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "work.json"));
      dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    },
    readFileSync(path, "utf8"),
  );
  await expectSaved(other, "Hut 1000");
  await button(other, "Levels…").click();
  const choosing = other.waitForEvent("filechooser");
  await button(other, "Open a backup…").click();
  await (await choosing).setFiles(path);
  await expect(other.getByRole("dialog")).toContainText("is here already");
});
