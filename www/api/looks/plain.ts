// The few pictures that follow from a tile's property bits. They are part of every first load.

import drawings from "../../../fixtures/tiles/plain.txt?raw";
import { PROPERTY_BITS } from "../level.ts";
import type { Tile } from "../scene.ts";
import { cssColour, type Layer, type Picture, readSet, SIDE } from "./picture.ts";

const PLAIN = readSet(drawings);

/** A kind that has no picture gives bare ground. */
export const plainLayers = (kind: string): Layer[] => PLAIN.get(kind)?.() ?? [];

export function plainKind(tile: Tile, id: number, closedExit?: boolean): string {
  const { property } = tile;
  const { blocking, hazard, exit } = PROPERTY_BITS;
  if (property & exit) return closedExit || property & blocking ? "shut" : "exit";
  if (property & hazard) return "hazard";
  if (property & blocking) return "wall";
  if (tile.empty) return "empty";
  // An imported tile 0 of which nothing is known is no more the floor than any other.
  return id === 0 && tile.name !== "tile 0" ? "floor" : "other";
}

/** The golden angle keeps neighbouring IDs apart. It would make tile 0 a hazard's orange. */
const hueOf = (id: number): number => (id === 0 ? 290 : (id * 137.508 + 60) % 360);

/** As a legend's colour, so that a tile can keep it under another ID. */
export function tintOf(id: number): string {
  const channel = (phase: number) => {
    const turn = (phase + hueOf(id) / 30) % 12;
    return Math.round(153 - 76 * Math.max(-1, Math.min(turn - 3, 9 - turn, 1)));
  };
  return cssColour((channel(0) << 16) | (channel(8) << 8) | channel(4));
}

/**
 * `kinds` names each tile's `layers`. Tiles that would look alike are tinted, since a wrong one must
 * show.
 */
export function builtIn(
  { colour }: Tile,
  id: number,
  kinds: string[],
  layers: Layer[],
  ground: string,
): Picture {
  const kind = kinds[id] as string;
  const tint = colour ?? (/^other/.test(kind) || kinds.indexOf(kind) < id ? tintOf(id) : "");
  return {
    key: `${kind} ${ground} ${tint}`,
    width: SIDE,
    height: SIDE,
    ground,
    layers: tint ? [...layers, [`${tint}90`, `M0 0h${SIDE}v${SIDE}H0z`]] : layers,
  };
}
