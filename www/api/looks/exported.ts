// The writer of PNGs knows glyphs, sheets and a tile's own picture. This gives it all the rest.

import type { Documents } from "../../engine/documents.ts";
import { takenApart } from "../level.ts";
import type { Scene } from "../scene.ts";
import { looks } from "./index.ts";
import { hasGlyphs, prepareLooks } from "./needs.ts";
import { type Picture, SIDE } from "./picture.ts";
import { bitmapOf, coloursOf, resampled, tilePictureOf } from "./pixels.ts";

/** As in crates/formats/src/picture.rs. */
const MAX_PIXELS = 64_000_000;

/** The scene, with each tile that has no glyphs given the picture that the page shows, ground and all. */
export async function withPictures(
  documents: Documents,
  scene: Scene,
  { art, scale = 1 }: { art?: "legend" | "sheet"; scale?: number },
): Promise<Scene> {
  if (art === "sheet") return scene;
  const parts = takenApart(documents, art === "legend" ? { ...scene, sheet: undefined } : scene);
  await prepareLooks(parts);
  const [{ legend, cells }, pictures] = [parts.level, looks(parts)];
  const isHuge = cells.length * (SIDE * scale) ** 2 > MAX_PIXELS;
  const drawn = legend.map((tile, id) => {
    if (hasGlyphs(tile, parts.settings.sheet)) return tile;
    const look = pictures(id) as Picture;
    const whole = bitmapOf(look);
    // The largest picture sets the size of a cell, which one that is unused or bare must not.
    const isCoarse = !cells.includes(id) || (!tile.picture && (isHuge || look.layers.length === 0));
    const bitmap = isCoarse ? resampled(whole, SIDE / 2, SIDE / 2) : whole;
    return { ...tile, picture: tilePictureOf(bitmap.width, coloursOf(bitmap)) };
  });
  return { ...scene, legend: drawn };
}
