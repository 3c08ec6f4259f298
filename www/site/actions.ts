// The header's File menu and Share button.

import { html, nothing, type TemplateResult } from "lit";
import type { TileScope } from "../element/tile-scope.ts";
import { withFiles } from "../panes/files/on-demand.ts";
import { attempt, fetched } from "../state/attempt.ts";
import type { Store } from "../state/store.ts";
import { toggle } from "../ui/controls.ts";
import { item, menu } from "../ui/menu.ts";
import { publicAddress } from "./address.ts";
import { saveScene } from "./files.ts";
import { isSavedFile } from "./saved-page.ts";
import { share } from "./share.ts";
import { remember } from "./storage.ts";

export function actions(element: TileScope, store: Store, redraw: () => void): TemplateResult {
  const task = (label: string, act: (store: Store) => Promise<void> | void) =>
    item(label, () => attempt(store, async () => act(store)));
  const save = (label: string, name: keyof typeof import("./downloads.ts")) =>
    task(label, async () => (await fetched(import("./downloads.ts")))[name](store));
  // A game's Remix lies where these do, and they must not take the rest of a double click on it.
  const once = (act: typeof share) => (event: MouseEvent) =>
    event.detail < 2 && attempt(store, () => act(store));
  const setPlain = (plain: boolean) => {
    element.toggleAttribute("plain", plain);
    remember("localStorage", "plain", plain);
    redraw();
  };
  const setProjector = (on: boolean) => {
    document.body.classList.toggle("projector", on);
    remember("localStorage", "projector", on);
    redraw();
  };
  // A saved file has no manual beside it, but may know the site that it came from.
  const home = isSavedFile ? publicAddress() : "./";
  // The styles show it in the header or, where there is no room, in the menu.
  const manual = home.endsWith("/")
    ? html`<a class="to-manual" href="${home}manual/">Manual</a>`
    : nothing;
  return html`
    ${manual}
    ${menu("Menu", [
      task("Open a level or scene…", () => withFiles(store, (api) => api.chooseFiles(store))),
      task("Paste a level…", () => withFiles(store, (api) => api.importText(store))),
      task("Explain a routine…", () => void store.update({ view: "explain" })),
      task("Export the level…", () => withFiles(store, (api) => api.openExport(store))),
      task("Save the scene", saveScene),
      save("Save as one file", "saveAsOneFile"),
      save("Back up all my work", "saveBackup"),
      save("Download ROM", "downloadRom"),
      save("Download the routines", "downloadRoutines"),
      manual,
      toggle("Hide assembly and hex", element.hasAttribute("plain"), setPlain),
      toggle("Projector mode", document.body.classList.contains("projector"), setProjector),
    ])}
    <button type="button" @click=${once(embed)}>Embed</button>
    <button type="button" class="primary" @click=${once(share)}>Share link</button>`;
}

async function embed(store: Store): Promise<void> {
  (await import("./embed/dialog.ts")).openEmbedDialog(store);
}
