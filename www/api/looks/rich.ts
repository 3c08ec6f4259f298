// The looks of any legend. This loads on demand, for a legend with more than plain tiles.

import { loadArt } from "../../engine/libraries.ts";
import type { LevelAndSettings } from "../level.ts";
import type { Tile } from "../scene.ts";
import { glyphLooks } from "./glyphs.ts";
import type { Looks } from "./index.ts";
import { chosenBy, type Named, pictureNamed, roleOf } from "./named.ts";
import { hasGlyphs, type LegendAndSettings } from "./needs.ts";
import { ownPicture } from "./own.ts";
import type { Picture } from "./picture.ts";
import { builtIn, plainKind, plainLayers } from "./plain.ts";

/** From above, the first of these in a legend lies under its other tiles. This is its main colour. */
const FLOORS: Record<string, string> = { lawn: "#7cc25a", flagstones: "#b8b2a7" };

export function isFromSide({ level, settings }: LegendAndSettings): boolean {
  const hasSky = level.legend.some((tile) => chosenBy(tile, true)?.name === "sky");
  return hasSky || settings.play?.movement === "platform";
}

/** The picture of each tile that has no glyphs. */
function colourLooks(scene: LegendAndSettings): (id: number) => Picture {
  const [{ legend }, { sheet, closedExit }] = [scene.level, scene.settings];
  const isSide = isFromSide(scene);
  const hasArt = (tile: Tile) => tile.picture || (loadArt.loaded && hasGlyphs(tile, sheet));
  const named = legend.map((tile) => (hasArt(tile) ? undefined : chosenBy(tile, isSide)));
  const own = legend.map((tile, id) => {
    const kind = named[id]?.kind ?? plainKind(tile, id, closedExit);
    return hasArt(tile) ? "own" : kind === "floor" && isSide ? "sky" : kind;
  });
  const floor = isSide ? undefined : named.find((each) => each && each.name in FLOORS);
  // A door in a wall that can be walked past is part of that wall.
  const facade = legend.find(
    (tile, id) => isSide && /^(bricks|wall)$/.test(own[id] ?? "") && roleOf(tile) === "open",
  );
  const behind = (kind: string): Named | undefined => {
    if (kind === "floor" || kind === "empty" || kind in FLOORS) return undefined;
    return floor ?? (facade && /^(exit|shut)$/.test(kind) ? pictureNamed(facade.name) : undefined);
  };
  const kinds = own.map((kind) => `${kind} ${behind(kind)?.name ?? ""}`);
  return (id) => {
    const [tile, kind] = [legend[id] as Tile, own[id] as string];
    const back = behind(kind);
    const ground = isSide ? "sky" : (FLOORS[back?.name ?? ""] ?? "floor");
    if (tile.picture) return ownPicture(tile.picture, ground);
    const layers = [...(back?.layers() ?? []), ...(named[id]?.layers() ?? plainLayers(kind))];
    return builtIn(tile, id, kinds, layers, ground);
  };
}

export function richLooks(scene: LevelAndSettings): Looks {
  const { level, settings } = scene;
  const [inColour, inGlyphs] = [colourLooks(scene), glyphLooks(scene)];
  const pictures: Picture[] = [];
  return (id, cell, variant) => {
    const tile = level.legend[id];
    if (!tile) return undefined;
    if (loadArt.loaded && hasGlyphs(tile, settings.sheet)) return inGlyphs(id, cell, variant);
    pictures[id] ??= inColour(id);
    return pictures[id];
  };
}
