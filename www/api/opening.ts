// Finds the least that can open a figure's scene. For most formula figures that is no WASM at all.

import {
  type Documents,
  documentsFor,
  loadDocuments,
  loadDocumentsFor,
} from "../engine/documents.ts";
import type { Scene } from "./scene.ts";

let previews: typeof import("./formula/preview.ts") | undefined;

/** These views show nothing of Lookup's run. */
export const runsCpu = ({ view }: Pick<Scene, "view">): boolean =>
  !["formula", "examples", "play"].includes(view as string);

/** What has loaded, and can open this scene. It may be unchecked. */
export function openerOf(scene: Scene): Documents | undefined {
  return documentsFor(scene) ?? previews?.previewOf(scene);
}

export async function loadOpener(scene?: Scene): Promise<Documents> {
  if (scene?.view !== "formula") return loadDocumentsFor(scene);
  previews ??= await import("./formula/preview.ts");
  return openerOf(scene) ?? loadDocuments();
}
