// The level's name, author and description.

import { html, type TemplateResult } from "lit";
import type { Store } from "../../state/store.ts";
import { textArea, textBox } from "../../ui/fields.ts";

export function details(store: Store): TemplateResult {
  const { name = "", author = "", description = "" } = store.state.settings;
  return html`
    <div class="heading"><h2>About this level</h2></div>
    <label>Name ${textBox("Name of the level", name, (name, merge) => store.update({ name }, { merge }))}</label>
    <label>Author ${textBox("Author", author, (author, merge) => store.update({ author }, { merge }))}</label>
    <label>Description ${textArea(description, (description, merge) => store.update({ description }, { merge }))}</label>`;
}
