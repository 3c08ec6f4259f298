// The looks of any legend. This loads on demand, for a legend with more than plain tiles.

import { type LevelAndSettings, PROPERTY_BITS } from "../level.ts";
import type { Tile } from "../scene.ts";
import type { Looks } from "./index.ts";
import { chosenBy } from "./named.ts";
import { hasGlyphs, type LegendAndSettings, loadColours, loadGlyphs } from "./needs.ts";
import type { Picture } from "./picture.ts";
import { builtIn, plainKind, plainLayers } from "./plain.ts";

/** From above, the first such tile of a legend lies under the others. */
const FLOORS = /^\s*(lawn|flagstones?)\s*$/i;
/** From the side, a door stands in the first such tile that can be walked past. */
const FACADES = /^\s*(bricks?|stone)\s*$/i;

const SOLID_OR_HARMFUL = PROPERTY_BITS.blocking | PROPERTY_BITS.hazard;

export function isFromSide({ level, settings }: LegendAndSettings): boolean {
  const hasSky = level.legend.some((tile) => chosenBy(tile, true)?.name === "sky");
  return hasSky || settings.play?.movement === "platform";
}

/** Where the two differ in size, only the colour of the one behind can show. */
function standing(front: Picture, back: Picture): Picture {
  const fits = front.width === back.width && front.height === back.height;
  const layers = fits ? [...back.layers, ...front.layers] : front.layers;
  const ground = (front.ground === "floor" && loadColours.loaded?.mainColour(back)) || front.ground;
  return { ...front, key: `${back.key} ${front.key}`, ground, layers };
}

/** The picture of each tile that has no glyphs: `alone`, and `placed` in front of its backing. */
export function colourLooks(
  scene: LegendAndSettings,
): Record<"alone" | "placed", (id: number) => Picture> {
  const [{ legend }, { sheet, closedExit }] = [scene.level, scene.settings];
  const isSide = isFromSide(scene);
  const isGlyph = (tile: Tile) => loadGlyphs.loaded && hasGlyphs(tile, sheet);
  const named = legend.map((tile) => chosenBy(tile, isSide));
  const kinds = legend.map((tile, id) => {
    const kind = named[id]?.kind ?? plainKind(tile, id, closedExit);
    return (tile.picture && loadColours.loaded) || isGlyph(tile)
      ? "own"
      : kind === "floor" && isSide
        ? "sky"
        : kind;
  });
  const alone = (id: number) => {
    const [tile, ground] = [legend[id] as Tile, isSide ? "sky" : "floor"];
    if (tile.picture && loadColours.loaded)
      return loadColours.loaded.ownPicture(tile.picture, ground);
    const layers = named[id]?.layers() ?? plainLayers(kinds[id] as string);
    return builtIn(tile, id, kinds, layers, ground);
  };
  const isBacking = (tile: Tile) =>
    (isSide ? FACADES : FLOORS).test(tile.name) &&
    !(tile.property & SOLID_OR_HARMFUL) &&
    !isGlyph(tile);
  const backing = legend.findIndex(isBacking);
  const placed = (id: number) => {
    const kind = kinds[id] as string;
    const isBacked = isSide ? /^(exit|shut)$/.test(kind) : !/^(floor|empty)$/.test(kind);
    const stands = backing >= 0 && isBacked && !isBacking(legend[id] as Tile);
    return stands ? standing(alone(id), alone(backing)) : alone(id);
  };
  return { alone, placed };
}

export function richLooks(scene: LevelAndSettings): Looks {
  const { level, settings } = scene;
  const [{ placed }, inGlyphs] = [colourLooks(scene), loadGlyphs.loaded?.glyphLooks(scene)];
  const pictures: Picture[] = [];
  return (id, cell, variant) => {
    const tile = level.legend[id];
    if (!tile) return undefined;
    if (inGlyphs && hasGlyphs(tile, settings.sheet)) return inGlyphs(id, cell, variant);
    pictures[id] ??= placed(id);
    return pictures[id];
  };
}
