// A convention belongs to one CPU's source.

import { expect, test } from "vitest";
import { readGiven, withConvention } from "../../www/api/conventions.ts";
import type { Scene } from "../../www/api/index.ts";
import { loadEngine } from "../../www/engine/engine.ts";
import {
  adopting,
  starterSource,
  withBuiltIn,
  withSource,
} from "../../www/panes/editor/ownership.ts";
import { Store } from "../../www/state/store.ts";

const engine = await loadEngine();
const convention = { entry: "peek", column: "X", row: "Y", tile: "A" };
const sources = { 6502: "peek: rts" };

const storeOf = (scene: Scene) => new Store(engine, scene, () => {});

test("a new CPU's source does not inherit one, and takes its own away with it", () => {
  const store = storeOf({ machine: "msx", sources, convention });
  store.update(withSource(store, "tile_get: ret"));
  expect(store.scene.convention).toEqual({ 6502: convention });
  const z80 = { entry: "tile_get", x: "B", y: "C", address: "HL" };
  store.update(withConvention(store.state.settings, "z80", z80));
  store.update(withSource(store, "tile_get: nop\n ret"));
  expect(store.scene.convention).toEqual({ 6502: convention, z80 });
  store.update(withBuiltIn(store));
  expect(store.scene).toMatchObject({ version: 1, convention });
});

test("changing one that two sources share leaves the other's", () => {
  const store = storeOf({ machine: "c64", sources: { ...sources, z80: "peek: ret" }, convention });
  store.update(withConvention(store.state.settings, "6502", { ...convention, tile: "X" }));
  expect(store.scene.convention).toEqual({ 6502: { ...convention, tile: "X" }, z80: convention });
});

test.each(["A0=level+2, flag.C=0", " A0 = level+2;flag.C= 0, ", "A0=level+2 flag.C=0"])(
  "given values may be typed as %j",
  (text) => {
    expect(readGiven(text)).toEqual({ A0: "level+2", "flag.C": "0" });
  },
);

test("a given place without a value is named", () => {
  expect(readGiven("A0=level, D1=")).toContain("“D1=” needs a place and a value");
});

test.each<Scene>([
  { layout: "column-major" },
  { machine: "msx", layout: "rooms", edges: "wrap" },
  { machine: "c64", cellSize: [16, 16], formula: "row*6 + column" },
])("the editor starts from the routines that ran for %j", (scene) => {
  const store = storeOf(scene);
  store.start();
  const resultsOf = () => {
    const run = new engine.Run(store.scene);
    while (!run.advance(1e6));
    return run.report().results;
  };
  const before = resultsOf();
  store.update(adopting(store, starterSource(engine, store.state)));
  expect(store.scene.formula).toBeUndefined();
  expect(resultsOf()).toEqual(before);
});
