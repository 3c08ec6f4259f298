// Files in and out of the playground.

import { withFiles } from "../panes/files/on-demand.ts";
import type { Store } from "../state/store.ts";
import { download } from "../ui/save-file.ts";

export function saveScene(store: Store): void {
  // A row of tiles stays on one line, so that the file looks like the map and diffs well.
  const text = JSON.stringify(store.scene, null, 2).replace(/\[\n[\d,\s]+\]/g, (row) =>
    row.replace(/\s/g, ""),
  );
  download(store, "json", `${text}\n`);
}

/** Opens what is dropped or pasted anywhere that has no use of its own for it. */
export function acceptDrops(store: Store): void {
  const take = (event: Event, data: DataTransfer | null, text?: string) => {
    const files = [...(data?.files ?? [])];
    if (event.defaultPrevented || !(text || files.length > 0)) return;
    event.preventDefault();
    // A spreadsheet copies a picture of its cells along with their text.
    void withFiles(store, (api) =>
      text ? api.importText(store, text) : api.openFiles(store, files),
    );
  };
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => {
    const isTaken = (target: EventTarget) =>
      (target as Element).matches?.("input, textarea, [contenteditable], dialog");
    if (event.composedPath().some(isTaken)) return;
    const data = event.clipboardData;
    const text = data?.getData("text/plain");
    // A file manager copies a file's name along with the file.
    const isFile = [...(data?.files ?? [])].some(({ type }) => !type.startsWith("image/"));
    take(event, data, isFile ? "" : text);
  });
}
