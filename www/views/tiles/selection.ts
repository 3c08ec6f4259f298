// One choice joins all panes: a tile, a character or a pixel, and what follows from it.

import type { CharacterSheet } from "../../api/character-sheet.ts";
import type { Point } from "./board.ts";

export type Choice = { tile: number } | { character: number; inside?: Point } | { pixel: Point };

export interface Selection {
  /** Missing outside the sheet, and for a character that no tile has. */
  tile?: number;
  character?: number;
  pixel?: Point;
  /** The pixel's place in its character. */
  inside: Point;
}

export function select({ arithmetic, shape, layout }: CharacterSheet, choice: Choice): Selection {
  const { left, top, characterWidth, characterHeight, tileCount } = layout;
  const atPixel = (pixel: Point): Selection => {
    const { tile, character, across, down } = arithmetic.pixelSteps(shape, ...pixel);
    return { tile, character, pixel, inside: [across % characterWidth, down % characterHeight] };
  };
  if ("pixel" in choice) return atPixel(choice.pixel);
  if ("tile" in choice) {
    const { x = left, y = top } =
      arithmetic.tileSteps(shape, Math.min(choice.tile, tileCount - 1)) ?? {};
    return atPixel([x, y]);
  }
  const { character, inside: [x, y] = [0, 0] } = choice;
  const steps = arithmetic.characterSteps(shape, character);
  if (!steps) return { character, inside: [x % characterWidth, y % characterHeight] };
  return atPixel([
    left + steps.sheetColumn * characterWidth,
    top + steps.sheetRow * characterHeight,
  ]);
}
