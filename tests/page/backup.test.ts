// The file with all levels and lesson answers, and what opening it adds.

import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { saveFile } from "../../www/ui/save-file.ts";
import { progressOf } from "../../www/views/lessons/progress.ts";
import { fillStorage, newBrowser, openTab, saved, tabWith } from "./tab.ts";

vi.mock("../../www/ui/save-file.ts");

const frozen = (name: string) => readFileSync(`fixtures/frozen/${name}`, "utf8");
const FROZEN = frozen("v1-all-work.backup");

async function backUp({ levels }) {
  await levels.backUp();
  return vi.mocked(saveFile).mock.lastCall[1] as string;
}

async function restore(tab, content) {
  await tab.act(() => tab.levels.takeBackups([new File([content], "work.json")]));
  return tab.notice();
}

test("levels, deleted levels and answers go to another browser, once", async () => {
  const barn = await tabWith("Barn");
  barn.levels.setDeleted(barn.levels.current, true);
  const hut = await tabWith("Hut");
  hut.levels.duplicate(hut.levels.current);
  progressOf(hut.store).addTry("address", 7, 1, "42");
  const file = await backUp(hut);
  expect(vi.mocked(saveFile).mock.lastCall[0]).toMatch(/^tilescope-backup-\d{4}-\d\d-\d\d\.json$/);

  newBrowser();
  const tab = await tabWith("Mill");
  expect(await restore(tab, file)).toBe(
    "Added 2 levels, 1 deleted level and lesson answers from work.json.",
  );
  expect(await restore(tab, file)).toBe("All of work.json is here already.");
  expect(await saved()).toEqual(["Hut (2) 100", "Hut 100", "Mill 100", "[Barn 100]"]);
  expect(progressOf((await openTab()).store).answer("address", 7, 1).tries).toEqual(["42"]);
});

test("another version of a level is kept beside it, and a deleted one comes back", async () => {
  const [barn, hut] = [await tabWith("Barn"), await tabWith("Hut")];
  const file = await backUp(hut);
  barn.levels.setDeleted(barn.levels.current, true);
  await hut.paint(1);
  await restore(hut, file);
  await restore(hut, file);
  await hut.paint(2);
  expect(await saved()).toEqual(["Barn 100", "Hut (2) 100", "Hut 111"]);
});

test("work that storage refused is in the file, and what does not fit is reported", async () => {
  fillStorage();
  const hut = await tabWith("Hut");
  const file = await backUp(hut);
  expect(await restore(hut, file)).toContain("1 level could not be added: this browser's storage");
  newBrowser();
  await restore(await openTab(), file);
  expect(await saved()).toEqual(["Hut 100"]);
});

test("an empty browser has nothing to back up", async () => {
  await expect(backUp(await openTab())).rejects.toThrow("nothing to back up");
});

test.each([
  ["as it was written", FROZEN],
  ["from Notepad", `\ufeff${FROZEN.replaceAll("\n", "\r\n")}`],
  ["in UTF-16", Buffer.from(`\ufeff${FROZEN}`, "utf16le")],
  ["on one line", JSON.stringify(JSON.parse(FROZEN))],
])("the frozen backup opens %s", async (_, content) => {
  const tab = await openTab();
  await restore(tab, content);
  for (const [id, scene] of [
    ["1k3x9fz0a7b2c", "v1-art-and-sheet.json"],
    ["p04m8qd1w5e6r", "v1-small-map.json"],
  ]) {
    await tab.levels.open(id);
    expect(tab.store.scene).toEqual({ ...JSON.parse(frozen(scene)), view: "level" });
  }
  expect(progressOf(tab.store).backup()).toEqual(JSON.parse(frozen("v1-lessons.progress")));
});

test.each([
  [FROZEN.slice(0, 200), "damaged or cut off (line 11"],
  [FROZEN.replace('"version": 1', '"version": 2'), "version 2, from a newer Tilescope"],
  [FROZEN.replace('"levels"', '"rooms"'), "this backup is damaged"],
])("a backup that cannot be read says why, and changes nothing (%#)", async (content, cause) => {
  expect(await restore(await openTab(), content)).toContain(cause);
  expect({ ...localStorage }).toEqual({});
});

test("a damaged level and another pupil's answers are left out, and the rest is added", async () => {
  const tab = await openTab();
  const progress = progressOf(tab.store);
  progress.pupil = "Pupil 1";
  progress.addTry("address", 7, 1, "42");
  const notice = await restore(tab, FROZEN.replace('"link": "1.', '"link": "1.A'));
  expect(notice).toMatch(/^Added 1 deleted level.*\n1 level could not be read.*\n.*Pupil 2/);
  expect([progress.pupil, progress.work.length]).toEqual(["Pupil 1", 1]);
});

test("other files are passed on", async () => {
  const level = new File(['{"tiles":[[1]]}'], "level.json");
  const { levels } = await openTab();
  expect(await levels.takeBackups([new File([FROZEN], "work.txt"), level])).toEqual([level]);
});
