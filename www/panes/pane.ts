// A pane draws plain data and calls actions. It assumes no other pane.

import type { PropertyDeclarations } from "lit";
import type { State } from "../state/state.ts";
import type { Store } from "../state/store.ts";
import { Component } from "../ui/component.ts";

/** Without `panes` or `controls`, a view shows its usual ones. */
export type View = (store: Store, panes?: string[], controls?: string[]) => unknown;

export interface PaneOf<Key extends keyof State> extends Component {
  state: Pick<State, Key>;
}

/** The base of a pane that can read only these parts of the state, and redraws when one is replaced. */
export function paneOf<Key extends keyof State>(
  ...keys: Key[]
): Omit<typeof Component, "prototype"> & (new () => PaneOf<Key>) {
  return class extends Component {
    #state!: Pick<State, Key>;

    /** A pane that loads on demand was given its state before it had the setter. */
    constructor() {
      super();
      const { state } = this;
      Reflect.deleteProperty(this, "state");
      this.#state = state;
    }

    get state(): Pick<State, Key> {
      return this.#state;
    }

    set state(state: Pick<State, Key>) {
      if (keys.some((key) => state[key] !== this.#state?.[key])) this.requestUpdate();
      this.#state = state;
    }
  };
}

export class Pane extends Component {
  static override properties: PropertyDeclarations = { state: { attribute: false } };
  declare state: State;
  declare store: Store;

  /** An edit frees the run in the old state, so a pane that is about to get a new one waits. */
  protected override shouldUpdate(): boolean {
    return super.shouldUpdate() && this.state === this.store.state;
  }
}
