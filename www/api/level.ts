// A scene taken apart for drawing and running: its cells as bytes, and all its other fields.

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
