// The row above the panes: other levels, files, the size, and undo.

import { html, nothing, type TemplateResult } from "lit";
import { withFiles } from "../../panes/files/on-demand.ts";
import { notLoaded } from "../../state/attempt.ts";
import { playground } from "../../state/playground.ts";
import type { Store } from "../../state/store.ts";
import { button } from "../../ui/controls.ts";
import { menu } from "../../ui/menu.ts";
import { history, type Parts, toolbarOf } from "../../ui/toolbar.ts";
import "./resize.ts";
import { shelves } from "../../state/shelf.ts";

export function toolbar(store: Store, controls: string[]): unknown {
  const { state } = store;
  const showLevels = ({ currentTarget }: Event) =>
    import("./library.ts").then(
      ({ openLibrary }) => openLibrary(store, currentTarget as HTMLElement),
      () => notLoaded(store),
    );
  const parts: Parts = {
    levels: () => button("Levels…", showLevels),
    files: () => [
      button("Import…", () => withFiles(store, ({ chooseFiles }) => chooseFiles(store))),
      button("Export…", () => withFiles(store, ({ openExport }) => openExport(store))),
    ],
    size: () =>
      menu("Resize", html`<tile-scope-resize .store=${store} .state=${state}></tile-scope-resize>`),
    views: () => [
      button("Tiles of characters", () => store.update({ view: "tiles" })),
      // The playground has a tab for it.
      playground.share ? nothing : button("Play", () => store.update({ view: "play" })),
    ],
    history: () => [saving(store), history(store)],
  };
  return toolbarOf(parts, controls, ["files", "views"]);
}

function saving(store: Store): TemplateResult | typeof nothing {
  const shelf = shelves.of.get(store);
  if (!shelf) return nothing;
  const { failure, current } = shelf;
  const words = current ? "Saved in this browser" : "Your edits will be saved";
  return html`<span class="small hint saving ${failure ? "bad" : ""}">${failure ? `Not saved: ${failure}` : words}</span>`;
}
