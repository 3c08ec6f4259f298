// The files that the menu saves, beyond the scene itself. This loads on demand.

import { TilescopeError } from "../api/error.ts";
import { rom } from "../api/rom.ts";
import type { Scene } from "../api/scene.ts";
import { fetched } from "../state/attempt.ts";
import { shelves } from "../state/shelf.ts";
import type { Store } from "../state/store.ts";
import { download, saveFile } from "../ui/save-file.ts";

export async function saveAsOneFile(store: Store): Promise<void> {
  const { oneFile } = await fetched(import("./one-file.ts"));
  download(store, "html", await oneFile(store.scene));
}

export async function saveBackup(store: Store): Promise<void> {
  const shelf = shelves.of.get(store);
  if (!shelf) throw new TilescopeError("your saved work has not loaded. Try again, or reload.");
  await shelf.backUp();
}

async function onShow(store: Store): Promise<Scene> {
  return (await fetched(import("../panes/files/on-show.ts"))).sceneOnShow(store);
}

export async function downloadRom(store: Store): Promise<void> {
  const { image, extension, bios } = await rom(await onShow(store));
  download(store, extension, image);
  if (bios) download(store, "bios.rom", bios);
}

export async function downloadRoutines(store: Store): Promise<void> {
  const { routinesOnShow } = await fetched(import("../panes/files/on-show.ts"));
  const source = await routinesOnShow(store);
  if (store.state.settings.view === "lines") saveFile("lines.asm", source);
  else download(store, "asm", source);
}
