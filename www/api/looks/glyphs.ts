// The pictures of tiles in one colour: glyphs, lines and a sheet's characters. Await `loadArt` first.

import { type Art, artOf, pixelsOf, variantsOf } from "../art.ts";
import type { LevelAndSettings } from "../level.ts";
import type { Sheet, Tile } from "../scene.ts";
import { cssColour, type Layer, outline, type Picture } from "./picture.ts";

/** The variant that stands for a tile. A line's runs east and west. */
const typicalVariant = (tile?: Tile): number => (tile?.line ? 0b1010 : 0);

let pictures = 0;

export function pictureOfArt(art: Art, variant?: number): Picture {
  const { width, height, ink, ground } = art;
  const rows =
    pixelsOf(art, variant)
      .join("")
      .match(new RegExp(`.{${width}}`, "g")) ?? [];
  const layers: Layer[] = [[cssColour(ink), outline(rows, "1")]];
  return { key: `art ${pictures++}`, width, height, ground: cssColour(ground), layers };
}

const known = new WeakMap<Tile[], { sheet?: Sheet; art: Art[] }>();

export function levelArt({ level: { legend }, settings: { sheet } }: LevelAndSettings): Art[] {
  const last = known.get(legend);
  const art = last && last.sheet === sheet ? last.art : artOf(legend, sheet);
  known.set(legend, { sheet, art });
  return art;
}

const BAND = 32;
const drawn = new WeakMap<Art, Picture[]>();

export function glyphLooks(
  scene: LevelAndSettings,
): (id: number, cell?: number, variant?: number) => Picture {
  const { level } = scene;
  const { legend, width } = level;
  /** In bands of rows, since a big level has only a few in view. */
  const variants: Uint8Array[] = [];
  const variantAt = (cell: number) => {
    const band = Math.floor(cell / width / BAND);
    variants[band] ??= variantsOf(level, band * BAND, Math.min((band + 1) * BAND, level.height));
    return variants[band][cell % (width * BAND)] ?? 0;
  };
  return (id, cell, chosen) => {
    const art = levelArt(scene)[id] as Art;
    const isOwn = cell !== undefined && level.cells[cell] === id;
    const variant = chosen ?? (isOwn ? variantAt(cell) : typicalVariant(legend[id]));
    const all = drawn.get(art) ?? [];
    drawn.set(art, all);
    all[variant] ??= pictureOfArt(art, variant);
    return all[variant];
  };
}
