// What stands under a figure: its caption, and the link that takes the reader's edits away.

import { html, nothing } from "lit";
import { Pane } from "../panes/pane.ts";
import { define } from "../ui/component.ts";

/** Compressing a big map at every step of a stroke would slow the brush. */
const PAUSE_MILLISECONDS = 30;

export class Footer extends Pane {
  static override properties = { caption: {}, address: {}, fragment: { state: true } };
  declare caption: string | null;
  declare address?: string;
  declare fragment?: string;

  #encoded?: number;

  protected override render(): unknown {
    const { caption, address, fragment } = this;
    const href = `${address?.split("#")[0]}${fragment ? `#${fragment}` : ""}`;
    return html`
      <span id="caption" part="caption">${caption}</span>
      ${address ? html`<a part="playground" href=${href} target="_blank" rel="noopener">Open in the playground</a>` : nothing}`;
  }

  protected override async updated(): Promise<void> {
    const { store, address } = this;
    const { revision } = this.state;
    if (!address || revision === this.#encoded) return;
    this.#encoded = revision;
    const isCurrent = () => this.isConnected && store.state.revision === revision;
    const { fragmentOf } = await import("../api/link.ts");
    if (store.state.canUndo) await new Promise((go) => setTimeout(go, PAUSE_MILLISECONDS));
    const fragment = isCurrent() && (await fragmentOf(store.packed, store.linksByRecipe));
    if (fragment && isCurrent()) this.fragment = fragment;
  }
}

define("tile-scope-footer", Footer);
