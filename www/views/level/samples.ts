// The levels that come with Tilescope.

import { GAMES } from "../../api/play/samples.ts";
import type { Scene } from "../../api/scene.ts";

const FILES = import.meta.glob<Scene>("../../../fixtures/levels/*.json", {
  import: "default",
  eager: true,
});

/** The games, and then the rest in the order of their file names. */
export const SAMPLES: Scene[] = [...GAMES, ...Object.values(FILES)];

/** A walled room of one Commodore screen. */
export function emptyRoom(): Scene {
  const [width, height] = [40, 25];
  const isEdge = (at: number, size: number) => at === 0 || at === size - 1;
  const tiles = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) =>
      Number(isEdge(column, width) || isEdge(row, height)),
    ),
  );
  return {
    name: "New level",
    description: "An empty room, the size of a Commodore 64's screen.",
    tiles,
  };
}
