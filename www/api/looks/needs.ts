// What a legend needs loaded, beyond the plain pictures, before it can be drawn.

import { loadArt } from "../../engine/libraries.ts";
import { type Loader, once } from "../../engine/module.ts";
import type { LevelAndSettings } from "../level.ts";
import type { Sheet, Tile } from "../scene.ts";

/** All that decides how tiles look, apart from their variants. */
export interface LegendAndSettings extends Pick<LevelAndSettings, "settings"> {
  level: { legend: Tile[] };
}

// The names in fixtures/tiles/common.txt and games.txt. A test holds each list to its file.
const COMMON =
  /^\s*(stone|sky|air|cloud|sun|bricks?|window|(left |right )?roof|tree(top)?|trunk|flower|grass|lava)\s*$/i;
const GAMES =
  /^\s*(fire|gem|earth|dirt|water|coin|spikes|crate|ladder|magma|bush|mushroom|fence|sign|plank|rock|sand|snow|ice|metal|pillar|torch|cactus|pine|lawn|path|hedge|pond|boulder|flagstones?|pit|bridge|blossom|key|star|heart)\s*$/i;

export const loadRichLooks = once(() => import("./rich.ts"));
export const loadGameSet = once(() => import("./game-set.ts"));
export const loadColours = once(() => import("./colours.ts"));
export const loadGlyphs = once(
  async () => (await Promise.all([import("./glyphs.ts"), loadArt()]))[0],
);

/** Whether a sheet's tiles take the place of the legend's glyphs. */
export const drawsLevel = (sheet?: Sheet): boolean =>
  Boolean(sheet?.characters && !sheet.keepGlyphs);

/** Whether a tile is drawn in one colour, from glyphs or from a sheet's characters. */
export const hasGlyphs = (tile: Tile, sheet?: Sheet): boolean =>
  !tile.picture &&
  (Boolean(tile.glyphs || tile.line || tile.dither || tile.inverted) || drawsLevel(sheet));

export function loadersOf({ level, settings }: LegendAndSettings): Loader<unknown>[] {
  const needs = level.legend.flatMap((tile): Loader<unknown>[] => {
    if (hasGlyphs(tile, settings.sheet)) return [loadRichLooks, loadGlyphs];
    if (tile.picture) return [loadRichLooks, loadColours];
    if (tile.coin || GAMES.test(tile.name)) return [loadRichLooks, loadColours, loadGameSet];
    return COMMON.test(tile.name) ? [loadRichLooks] : [];
  });
  return settings.play?.movement === "platform" ? [loadRichLooks, ...needs] : needs;
}

export const hasLooks = (scene: LegendAndSettings): boolean =>
  loadersOf(scene).every(({ loaded }) => loaded);

/** Loads what this legend needs before `looks` can draw it, and nothing else. */
export async function prepareLooks(scene: LegendAndSettings): Promise<void> {
  await Promise.all(loadersOf(scene).map((load) => load()));
}
