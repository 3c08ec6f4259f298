// How a tile looks: its own art or, without any, a built-in picture that follows from its name and
// its property bits. Every view and every exported picture asks here.

import type { LevelAndSettings } from "../level.ts";
import { loadersOf, loadRichLooks } from "./needs.ts";
import type { Picture } from "./picture.ts";
import { builtIn, plainKind, plainLayers } from "./plain.ts";

/** A tile's picture, if it is in the legend. With a cell of the level, it is that cell's variant. */
export type Looks = (id: number, cell?: number, variant?: number) => Picture | undefined;

function plainLooks({ level: { legend }, settings }: LevelAndSettings): Looks {
  const kinds = legend.map((tile, id) => plainKind(tile, id, settings.closedExit));
  const pictures = legend.map((tile, id) =>
    builtIn(tile, id, kinds, plainLayers(kinds[id] as string), "floor"),
  );
  return (id) => pictures[id];
}

const BARE: Picture = { key: "", width: 1, height: 1, ground: "floor", layers: [] };

/** While `prepareLooks` is at work, tiles are bare ground. If it fails, they show their properties. */
export function looks(scene: LevelAndSettings): Looks {
  if (loadersOf(scene).some(({ loading, loaded }) => loading && !loaded)) {
    return (id) => scene.level.legend[id] && BARE;
  }
  return (loadRichLooks.loaded?.richLooks ?? plainLooks)(scene);
}
