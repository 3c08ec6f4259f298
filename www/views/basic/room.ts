// Lets Lookup's map, switches and table serve BASIC. They get a store whose level may be the sample
// room, and whose results are the listing's.

import { isStandard, withLevel } from "../../api/basic/setup.ts";
import { firstFlaw, verdictOf } from "../../api/explain/verdict.ts";
import type { Anchor, Fault, Scene } from "../../api/scene.ts";
import { type Outcome, type State, sceneOf } from "../../state/state.ts";
import type { Store } from "../../state/store.ts";
import type { Bench } from "./bench.ts";

export class Room {
  /** The real store, with this class's members in place of its own. */
  readonly store: Store;
  readonly #bench: Bench;
  #known?: { inputs: unknown[]; state: State };
  /** The real store's cursor when it was last followed, which may be on a level of another size. */
  #followed = "";
  #cell: [column: number, row: number] = [0, 0];
  /** Which of the nine checks is selected in place of the cell. */
  #check?: number;
  #reveals = false;

  constructor(bench: Bench) {
    this.#bench = bench;
    this.store = new Proxy(bench.store, {
      get: (store, name) => {
        const owner = name in Room.prototype ? this : store;
        const member: unknown = Reflect.get(owner, name);
        return typeof member === "function" ? member.bind(owner) : member;
      },
    });
  }

  get state(): State {
    const { store, setup, table, before, progress, problem } = this.#bench;
    const real = store.state;
    const place = placeOf(real.cursor, real.level.width);
    if (`${place}` !== this.#followed) {
      [this.#followed, this.#cell, this.#check] = [`${place}`, place, undefined];
    }
    const inputs = [real, table, progress, problem, ...this.#cell, this.#check];
    if (this.#known?.inputs.every((input, at) => input === inputs[at])) return this.#known.state;
    const { level } = setup;
    const [column, row] = this.#cell;
    const cursor =
      Math.min(row, level.height - 1) * level.width + Math.min(column, level.width - 1);
    const state: State = {
      ...real,
      level,
      settings: { ...real.settings, convention: undefined },
      cursor,
      selected: this.#check === undefined ? cursor : level.cells.length + this.#check,
      // With a heading and marks from their view, the panes read no more of an outcome than this.
      outcome: table && ({ report: { ...table, strays: [] }, before } as unknown as Outcome),
      problem,
      progress,
      finding: undefined,
      placement: undefined,
      replay: undefined,
    };
    this.#known = { inputs, state };
    return state;
  }

  point(index: number): void {
    this.select(index);
  }

  select(index: number): void {
    const { store, setup, onChange } = this.#bench;
    const { width, cells } = setup.level;
    this.#check = index < cells.length ? undefined : index - cells.length;
    if (this.#check === undefined) {
      const [column, row] = placeOf(index, width);
      const real = store.state.level;
      this.#cell = [column, row];
      if (column < real.width && row < real.height) store.select(row * real.width + column);
    }
    onChange();
  }

  paint(offset: number, ids: ArrayLike<number>, merge = false): boolean {
    const { cells } = this.#bench.setup.level;
    if (Array.from(ids).every((id, at) => id === cells[offset + at])) return true;
    return this.#reshape((store, isAdopted) => store.paint(offset, ids, merge || isAdopted));
  }

  resize(width: number, height: number, anchor?: Anchor): boolean {
    return this.#reshape((store) => store.resize(width, height, anchor));
  }

  update(fields: Scene): boolean {
    return this.#edit(() => this.#bench.store.update(fields));
  }

  setFault(fault: Fault, on: boolean): boolean {
    this.#reveals = on;
    return this.#bench.store.setFault(fault, on);
  }

  /** Selects what a switch broke, once the table is ready. */
  revealFlaw(): void {
    const { table, progress } = this.#bench;
    if (!this.#reveals || progress !== undefined) return;
    this.#reveals = false;
    if (!table || table.passed || verdictOf(table, this.state.selected) === "wrong") return;
    this.select(firstFlaw(table));
  }

  /** Changing the sample room makes it the scene's level. */
  #reshape(change: (store: Store, isAdopted: boolean) => boolean): boolean {
    const bench = this.#bench;
    const { store, setup } = bench;
    return this.#edit(() => {
      if (setup.isSample) store.update({ tiles: sceneOf(this.state).tiles });
      const isAccepted = change(store, setup.isSample);
      if (isStandard(store.state.level)) bench.change({ standardLevel: true }, {}, true);
      return isAccepted;
    });
  }

  /** A program of the user's own whose DATA held the old level gets the new one. */
  #edit(change: () => boolean): boolean {
    const bench = this.#bench;
    const old = bench.setup;
    const isAccepted = change();
    const own = old.settings.basic?.program;
    if (own && withLevel(own, old) === own) {
      bench.change({ program: withLevel(own, bench.setup) }, {}, true);
    }
    return isAccepted;
  }
}

function placeOf(index: number, width: number): [column: number, row: number] {
  return [index % width, Math.floor(index / width)];
}
