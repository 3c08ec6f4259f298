// The choice of a layout, for the formats that hold a level as it lies in memory.

import { html, nothing, type TemplateResult } from "lit";
import { PRESETS } from "../../api/presets.ts";
import type { Scene } from "../../api/scene.ts";
import { choice } from "./dialog.ts";

const PLAIN = "row-major";

/** `own` is the scene's layout, which is on offer even if it is no preset. */
export function layoutChoice(
  own: Scene["layout"],
  chosen: Scene["layout"] = PLAIN,
  set: (layout: Scene["layout"]) => void,
): TemplateResult {
  const preset = (layout: Scene["layout"]) => PRESETS.find(({ name }) => name === layout);
  const options = PRESETS.map(({ name }): [string, string] => [name, name]);
  if (own && !preset(own)) options.unshift(["", "The scene’s own"]);
  return html`
    ${choice("Layout", options, preset(chosen)?.name ?? "", (name) => set(name || own))}
    ${chosen !== PLAIN && preset(chosen) ? html`<p class="hint">${preset(chosen)?.why}</p>` : nothing}`;
}
