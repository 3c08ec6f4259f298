// What undo's keys do in Lessons, which shows none of the level.

import { expect, test } from "vitest";
import { stepInSight } from "../../www/element/undo.ts";
import { loadEngine } from "../../www/engine/engine.ts";
import { Store } from "../../www/state/store.ts";

const engine = await loadEngine();

function inLessonsAfterPainting() {
  const store = new Store(engine, { tiles: [[0]] }, () => {});
  store.paint(0, [1]);
  store.update({ view: "lesson" });
  const press = (way) => {
    stepInSight(store, way);
    return [store.state.settings.view ?? "lookup", store.state.level.cells[0]];
  };
  return { store, press };
}

test("a stray undo leaves the level alone", () => {
  expect(inLessonsAfterPainting().press("undo")).toEqual(["lesson", 1]);
});

test("a run of undo passes through a lesson, and shows the edit that it takes back", () => {
  const { store, press } = inLessonsAfterPainting();
  store.update({ lesson: { id: "line-of-bytes" } });
  store.update({ view: "level", lesson: undefined });
  expect(["undo", "undo", "undo", "redo"].map(press)).toEqual([
    ["lesson", 1],
    ["lesson", 1],
    ["lookup", 0],
    ["lookup", 1],
  ]);
});

test("typing that begins with a refusal is a step of its own", () => {
  const store = new Store(engine, {}, () => {});
  store.update({ layout: "column-major" });
  expect(store.update({ layout: "row*8 + (" })).toBe(false);
  store.update({ layout: "row*8 + column" }, { merge: true });
  store.undo();
  expect(store.scene.layout).toBe("column-major");
});
