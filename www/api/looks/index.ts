// How a tile looks: its own art or, without any, a built-in picture that follows from its name and
// its property bits. Every view and every exported picture asks here.

import type { LevelAndSettings } from "../level.ts";
import { isRich, loadRichLooks } from "./needs.ts";
import type { Picture } from "./picture.ts";
import { builtIn, plainKind, plainLayers } from "./plain.ts";

/** A tile's picture, if it is in the legend. With a cell of the level, it is that cell's variant. */
export type Looks = (id: number, cell?: number, variant?: number) => Picture | undefined;

/** While `prepareLooks` is at work, tiles are bare ground. If it fails, they show their properties. */
export function looks(scene: LevelAndSettings): Looks {
  const { loaded, loading } = loadRichLooks;
  if (loaded) return loaded.richLooks(scene);
  const { legend } = scene.level;
  const isAwaited = loading && isRich(scene);
  const kinds = legend.map((tile, id) => plainKind(tile, id, scene.settings.closedExit));
  const pictures: Picture[] = [];
  return (id) => {
    const tile = legend[id];
    if (!tile) return undefined;
    pictures[id] ??= builtIn(tile, id, kinds, plainLayers(kinds[id] as string), "floor");
    return isAwaited ? { ...pictures[id], key: "", layers: [] } : pictures[id];
  };
}
