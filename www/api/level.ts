// A scene taken apart for drawing and running: its cells as bytes, and all its other fields.

import type { Documents } from "../engine/documents.ts";
import type { Editor } from "../generated/engine.js";
import type { Scene, Tile } from "./scene.ts";

export const PROPERTY_BITS = { blocking: 1, hazard: 2, exit: 4 };

export interface Level {
  width: number;
  height: number;
  cells: Uint8Array;
  /** One entry per legal ID. */
  legend: Tile[];
}

export interface LevelAndSettings {
  level: Level;
  settings: Omit<Scene, "tiles" | "legend">;
}

export function levelIn(editor: Editor): Level {
  const [cells, width] = [editor.cells(), editor.width()];
  return { width, height: cells.length / width, cells, legend: editor.legend() };
}

/** With the default tiles and legend filled in. */
export function takenApart(engine: Documents, scene: Scene): LevelAndSettings {
  using editor = new engine.Editor(scene);
  return { level: levelIn(editor), settings: editor.settings() };
}
