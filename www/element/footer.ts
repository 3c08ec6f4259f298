// What stands under a figure: its caption, and the link that takes the reader's edits away.

import { html, nothing } from "lit";
import { awaited, pause, type Work } from "../engine/jobs.ts";
import { storePaneOf } from "../panes/pane.ts";
import { define } from "../ui/component.ts";
import { PaneJob } from "../ui/lifetime.ts";

/** Compressing a big map at every step of a stroke would slow the brush. */
const PAUSE_MILLISECONDS = 30;

export class Footer extends storePaneOf("revision") {
  static override properties = { caption: {}, address: {} };
  declare caption: string | null;
  declare address?: string;

  readonly #job = new PaneJob(this);
  #fragment?: string;

  protected override render(): unknown {
    const [{ caption, address }, fragment] = [this, this.#fragment];
    const href = `${address?.split("#")[0]}${fragment ? `#${fragment}` : ""}`;
    return html`
      <span id="caption" part="caption">${caption}</span>
      ${address ? html`<a part="playground" href=${href} target="_blank" rel="noopener">Open in the playground</a>` : nothing}`;
  }

  protected override willUpdate(): void {
    if (this.address) this.#job.follow([this.state.revision], () => this.#encoded());
  }

  *#encoded(): Work {
    const { store } = this;
    const { fragmentOf } = yield* awaited(import("../api/link.ts"));
    if (store.state.canUndo) yield pause(PAUSE_MILLISECONDS);
    this.#fragment = yield* awaited(fragmentOf(store.packed, store.linksByRecipe));
  }
}

define("tile-scope-footer", Footer);
