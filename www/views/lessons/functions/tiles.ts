// The arithmetic of the scene's sheet, or of one like it with another number of columns.

import { type Kit, within } from "./kit.ts";

export const tilesKit: Kit = (engine, { sheet }) => {
  const shape = (columns?: number) =>
    columns === undefined ? sheet : { ...sheet, columns: within(1, 255, columns) };
  const number = (value?: number) => within(0, 0xffff, value);
  return {
    first_character: (tile, columns) =>
      engine.tileSteps(shape(columns), number(tile))?.characters[0] ?? -1,
    tile_of: (character, columns) =>
      engine.characterSteps(shape(columns), number(character))?.tile ?? -1,
    tile_under: (x, y, columns) =>
      engine.pixelSteps(shape(columns), number(x), number(y)).tile ?? -1,
  };
};
