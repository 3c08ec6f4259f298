// What a legend needs loaded, beyond the plain pictures, before it can be drawn.

import { loadArt } from "../../engine/libraries.ts";
import { once } from "../../engine/module.ts";
import type { LevelAndSettings } from "../level.ts";
import type { Sheet, Tile } from "../scene.ts";

/** All that decides how tiles look, apart from their variants. */
export interface LegendAndSettings extends Pick<LevelAndSettings, "settings"> {
  level: { legend: Tile[] };
}

/** The names in fixtures/tiles/named.txt. A test keeps the two alike. */
export const NAMED =
  /^\s*(stone|fire|gem|sky|air|cloud|sun|bricks?|window|(left |right )?roof|tree(top)?|trunk|flower|grass|earth|dirt|lava|water|coin|spikes|crate|ladder)\s*$/i;

export const loadRichLooks = once(() => import("./rich.ts"));

/** Whether a sheet's tiles take the place of the legend's glyphs. */
export const drawsLevel = (sheet?: Sheet): boolean =>
  Boolean(sheet?.characters && !sheet.keepGlyphs);

/** Whether a tile is drawn in one colour, from glyphs or from a sheet's characters. */
export const hasGlyphs = (tile: Tile, sheet?: Sheet): boolean =>
  !tile.picture &&
  (Boolean(tile.glyphs || tile.line || tile.dither || tile.inverted) || drawsLevel(sheet));

export const isRich = ({ level, settings }: LegendAndSettings): boolean =>
  settings.play?.movement === "platform" ||
  level.legend.some(
    (tile) => tile.picture || tile.coin || NAMED.test(tile.name) || hasGlyphs(tile, settings.sheet),
  );

const loadersOf = (scene: LegendAndSettings) => [
  ...(isRich(scene) ? [loadRichLooks] : []),
  ...(scene.level.legend.some((tile) => hasGlyphs(tile, scene.settings.sheet)) ? [loadArt] : []),
];

export const hasLooks = (scene: LegendAndSettings): boolean =>
  loadersOf(scene).every(({ loaded }) => loaded);

/** Loads what this legend needs before `looks` can draw it, and nothing else. */
export async function prepareLooks(scene: LegendAndSettings): Promise<void> {
  await Promise.all(loadersOf(scene).map((load) => load()));
}
