// The line at the top of a pane.

import { html, nothing, type TemplateResult } from "lit";
import type { Store } from "../state/store.ts";
import { link } from "./controls.ts";

export function heading(title: string, hint: unknown, ...more: unknown[]): TemplateResult {
  return html`<div class="heading"><h2>${title}</h2> <span class="hint">${hint}</span> ${more}</div>`;
}

/** Only a pane that the user has opened can be closed. `opener` takes the focus back. */
export function closer(
  store: Store,
  pane: string,
  opener?: () => Element | null | undefined,
): unknown {
  const close = () => {
    (opener?.() as HTMLElement | undefined)?.focus();
    store.open(pane, false);
  };
  return store.state.opened.includes(pane) ? link("Close", close) : nothing;
}
