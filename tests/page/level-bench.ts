// The Level view's editor under Node: the real store and engine, with no canvas.

import type { Scene } from "../../www/api/index.ts";
import { loadEngine } from "../../www/engine/engine.ts";
import { Store } from "../../www/state/store.ts";
import { type Cell, rowsOf } from "../../www/ui/block.ts";
import { Keys } from "../../www/views/level/keys.ts";
import { Workbench } from "../../www/views/level/workbench.ts";

const engine = await loadEngine();

/** Rows of single digits. */
export const grid = (...rows: string[]) => rows.map((row) => [...row].map(Number));

export function editor(scene: Scene) {
  let bench: Workbench | undefined;
  // The view draws the selection after every change.
  const store = new Store(engine, { ...scene, view: "level" }, () => bench?.selection);
  bench = new Workbench(store, () => {});
  const keys = new Keys({ bench, pointers: {}, follow() {} });
  return {
    store,
    bench,
    keys,
    rows: () => rowsOf(store.state.level).map((row) => row.join("")),
    /** A drag through the cells. */
    use(tool, from: Cell, ...through: Cell[]) {
      if (bench.tool !== tool) bench.choose(tool);
      bench.begin(from);
      for (const cell of through) bench.reach(cell);
      bench.end();
    },
    /** Such as "2 Control+End Shift+ArrowLeft". Shift is never let go. */
    press(sequence: string) {
      for (const chord of sequence.split(" ")) {
        const [shiftKey, ctrlKey] = ["Shift+", "Control+"].map((name) => chord.includes(name));
        const key = chord.split("+").at(-1);
        const event = { key, shiftKey, ctrlKey, timeStamp: 1e4, getModifierState: () => false };
        if (!keys.press(event)) keys.shortcut(event);
      }
    },
  };
}
