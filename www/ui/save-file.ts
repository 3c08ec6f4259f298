// Hands the user a file.

import type { Store } from "../state/store.ts";

export function saveFile(name: string, content: BlobPart): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** Names the file after the level. */
export function download({ state }: Store, extension: string, content: BlobPart): void {
  saveFile(`${state.settings.name || `tilescope-${state.machine.id}`}.${extension}`, content);
}
