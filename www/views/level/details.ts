// The level's name, author and description, and how it is played.

import { html, type TemplateResult } from "lit";
import type { Play } from "../../api/scene.ts";
import type { Store } from "../../state/store.ts";
import { textArea, textBox } from "../../ui/entry-fields.ts";
import { type Options, select } from "../../ui/fields.ts";

const MOVEMENTS: Options<Play["movement"]> = [
  [undefined, "Cell by cell"],
  ["free", "Free, seen from above"],
  ["platform", "Platform, with a jump"],
];

export function details(store: Store): TemplateResult {
  const { name = "", author = "", description = "", play } = store.state.settings;
  const chosen = play?.movement === "cells" ? undefined : play?.movement;
  // A time to beat belongs to the movement that it was made with.
  const choose = (movement: Play["movement"]) => store.update({ play: { movement } });
  return html`
    <div class="heading"><h2>About this level</h2></div>
    <label>Name ${textBox("Name of the level", name, (name, merge) => store.update({ name }, { merge }))}</label>
    <label>Author ${textBox("Author", author, (author, merge) => store.update({ author }, { merge }))}</label>
    <label>Description ${textArea(description, (description, merge) => store.update({ description }, { merge }))}</label>
    <label>Movement ${select(MOVEMENTS, chosen, choose, "Movement")}</label>`;
}
