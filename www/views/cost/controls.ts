// The Cost view's toolbar.

import { html } from "lit";
import { MAX_SIDE } from "../../api/scene.ts";
import { lookupParts } from "../../panes/toolbar.ts";
import type { Store } from "../../state/store.ts";
import { button } from "../../ui/controls.ts";
import { numberBox } from "../../ui/entry-fields.ts";
import { toolbarOf } from "../../ui/toolbar.ts";

export function toolbar(store: Store, controls: string[]): unknown {
  const { width, height } = store.state.level;
  const side = (label: string, now: number, set: (to: number) => void) =>
    numberBox(store, label, [now, 1, MAX_SIDE], set);
  const size = () => html`
    <span class="size">
      Level ${side("Width", width, (to) => store.resize(to, height))} ×
      ${side("Height", height, (to) => store.resize(width, to))}
    </span>`;
  const views = () => button("Line clearing", () => store.update({ view: "lines" }));
  const { machine, history } = lookupParts(store, controls);
  return toolbarOf({ machine, size, views, history }, controls);
}
