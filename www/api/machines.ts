// The machines that a scene can name.

import { loadDocumentsFor } from "../engine/documents.ts";
import type { Machine } from "../generated/engine.js";
import { expanded, type Scene } from "./scene.ts";

export type { Machine };

export async function machines(): Promise<Machine[]> {
  return (await loadDocumentsFor()).machines();
}

/** The machine that a scene runs on, whether it names one or not. */
export async function machineOf(scene: Scene): Promise<Machine> {
  const whole = await expanded(scene);
  return (await loadDocumentsFor(whole)).machineOf(whole);
}
