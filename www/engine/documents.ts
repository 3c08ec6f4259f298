// The module that reads, edits and packs scenes, and lists the machines. It runs nothing. A first
// result makes do with a small one, which reads only the fields that most scenes have.

import "./handles.ts";
import { type Exports, onDemand } from "./module.ts";

export type Documents = Exports<typeof import("../generated/document/document.js")>;

/** What either module can say. Only the larger has dialects, and it holds every scene with a source. */
export type Catalogue = Pick<Documents, "machines" | "machineOf" | "dialectsOf">;

/** For any scene. */
export const loadDocuments = onDemand(
  () => import("../generated/document/document.js"),
  new URL("../generated/document/document_bg.wasm?no-inline", import.meta.url),
);

let loadSmall = onDemand(
  () => import("../generated/small-document/small-document.js"),
  new URL("../generated/small-document/small-document_bg.wasm?no-inline", import.meta.url),
);

/** Puts a module that reads more in place of the small one, unless that has been asked for. */
export function openWith(loader: typeof loadSmall): void {
  if (!loadSmall.loading) loadSmall = loader;
}

/** For the views, which are drawn only once `loadDocuments` has finished. */
export function loadedDocuments(): Documents {
  if (!loadDocuments.loaded) throw new Error("a scene was read before loadDocuments had finished");
  return loadDocuments.loaded;
}

/** A module that has loaded, and can read this scene or these fields. They may be unchecked. */
export function documentsFor(scene?: unknown): Documents | undefined {
  const { loaded } = loadSmall;
  if (loadDocuments.loaded || !loaded) return loadDocuments.loaded;
  const isRead = ([name, value]: [string, unknown]) =>
    value == null ||
    loaded.readsField(
      /^legend$/i.test(name) && /"(coin|picture)":/i.test(JSON.stringify(value)) ? "play" : name,
    );
  return Object.entries(scene ?? {}).every(isRead) ? loaded : undefined;
}

export async function loadDocumentsFor(scene?: unknown): Promise<Documents> {
  if (!loadSmall.loaded) await (loadDocuments.loading ?? loadSmall());
  return documentsFor(scene) ?? loadDocuments();
}
