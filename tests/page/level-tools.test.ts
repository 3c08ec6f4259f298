// The Level view's tools and keys, and what becomes of the selection and the stamp.

import { describe, expect, test } from "vitest";
import { paste } from "../../www/views/level/clipboard.ts";
import { editor, grid } from "./level-bench.ts";

const BLANK = grid("000000", "000000", "000000", "000000");
const box = (column, row, width, height) => ({ column, row, width, height });

test("each painting tool draws its shape, as one step of undo", () => {
  const { store, bench, use, rows } = editor({ tiles: BLANK });
  use("pencil", [0, 0], [5, 0], [5, 2]);
  expect(rows()).toEqual(["111111", "000001", "000001", "000000"]);
  bench.take(2);
  use("line", [0, 0], [5, 1], [3, 3]);
  expect(rows()).toEqual(["211111", "020001", "002001", "000200"]);
  bench.take(3);
  use("fill", [0, 3]);
  expect(rows()).toEqual(["211111", "320001", "332001", "333200"]);
  use("eraser", [0, 0], [0, 3]);
  expect(rows()).toEqual(["011111", "020001", "032001", "033200"]);
  bench.set({ isFilled: false });
  use("rectangle", [5, 3], [2, 0]);
  expect(rows()).toEqual(["013333", "023003", "033003", "033333"]);
  for (let step = 0; step < 4; step++) store.undo();
  expect(rows()).toEqual(["111111", "000001", "000001", "000000"]);
  store.undo();
  expect(store.state.canUndo).toBe(false);
});

test("the picker takes a tile or a stamp, which turns and repeats", () => {
  const { use, press, rows } = editor({ tiles: BLANK.with(0, [2, 3, 0, 0, 0, 0]) });
  use("picker", [1, 0]);
  use("pencil", [5, 0]);
  use("picker", [0, 0], [1, 0]);
  use("stamp", [1, 3], [5, 3]);
  press("x");
  use("stamp", [3, 0]);
  press("z");
  use("stamp", [5, 2]);
  expect(rows()).toEqual(["233203", "000003", "000002", "232323"]);
});

test("moving a selection takes its places along, stops at the edge, and is one step", () => {
  const places = { spawns: grid("11", "30"), regions: [{ tag: "hut", ...box(0, 0, 2, 1) }] };
  const tiles = grid("120000", "330000", "000000", "000000");
  const { store, use, rows } = editor({ tiles, ...places });
  use("select", [0, 0], [1, 1]);
  use("move", [0, 0], [5, 1]);
  expect(rows()).toEqual(["000000", "000012", "000033", "000000"]);
  expect(store.scene).toMatchObject({ spawns: grid("52", "30"), regions: [box(4, 1, 2, 1)] });
  store.undo();
  expect(store.scene).toMatchObject({ tiles, ...places });
  expect(store.state.canUndo).toBe(false);
});

test("spawn points and regions are added, removed and dragged", () => {
  const { store, use } = editor({ tiles: BLANK });
  for (const cell of grid("00", "31", "22", "22")) use("spawn", cell);
  use("region", [1, 1], [2, 2]);
  use("move", [1, 1], [2, 1]);
  use("move", [0, 0], [0, 3]);
  expect(store.scene).toMatchObject({
    spawns: grid("03", "31"),
    regions: [{ tag: "region 1", ...box(2, 1, 2, 2) }],
  });
});

test("the keys choose tools and tiles, draw, select and move", () => {
  const { store, bench, keys, press, rows } = editor({ tiles: BLANK });
  press("ArrowUp ArrowRight Enter 2 p ArrowRight Enter ArrowRight ArrowDown");
  expect(bench.said).toBe("Column 3, row 1: hazard (2). 2 × 2");
  press("Enter b ] Control+End Enter");
  expect(rows()).toEqual(["012200", "002200", "000000", "000003"]);
  press("Shift+ArrowLeft Shift+ArrowLeft");
  keys.release({ key: "Shift" });
  expect(rows()).toEqual(["012200", "002200", "000000", "000333"]);
  store.undo();
  press("r Control+Home Shift+ArrowRight m Enter ArrowDown ArrowDown Enter");
  expect(rows()).toEqual(["002200", "002200", "010000", "000003"]);
  press("Control+a Delete");
  expect(rows()).toEqual(["000000", "000000", "000000", "000000"]);
});

describe("the selection", () => {
  function moved() {
    const level = editor({ tiles: grid("221111") });
    level.use("select", [0, 0], [1, 0]);
    level.use("move", [0, 0], [4, 0]);
    return level;
  }

  test("stays on the moved cells through Delete and Undo", () => {
    const { store, press, rows } = moved();
    press("Delete");
    store.undo();
    expect(rows()).toEqual(["001122"]);
    press("Delete");
    expect(rows()).toEqual(["001100"]);
  });

  test("goes back and forth with each move, and stays back once another edit is made", () => {
    const { store, bench, use } = moved();
    use("move", [4, 0], [2, 0]);
    const after = (act) => store[act]() && bench.selection.column;
    expect(["undo", "undo", "redo", "redo", "undo", "undo"].map(after)).toEqual([4, 0, 4, 2, 4, 0]);
    store.update({ name: "Other work" });
    expect(["undo", "redo"].map(after)).toEqual([0, 0]);
  });

  test("does not come back after two resizes have shifted the cells", () => {
    const { store, bench } = moved();
    store.resize(8, 1, [0, 0]);
    store.resize(6, 1, [2, 0]);
    expect(bench.selection).toBeUndefined();
  });

  test("that is being made is the one that Delete erases", () => {
    const { use, press, rows } = editor({ tiles: grid("111111") });
    use("select", [0, 0], [1, 0]);
    press("End Enter ArrowLeft Delete");
    expect(rows()).toEqual(["111100"]);
  });

  test("starts from the cursor if Redo shrank the level while Shift was held", () => {
    const { store, bench, press } = editor({ tiles: BLANK });
    store.resize(3, 1);
    store.undo();
    press("r Control+End Shift+ArrowLeft");
    store.redo();
    press("Shift+ArrowLeft");
    expect(bench.selection).toEqual(box(1, 0, 2, 1));
  });
});

describe("empty cells", () => {
  const legend = [
    { name: "rock", property: 1 },
    { name: "sand", property: 0 },
    { name: "empty", property: 0, empty: true },
  ];
  const sparse = () => editor({ tiles: grid("0122"), legend });

  test.each([
    ["the Eraser", ({ use }) => use("eraser", [1, 0], [3, 0]), "0222"],
    ["Delete at the cursor", ({ press }) => press("End Delete Home Delete"), "2122"],
    ["Delete or Cut", ({ press }) => press("Control+a Delete"), "2222"],
    ["Move", ({ press }) => press("r Shift+ArrowRight m Enter ArrowRight Enter"), "2012"],
    ["growing the level", ({ store }) => store.resize(6, 1, [1, 0]), "201222"],
  ])("are what %s leaves", (_, act, row) => {
    const level = sparse();
    act(level);
    expect(level.rows()).toEqual([row]);
  });

  test("stay empty in a stamp that goes to another level", () => {
    const { store, use, rows } = sparse();
    use("picker", [1, 0], [2, 0]);
    store.openLevel({ tiles: grid("3333") });
    use("stamp", [1, 0]);
    expect(rows()).toEqual(["1033"]);
  });

  test.each([
    [box(0, 0, 4, 1), "0,1,-1,-1\n", "0133"],
    [box(3, 0, 1, 1), "-1,\n", "2232"],
  ])("stay empty through the clipboard to another tab: %j", async (cells, text, row) => {
    const from = sparse();
    from.bench.select(cells);
    expect(from.bench.copy()).toBe(text);
    const to = editor({ tiles: grid("2222"), legend: legend.toSpliced(2, 0, { name: "lava" }) });
    await paste(to.bench, text);
    to.use("stamp", [2, 0]);
    expect(to.rows()).toEqual([row]);
  });
});

test("a pencil passes through each cell of one pointer event, to the level's last", () => {
  const level = editor({ tiles: grid("000", "000", "000") });
  level.bench.take(1);
  level.bench.begin([0, 0]);
  level.bench.reach([2, 0], [2, 2]);
  level.bench.end();
  expect(level.rows()).toEqual(["111", "001", "001"]);
  expect(level.bench.said).toMatch(/^5 cells changed/);
});
