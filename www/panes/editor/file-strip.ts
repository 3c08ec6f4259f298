// The files that the source has, and those that it asks for and lacks, in a line under the text.

import { html, nothing, type TemplateResult } from "lit";
import type { Store } from "../../state/store.ts";
import { pickFiles } from "../../ui/bundle.ts";
import { addFiles, removeFile } from "./source-files.ts";

/** `missing` are the paths that the source asks for in vain. */
export function fileStrip(store: Store, missing: string[]): unknown {
  const { settings, problem } = store.state;
  const held = Object.keys(settings.files ?? {});
  if (held.length + missing.length === 0) return nothing;
  // The button that was pressed is about to go, and the strip may too.
  const leave = ({ target }: Event) =>
    (target as Element)
      .closest(".writing")
      ?.querySelector<HTMLElement>(".messages")
      ?.focus({ preventScroll: true });
  const lacking = (path: string): TemplateResult => {
    const isNeeded = Boolean(problem?.missingFiles[0]);
    const add = (event: Event) =>
      pickFiles((files) => {
        leave(event);
        return addFiles(store, files, path);
      });
    return html`<li class="missing ${isNeeded ? "error" : ""}"><button type="button" @click=${add}><code>${path}</code> is missing. <u>Add…</u></button></li>`;
  };
  const having = (name: string): TemplateResult => {
    const remove = (event: Event) => {
      leave(event);
      removeFile(store, name);
    };
    return html`<li><code>${name}</code><button type="button" aria-label="Remove ${name}" @click=${remove}>✕</button></li>`;
  };
  return html`<ul class="in-line bare files" aria-label="Files of the source">${missing.map(lacking)}${held.map(having)}</ul>`;
}
