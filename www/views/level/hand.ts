// What the editor holds between gestures: the selection and the stamp. Undo knows nothing of them,
// so an edit that moves cells or renumbers tiles says here how they follow it, there and back.

import type { Store } from "../../state/store.ts";
import type { Box } from "../../ui/block.ts";
import type { Stamp } from "./stamp.ts";

export interface Held {
  selection?: Box;
  stamp?: Stamp;
  /** What was last put on the clipboard, and the cells that it stands for. */
  copied?: { text: string; stamp: Stamp };
}

/** Each gives the parts that change. */
export interface Carry {
  forth(held: Held): Held;
  back(held: Held): Held;
}

/** Changes when another level is opened, or this one is resized. */
export function shapeOf({ state: { document, level } }: Store): string {
  return `${document} ${level.width} ${level.height}`;
}

export class Hand {
  #held: Held = {};
  /** In the order of their steps of undo, with those that Redo can still reach. */
  #carries: (Carry & { step: number })[] = [];
  /** The state that `#held` is true of. */
  #shape: string;
  #step: number;
  /** The step at which Redo runs out. */
  #lastStep: number;

  constructor(readonly store: Store) {
    this.#shape = shapeOf(store);
    this.#step = store.state.step;
    this.#lastStep = this.#step;
  }

  get held(): Held {
    this.#catchUp();
    return this.#held;
  }

  set(changes: Held): void {
    this.#held = { ...this.held, ...changes };
  }

  /** Makes an edit, which returns whether it was accepted, and takes what is held along. */
  carry(edit: () => boolean, carry: Carry): boolean {
    this.#catchUp();
    const before = this.#step;
    if (!edit()) return false;
    this.set(carry.forth(this.held));
    if (this.#step !== before) this.#carries.push({ ...carry, step: this.#step });
    return true;
  }

  #catchUp(): void {
    const { step, canRedo } = this.store.state;
    const [from, shape] = [this.#step, shapeOf(this.store)];
    if (!canRedo && step !== this.#lastStep) {
      // A new edit, after which nothing that was undone can come back.
      this.#carries = this.#carries.filter((each) => each.step <= Math.min(from, step));
      this.#lastStep = step;
    }
    const between = (low: number, high: number) =>
      this.#carries.filter((each) => each.step > low && each.step <= high);
    const undone = between(step, from).map(({ back }) => back);
    const redone = between(from, step).map(({ forth }) => forth);
    for (const follow of [...undone.reverse(), ...redone]) {
      this.#held = { ...this.#held, ...follow(this.#held) };
    }
    if (shape !== this.#shape) this.#held = { ...this.#held, selection: undefined };
    [this.#step, this.#shape] = [step, shape];
  }
}

/** A selection that was made since, or dropped, stays as it is. */
export function moving(from: Box, to: Box): Carry {
  const sides = ["column", "row", "width", "height"] as const;
  const shift =
    (old: Box, selection: Box) =>
    (held: Held): Held =>
      sides.every((side) => held.selection?.[side] === old[side]) ? { selection } : {};
  return { forth: shift(from, to), back: shift(to, from) };
}

let removals = 0;

/** The tile's cells in a stamp become empty, and `closesGap` moves each later ID down by one. */
export function removing(tile: number, closesGap: boolean): Carry {
  // Below zero, as an empty cell is, but this removal's own, so that undoing it finds them again.
  const gone = -2 - removals++;
  const by = Number(closesGap);
  const renumber =
    (idFor: (id: number) => number) =>
    ({ stamp, copied }: Held): Held => {
      const changed = ({ block, ids }: Stamp) => ({ block, ids: ids.map(idFor) });
      return {
        stamp: stamp && changed(stamp),
        copied: copied && { ...copied, stamp: changed(copied.stamp) },
      };
    };
  return {
    forth: renumber((id) => (id === tile ? gone : id > tile ? id - by : id)),
    back: renumber((id) => (id === gone ? tile : id >= tile ? Math.min(id + by, 255) : id)),
  };
}
