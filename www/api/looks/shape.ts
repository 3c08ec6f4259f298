import type { Scene } from "../scene.ts";
import { drawsLevel } from "./needs.ts";

/** A cell that is thinner than this could not be aimed at. */
const THINNEST = 4;

/** A cell's height over its width: from the scene's `cellSize`, or else from a sheet's tiles. */
export function cellShape({ cellSize, sheet }: Pick<Scene, "cellSize" | "sheet">): number {
  const drawn = drawsLevel(sheet) ? sheet : undefined;
  const { tileWidth = 3, tileHeight = 3, characterWidth = 8, characterHeight = 8 } = drawn ?? {};
  const [width, height] = cellSize ?? [tileWidth * characterWidth, tileHeight * characterHeight];
  return Math.min(Math.max(height / width, 1 / THINNEST), THINNEST);
}
