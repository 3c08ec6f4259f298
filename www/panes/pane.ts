// A pane draws the state and calls the store. It assumes no other pane.

import type { PropertyDeclarations } from "lit";
import type { State } from "../state/state.ts";
import type { Store } from "../state/store.ts";
import { Component } from "../ui/component.ts";

/** Without `panes` or `controls`, a view shows its usual ones. */
export type View = (store: Store, panes?: string[], controls?: string[]) => unknown;

export class Pane extends Component {
  static override properties: PropertyDeclarations = { state: { attribute: false } };
  declare state: State;
  declare store: Store;

  /** An edit frees the run in the old state, so a pane that is about to get a new one waits. */
  protected override shouldUpdate(): boolean {
    return this.state === this.store.state;
  }
}
