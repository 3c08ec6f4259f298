// The games that come with Tilescope.

import type { Scene } from "../scene.ts";

/** In the order of their file names. */
export const GAMES: Scene[] = Object.values(
  import.meta.glob<Scene>("../../../fixtures/games/*.json", { import: "default", eager: true }),
);
