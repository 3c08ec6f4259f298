// The Cost view's toolbar.

import { html } from "lit";
import { MAX_SIDE } from "../../api/scene.ts";
import { lookupControls } from "../../panes/toolbar.ts";
import type { Store } from "../../state/store.ts";
import { button, history, numberField, toolbarOf } from "../../ui/controls.ts";

export function toolbar(store: Store, controls: string[]): unknown {
  const { width, height } = store.state.level;
  const side = (label: string, now: number, set: (to: number) => void) =>
    numberField(store, { label, text: `${now}`, min: 1, max: MAX_SIDE, set });
  const size = () => html`
    <span class="size">
      Level ${side("Width", width, (to) => store.resize(to, height))} ×
      ${side("Height", height, (to) => store.resize(width, to))}
    </span>`;
  const parts = {
    machine: () => lookupControls(store, ["machine"]),
    size,
    views: () => button("Line clearing", () => store.update({ view: "lines" })),
    history: () => history(store),
  };
  return toolbarOf(parts, controls);
}
