// Random work in the Level view, against a plain model whose cells hold names and have no IDs.

import { expect, test } from "vitest";
import { rowsOf } from "../../www/ui/block.ts";
import { removeTile } from "../../www/views/level/legend-edits.ts";
import { editor } from "./level-bench.ts";

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const inside = (box, x, y) =>
  x >= box.column && x < box.column + box.width && y >= box.row && y < box.row + box.height;
const made = (width, height, cell) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => cell(x, y)));

class Model {
  past = [];
  future = [];
  selection;
  stamp;

  constructor(public now) {}

  get ground() {
    return this.now.names.includes("empty") ? "empty" : this.now.names[0];
  }

  /** `move` is the selection before and after. */
  edit(changes, move?) {
    const next = { ...this.now, ...changes };
    if (same(next, this.now)) return;
    this.past.push({ state: this.now, move });
    this.future = [];
    this.#become(next);
  }

  paint(cell, move?) {
    const cells = this.now.cells.map((row, y) => row.map((name, x) => cell(x, y, name) ?? name));
    this.edit({ cells }, move);
  }

  travel(from, to) {
    const step = from.pop();
    if (!step) return;
    to.push({ state: this.now, move: step.move?.toReversed() });
    if (step.move && same(this.selection, step.move[1])) this.selection = step.move[0];
    this.#become(step.state);
  }

  #become(next) {
    const shape = ({ level, cells }) => [level, cells.length, cells[0].length];
    if (!same(shape(next), shape(this.now))) this.selection = undefined;
    this.now = next;
  }
}

/** Each does one thing to the editor and to the model. `pick(n)` is a number below n. */
function actions({ store, bench, use }, model: Model, pick) {
  const { cells, names } = model.now;
  const [width, height] = [cells[0].length, cells.length];
  const [column, row] = [pick(width), pick(height)];
  const box = { column, row, width: 1 + pick(width - column), height: 1 + pick(height - row) };
  const corners = [
    [column, row],
    [column + box.width - 1, row + box.height - 1],
  ];
  const { selection, stamp, ground } = model;
  const id = pick(names.length);
  const undo = () => [store.undo(), model.travel(model.past, model.future)];
  const move = () => {
    if (!selection) return;
    const to = {
      ...selection,
      column: pick(width - selection.width + 1),
      row: pick(height - selection.height + 1),
    };
    use("move", [selection.column, selection.row], [to.column, to.row]);
    const moved = (x, y) => cells[y - to.row + selection.row][x - to.column + selection.column];
    const cell = (x, y) =>
      inside(to, x, y) ? moved(x, y) : inside(selection, x, y) ? ground : undefined;
    model.paint(cell, [selection, to]);
    model.selection = to;
  };
  return {
    undo,
    undoAgain: undo,
    redo: () => [store.redo(), model.travel(model.future, model.past)],
    move,
    moveAgain: move,
    rectangle() {
      bench.take(id);
      use("rectangle", ...corners);
      model.paint((x, y) => (inside(box, x, y) ? names[id] : undefined));
    },
    eraser() {
      use("eraser", [column, row]);
      model.paint((x, y) => (x === column && y === row ? ground : undefined));
    },
    select() {
      use("select", ...corners);
      model.selection = box;
    },
    delete() {
      if (!selection) return;
      bench.erase();
      model.paint((x, y) => (inside(selection, x, y) ? ground : undefined));
    },
    copy() {
      if (!selection) return;
      bench.copy();
      const cell = (x, y) => cells[selection.row + y][selection.column + x];
      model.stamp = made(selection.width, selection.height, cell);
    },
    stamp() {
      if (!stamp) return;
      bench.hold();
      use("stamp", [stamp[0].length >> 1, stamp.length >> 1]);
      model.paint((x, y) => stamp[y]?.[x] && (names.includes(stamp[y][x]) ? stamp[y][x] : ground));
    },
    resize() {
      const [across, down] = [3 + pick(3), 2 + pick(2)];
      store.resize(across, down, [2, 0]);
      model.edit({ cells: made(across, down, (x, y) => cells[y]?.[x + width - across] ?? ground) });
    },
    remove() {
      if (names.length === 1) return;
      bench.take(id);
      removeTile(bench);
      const isReplaced = names[id] === ground && cells.flat().includes(ground);
      const becomes = isReplaced ? "empty" : ground;
      model.edit({
        names: isReplaced ? names.with(id, "empty") : names.toSpliced(id, 1),
        cells: made(width, height, (x, y) => (cells[y][x] === names[id] ? becomes : cells[y][x])),
      });
    },
    open() {
      const [level, { legend }] = [`level ${store.state.revision}`, store.state.level];
      store.openLevel({ name: level, legend, tiles: made(width, height, () => id) });
      model.edit({ level, cells: made(width, height, () => names[id]) });
    },
  };
}

test.each([
  [["floor", "wall", "moss", "bog", "sand", "ice"]],
  [["rock", "wall", "moss", "empty", "sand", "ice"]],
])("any run of tools, undo and redo agrees with the model, from %j", (names) => {
  for (let seed = 1; seed <= 40; seed++) {
    let state = seed * 7919;
    const pick = (count: number) => {
      state = (state * 48271) % 0x7fffffff;
      return state % count;
    };
    const tiles = made(5, 3, () => pick(names.length));
    const legend = names.map((name) => ({ name, empty: name === "empty" }));
    const level = editor({ tiles, legend });
    const model = new Model({ level: "", names, cells: made(5, 3, (x, y) => names[tiles[y][x]]) });
    const done = [];
    while (done.length < 40) {
      const choices = Object.entries(actions(level, model, pick));
      const [name, act] = choices[pick(choices.length)];
      done.push(name);
      act();
      const { level: shown, canUndo, canRedo } = level.store.state;
      const cells = rowsOf(shown).map((row) => row.map((id) => shown.legend[id].name));
      expect([cells, level.bench.selection, canUndo, canRedo], `seed ${seed}: ${done}`).toEqual([
        model.now.cells,
        model.selection,
        model.past.length > 0,
        model.future.length > 0,
      ]);
    }
    level.store.dispose();
  }
});
