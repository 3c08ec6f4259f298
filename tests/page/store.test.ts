// What the store promises its panes: plain data, which is replaced only where it changed.

import { expect, test, vi } from "vitest";
import { levelArt } from "../../www/api/looks/glyphs.ts";
import { loadEngine } from "../../www/engine/engine.ts";
import { Store } from "../../www/state/store.ts";

const engine = await loadEngine();

async function ran(store: Store) {
  await vi.waitUntil(() => store.state.progress === undefined, { timeout: 30_000 });
  return store.state;
}

function opened(scene = {}) {
  const store = new Store(engine, scene, () => {});
  store.start();
  return store;
}

async function replacedBy(edit: (store: Store) => unknown) {
  const store = opened({ name: "Cellar", spawns: [[1, 1]] });
  const parts = ({ settings, machine, level, outcome }) => ({
    ...{ settings, spawns: settings.spawns, machine, listings: outcome.listings },
    ...{ level, cells: level.cells, legend: level.legend },
  });
  const before = parts(await ran(store));
  edit(store);
  const after = parts(await ran(store));
  return Object.keys(before).filter((name) => before[name] !== after[name]);
}

test.each([
  ["painting", (store) => store.paint(8, [2]), ["level", "cells"]],
  ["a fault", (store) => store.setFault("wrong-stride", true), ["settings", "listings"]],
  ["a name", (store) => store.update({ name: undefined }), ["settings"]],
  ["a machine", (store) => store.setMachine("nes"), ["settings", "machine", "listings"]],
])("%s replaces only what it changes", async (_, edit, replaced) => {
  expect(await replacedBy(edit)).toEqual(replaced);
});

test("the state holds no handle, and only a failed run is judged", async () => {
  const store = opened({ strategy: "row-table" });
  expect((await ran(store)).outcome.judgement).toBeUndefined();
  store.setFault("unguarded-write", true);
  expect((await ran(store)).outcome.judgement.diagnosis).toBe("unguarded-write");
  expect(JSON.stringify(store.state)).not.toContain("__wbg_ptr");
});

test("a new sheet gives an unchanged legend new art", () => {
  const store = opened({ sheet: { characters: "ff" } });
  const [{ legend }, art] = [store.state.level, levelArt(store.state)];
  store.update({ sheet: { characters: "0f" } });
  expect(store.state.level.legend).toBe(legend);
  expect(levelArt(store.state)).not.toEqual(art);
});

test("a stroke on a large level starts no run until the brush rests, and then has its results", async () => {
  const tiles = Array(100).fill(Array(200).fill(0));
  const store = opened({ machine: "amiga-500", layout: "column-major", tiles });
  const { placement } = await ran(store);
  store.paint(0, [1]);
  store.paint(1, [1], true);
  expect(store.state.level.cells[1]).toBe(1);
  expect(store.state.placement).toBe(placement);
  expect([...(await ran(store)).outcome.report.results.subarray(0, 3)]).toEqual([1, 1, 0]);
});
