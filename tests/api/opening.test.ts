// Which changes begin another document, and that nothing of one level gets into the next.

import { describe, expect, test } from "vitest";
import { generate, type Scene } from "../../www/api/index.ts";
import { SAMPLE } from "../../www/api/sample-world.ts";
import { loadWorld } from "../../www/api/world.ts";
import { loadEngine } from "../../www/engine/engine.ts";
import { revealingScene } from "../../www/panes/faults/reveal.ts";
import { accept, previewOf } from "../../www/panes/files/accepting.ts";
import { tryReading } from "../../www/panes/files/reading.ts";
import { shownBy } from "../../www/state/shown-world.ts";
import { Store } from "../../www/state/store.ts";
import { openWorld } from "../../www/views/world/generating.ts";

const [engine, module] = await Promise.all([loadEngine(), loadWorld()]);
const storeOf = (scene: Scene) => new Store(engine, scene, () => {});

const SET_UP: Scene = {
  version: 1,
  machine: "c64",
  faults: ["wrong-stride"],
  sources: { z80: "tile_get: ret" },
};
const ABOUT: Scene = {
  name: "Isle",
  description: "Mostly sea",
  author: "Me",
  sheet: { characters: "ff".repeat(8) },
};
const ISLE: Scene = {
  ...SET_UP,
  ...ABOUT,
  tiles: [[0, 1]],
  legend: [
    { name: "sea", property: 1 },
    { name: "land", property: 0 },
  ],
  spawns: [[1, 0]],
  regions: [{ tag: "bay", column: 0, row: 0, width: 1, height: 1 }],
  recipe: { generator: "caves" },
  world: { route: { to: { column: 1 } } },
};

describe("another level takes nothing but the set-up from the last", () => {
  test.each([
    ["a file", new File(["1,0,1"], "strip.csv"), { name: "strip" }],
    ["pasted text", "10 DATA 1,0,1", {}],
    ["bare rows of JSON", "[[1,0,1]]", {}],
  ])("%s", async (_, content, named) => {
    const store = storeOf(ISLE);
    const before = store.scene;
    const read = { ...(await tryReading(content, [], {})), fileName: content.name };
    const expected = { ...SET_UP, ...named, tiles: [[1, 0, 1]] };
    expect(engine.normalizeScene(previewOf(before, read))).toEqual(expected);
    accept(store, read);
    expect([store.scene, store.state.document]).toEqual([expected, 1]);
    store.undo();
    expect([store.scene, store.state.document]).toEqual([before, 0]);
  });

  test("a generated world", async () => {
    const recipe = { generator: "rooms", width: 22, height: 13 } as const;
    const store = storeOf({ ...ISLE, world: undefined });
    openWorld({ store, module, shown: shownBy(store, module) }, recipe);
    expect(store.scene).toEqual({ ...SET_UP, ...(await generate(recipe)) });
    expect(store.state.document).toBe(1);
  });

  test("a level that shows a fault", async () => {
    const faults = ["index-wrap"];
    const found = await revealingScene({ ...ISLE, faults }, faults);
    expect(storeOf(found).scene).toEqual({ ...SET_UP, faults, tiles: expect.any(Array) });
  });

  test("the sample world", async () => {
    const { scene } = shownBy(storeOf({ ...SET_UP, ...ABOUT }), module);
    expect(scene).toEqual({ ...SET_UP, ...(await generate(SAMPLE)) });
  });
});

test("an import takes the legend or the sheet that the user asks for", async () => {
  for (const field of ["legend", "sheet"] as const) {
    const store = storeOf(ISLE);
    accept(store, { ...(await tryReading("1,0,1", [], {})), borrowed: [field] });
    expect(store.scene).toEqual({ ...SET_UP, tiles: [[1, 0, 1]], [field]: ISLE[field] });
  }
});

test("new tiles and loaded characters are edits of the open document", async () => {
  const store = storeOf(ISLE);
  const before = store.scene;
  store.update({ tiles: [[1, 1]] });
  accept(store, await tryReading(new File([new Uint8Array(8).fill(0x3c)], "font.chr"), [], {}));
  const sheet = { characters: "3c".repeat(8) };
  expect(store.scene).toEqual({ ...before, tiles: [[1, 1]], sheet, view: "tiles" });
  expect(store.state.document).toBe(0);
});

test("after a panic, no level takes the number of one that was undone", () => {
  const store = storeOf({});
  store.openLevel({ tiles: [[1]] });
  const undone = store.state.document;
  store.undo();
  store.rebuild();
  const rebuilt = store.state.document;
  store.openLevel({ tiles: [[2]] });
  expect(new Set([undone, rebuilt, store.state.document]).size).toBe(3);
});
