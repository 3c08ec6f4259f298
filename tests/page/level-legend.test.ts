// Adding and removing tiles. What a cell looks like is judged from an exported picture or,
// for a built-in one, from what the page draws.

import { describe, expect, test } from "vitest";
import { hasGlyphs } from "../../www/api/art.ts";
import { exportLevel } from "../../www/api/index.ts";
import { looks } from "../../www/ui/tiles.ts";
import { paste } from "../../www/views/level/clipboard.ts";
import { slotsUsed } from "../../www/views/level/glyphs.ts";
import { addTile, changedTile, markEmpty, removeTile } from "../../www/views/level/legend-edits.ts";
import { editor, grid } from "./level-bench.ts";

function remove({ bench }, id: number) {
  bench.take(id);
  removeTile(bench);
}

/** All that a cell shows and means, from a level of that one cell. */
async function cellOf({ legend, sheet }, id: number) {
  const scene = { tiles: [[id]], legend, sheet };
  const { name, property, cost, cover, empty } = legend[id];
  const file = async (format, options?) => `${(await exportLevel(scene, format, options)).bytes}`;
  const hasCodes =
    sheet?.characters && id < (sheet.definitions?.length ?? sheet.columns * sheet.rows);
  return {
    meaning: { name, property, cost, cover, empty },
    ...(hasGlyphs(legend[id], sheet) || empty
      ? { picture: await file("png") }
      : { builtIn: looks({ level: { legend }, settings: { sheet } })(id).layers }),
    ...(hasCodes && { codes: await file("csv", { codes: true }) }),
  };
}

const cellsOf = ({ store }) => {
  const [{ cells, legend }, { sheet }] = [store.state.level, store.state.settings];
  return Promise.all([...cells].map((id) => cellOf({ legend, sheet }, id)));
};

const plain = (count: number) => Array.from({ length: count }, (_, id) => ({ name: `t${id}` }));
/** Twelve characters, of which none is blank and no two are alike. */
const characters = [..."123456789abc"].map((digit) => digit.repeat(16)).join("");
const ONE_BY_ONE = { columns: 4, rows: 3, tileWidth: 1, tileHeight: 1, characters };
const TWO_BY_ONE = { columns: 2, rows: 2, tileWidth: 2, tileHeight: 1, characters };

const LEVELS = {
  "the standard legend": {},
  "stand-ins that follow from the ID": { legend: plain(5) },
  "glyphs, lines and an empty tile": {
    legend: [
      { name: "rock", property: 1, cost: 9, cover: true },
      { name: "moss", inverted: true },
      { name: "empty", empty: true },
      { name: "road", line: "single" },
      { name: "bog", glyphs: ["0102030405060708"], dither: 1 },
    ],
  },
  "CharPad's table of tiles": {
    legend: plain(5),
    sheet: { ...TWO_BY_ONE, definitions: grid("01", "11", "52", "98", "30", "77") },
  },
  "CharPad's map of characters": { legend: plain(5), sheet: ONE_BY_ONE },
  "a sheet that is shorter than the legend": { legend: plain(5), sheet: TWO_BY_ONE },
  "a sheet of one tile": { legend: plain(5), sheet: { ...ONE_BY_ONE, columns: 1, rows: 1 } },
  "a sheet beside glyphs": { legend: plain(5), sheet: { ...ONE_BY_ONE, keepGlyphs: true } },
};

describe.each(Object.entries(LEVELS))("with %s", (_, art) => {
  test.each([0, 1, 2, 3, 4])("removing tile %i changes no other cell", async (removed) => {
    for (const ids of [[0, 1, 2, 3, 4], [0, 1, 2, 3, 4].toSpliced(removed, 1)]) {
      const level = editor({ tiles: [ids], ...art });
      if (removed >= level.store.state.level.legend.length) continue;
      const [scene, before] = [level.store.scene, await cellsOf(level)];
      const { name, empty } = level.store.state.level.legend[removed];
      remove(level, removed);
      // Whichever plain tile comes to be 0 is drawn as the floor.
      if (removed === 0 && ids[0] === 1) delete before[0].builtIn;
      const others = (cells) => cells.filter((_, at) => ids[at] !== removed);
      expect(others(await cellsOf(level))).toMatchObject(others(before));
      expect(level.store.scene.sheet?.characters).toBe(art.sheet?.characters);
      const isLeft = level.store.state.level.legend.some((tile) => tile.name === name);
      expect(isLeft).toBe(Boolean(empty && ids.includes(removed)));
      level.store.undo();
      expect(level.store.scene).toEqual(scene);
    }
  });
});

test("a removed tile's cells are erased, and the later IDs move down", () => {
  const level = editor({ tiles: grid("0123") });
  remove(level, 1);
  expect(level.rows()).toEqual(["0012"]);
  expect(level.store.scene.legend).toEqual([
    { name: "floor", property: 0 },
    { name: "hazard", property: 2 },
    { name: "exit", property: 4 },
  ]);
  expect(level.store.state.notice.text).toBe(
    "Removed wall (1). Its 1 cell became floor (0). 2 later tiles moved down by one ID.",
  );
  markEmpty(level.store, 2);
  remove(level, 0);
  expect(level.rows()).toEqual(["1101"]);
});

test.each([undefined, ONE_BY_ONE])(
  "removing the floor leaves it empty, not wall",
  async (sheet) => {
    const level = editor({ tiles: grid("0123"), sheet });
    remove(level, 0);
    const [floor] = await cellsOf(level);
    expect(floor.meaning).toEqual({ name: "empty", property: 0, empty: true });
    const blank = sheet ? { sheet: { ...sheet, characters: "00" } } : {};
    const legend = [{ name: "blank", ...(sheet ? { glyphs: ["00".repeat(8)] } : { empty: true }) }];
    expect(floor.picture).toBe((await cellOf({ legend, ...blank }, 0)).picture);

    remove(level, 0);
    expect(level.store.state.notice.text).toBe(
      "The empty tile cannot be removed while 1 cell is empty.",
    );
    expect(level.rows()).toEqual(["0123"]);
  },
);

test("the published mistake is not written into a table", () => {
  const level = editor({ tiles: grid("0123"), sheet: { ...TWO_BY_ONE, published64: true } });
  remove(level, 1);
  expect(level.store.state.notice.text).toContain("Switch it off in Tiles first");
  expect(level.store.state.canUndo).toBe(false);
});

test("what was copied before a removal pastes the same tiles", async () => {
  const level = editor({ tiles: grid("123", "000") });
  level.use("select", [0, 0], [2, 0]);
  const text = level.bench.copy();
  remove(level, 2);
  await paste(level.bench, text);
  level.use("stamp", [1, 1]);
  expect(level.rows()).toEqual(["102", "102"]);
});

test("a new tile gets a name of its own", () => {
  const level = editor({ tiles: grid("45") });
  remove(level, 4);
  addTile(level.bench);
  const names = level.store.scene.legend.map(({ name }) => name);
  expect(names.slice(4)).toEqual(["tile 5", "tile 6"]);
});

test("marking a tile as empty takes the mark from the last, and frees its glyph's slot", () => {
  const { store } = editor({ tiles: grid("01"), legend: plain(2) });
  const marks = () => store.scene.legend.map(({ empty }) => empty ?? false);
  markEmpty(store, 0);
  markEmpty(store, 1);
  expect([marks(), slotsUsed(store.state.level.legend)]).toEqual([[false, true], 1]);
  markEmpty(store, undefined);
  expect([marks(), slotsUsed(store.state.level.legend)]).toEqual([[false, false], 2]);
});

test("a removal leaves the later tiles their built-in pictures", () => {
  const legend = ["sky", "bricks", "cloud", "sun"].map((name) => ({ name }));
  const level = editor({ tiles: grid("0123"), legend });
  remove(level, 1);
  expect(level.store.scene.legend).toEqual(
    ["sky", "cloud", "sun"].map((name) => ({ name, property: 0 })),
  );
});

test("a new tile's colour goes once the tile means something, and a chosen one stays", () => {
  const fresh = { name: "tile 4", property: 0, colour: "#5fd0c0" };
  const edits = [{ coin: true }, { property: 4 }, { name: "Lava" }, { name: "rug" }, { cost: 2 }];
  const colours = edits.map((fields) => changedTile(fresh, fields).colour);
  expect(colours).toEqual([undefined, undefined, undefined, "#5fd0c0", "#5fd0c0"]);
  expect(changedTile({ ...fresh, colour: "#ff0000" }, { coin: true }).colour).toBe("#ff0000");
});
