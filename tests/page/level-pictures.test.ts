// Editing a tile's picture, choosing a built-in one, and the two kinds of metatile table.

import { expect, test } from "vitest";
import { CharacterSheet } from "../../www/api/character-sheet.ts";
import { exportLevel } from "../../www/api/index.ts";
import { prepareAllLooks } from "../../www/api/looks/all.ts";
import { pictureNamed } from "../../www/api/looks/named.ts";
import { tilePictureOf } from "../../www/api/looks/pixels.ts";
import { loadEngine } from "../../www/engine/engine.ts";
import { blockOf, rowsOf } from "../../www/ui/block.ts";
import { withBuiltIn } from "../../www/views/level/built-in.ts";
import { removeTile } from "../../www/views/level/legend-edits.ts";
import { metatilesOf, withEntries } from "../../www/views/level/metatiles.ts";
import { CHANGES, filled, presentLook, resized } from "../../www/views/level/painting.ts";
import { copyTile, setEntry } from "../../www/views/tiles/table.ts";
import { editor, grid } from "./level-bench.ts";

const [engine] = await Promise.all([loadEngine(), prepareAllLooks()]);

const painting = (...rows: string[]) => ({
  width: rows[0].length,
  height: rows.length,
  colours: [...rows.join("")],
});
const picture = { width: 2, palette: "00000000ff000080", pixels: "00010101" };

test("a flood stops at other colours and at corners, and the other changes move every pixel", () => {
  expect(filled(painting("aab", "aba", "bba"), 0, "c")).toEqual(painting("ccb", "cba", "bba"));
  expect(CHANGES.Turn(painting("abc", "def"))).toEqual(painting("da", "eb", "fc"));
  expect(resized(painting("ab", "cd"), { width: 4, height: 1 })).toEqual(painting("aabb"));
});

test("drawing starts from the tile's present look, without what lies behind it", () => {
  const glyph = { name: "own", colour: "#fa0000", glyphs: [`80${"00".repeat(7)}`] };
  const legend = [{ name: "lawn" }, { name: "coin" }, glyph, { name: "own", picture }];
  const { state } = editor({ tiles: [[0]], legend }).store;
  const [coin, lit, own] = [1, 2, 3].map((id) => presentLook(state, id));
  expect([coin.width, coin.colours[0], coin.colours[2 * 16 + 6]]).toEqual([
    16,
    "00000000",
    "a8680aff",
  ]);
  expect([lit.width, ...lit.colours.slice(0, 2)]).toEqual([8, "fa0000ff", "320000ff"]);
  expect(tilePictureOf(own.width, own.colours)).toEqual(picture);
});

test("removing a tile leaves the later ones their pictures and coins", () => {
  const gold = { name: "gold", property: 0, coin: true, picture };
  const { bench, store } = editor({
    tiles: grid("012"),
    legend: [{ name: "a" }, { name: "b" }, gold],
  });
  bench.take(1);
  removeTile(bench);
  expect([store.scene.tiles, store.scene.legend[1]]).toEqual([grid("001"), gold]);
});

test("a built-in picture takes no name that was chosen, and no rule of a tile in use", () => {
  const legend = [
    { name: "floor" },
    { name: "wall", property: 1 },
    { name: "my trap", property: 2 },
    { name: "tile 3", colour: "#123456", dither: 1 },
  ];
  const { state } = editor({ tiles: grid("012"), legend }).store;
  const chosen = (id: number, name: string) => withBuiltIn(state, id, pictureNamed(name));
  const copy = expect.objectContaining({ width: 16 });
  expect(chosen(1, "hedge")).toEqual({ name: "hedge", property: 1 });
  expect(chosen(1, "path")).toEqual({ name: "path", property: 1, picture: copy });
  expect(chosen(2, "pit")).toEqual({ name: "my trap", property: 2, picture: copy });
  expect(chosen(3, "pit")).toEqual({ name: "pit", property: 2, coin: false });
  expect(chosen(3, "star")).toEqual({ name: "star", property: 0, coin: true });
});

test("metatiles are numbered as in memory, and an entry changes in every place", async () => {
  const tiles = grid("12001", "30003", "00121");
  const [level, size] = [blockOf(tiles), { width: 2, height: 2 }];
  const all = metatilesOf(level, size);
  // The table follows a map of 3 × 2 numbers.
  const { bytes } = await exportLevel({ tiles, layout: "metatiles" }, "bin");
  expect(all.flatMap(({ cells }) => [...cells])).toEqual([...bytes.subarray(6)]);
  const cells = withEntries(level, all[1], [1, 2], 7);
  expect(rowsOf({ ...level, cells })).toEqual(grid("12071", "30703", "07121"));
});

function sheetOf(sheet) {
  const { store } = editor({ tiles: grid("010"), sheet });
  const desk = () => ({ store, sheet: new CharacterSheet(engine, store.scene.sheet) });
  const codes = async () =>
    new TextDecoder().decode((await exportLevel(store.scene, "csv", { codes: true })).bytes);
  return { store, desk, codes };
}

const PAIRS = { columns: 2, rows: 1, tileWidth: 2, tileHeight: 1, characters: "ff" };

test("an entry of a sheet's tile changes every cell of that tile, and no other tile", async () => {
  const { store, desk, codes } = sheetOf(PAIRS);
  setEntry(desk(), 0, 1, 9);
  expect(await codes()).toBe("0,9,2,3,0,9\n");
  copyTile(desk(), 1);
  expect(store.scene.sheet.definitions).toEqual(grid("09", "23", "23"));
});

test.each([
  [{ published64: true }, "published mistake"],
  [{ columns: 100, rows: 3 }, "the sheet has 300"],
])("a sheet with %o gets no table, and says why", (fields, reason) => {
  const { store, desk } = sheetOf({ ...PAIRS, ...fields });
  setEntry(desk(), 0, 1, 9);
  expect(store.scene.sheet.definitions).toBeUndefined();
  expect(store.state.notice.text).toContain(reason);
});
