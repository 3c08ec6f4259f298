// How a tile looks: its own art or, without any, a picture that follows from its property bits.

import { html, type TemplateResult } from "lit";
import { type Art, artOf, cssColour, hasPicture, pixelsOf, variantsOf } from "../api/art.ts";
import { type LevelAndSettings, PROPERTY_BITS } from "../api/level.ts";
import type { Sheet, Tile } from "../api/scene.ts";
import { isLoaded } from "../engine/engine.ts";

/** 12 × 12 pixels, a row at a time, with the leftmost pixel in the highest bit. */
const PICTURES = {
  empty: [],
  floor: [0, 0, 0x180, 0x180, 0, 0x008, 0, 0, 0x200, 0x020, 0, 0],
  wall: [0xf7f, 0xf7f, 0xf7f, 0, 0x7f7, 0x7f7, 0x7f7, 0, 0xf7f, 0xf7f, 0xf7f, 0],
  hazard: [0, 0x040, 0x040, 0x0c4, 0x4e4, 0x4ec, 0x6fe, 0x7be, 0xf9f, 0xf0f, 0xf0f, 0xfff],
  exit: [0x1f8, 0x3fc, 0x70e, 0x606, 0x606, 0x606, 0x616, 0x616, 0x606, 0x606, 0x606, 0xf0f],
  shut: [0x1f8, 0x3fc, 0x76e, 0x696, 0x696, 0x7fe, 0x696, 0x696, 0x7fe, 0x696, 0x696, 0xfff],
  other: [0, 0, 0x060, 0x0f0, 0x198, 0x30c, 0x30c, 0x198, 0x0f0, 0x060, 0, 0],
};

type Kind = keyof typeof PICTURES;

export interface Look {
  className: string;
  style: string;
  picture: TemplateResult;
  /** For a cell of the map, where the tile has variants. */
  pictureAt?(index: number): TemplateResult;
}

/** Pixels as the digits 0 and 1, row by row. */
function outline(pixels: string, width: number): string {
  const rows = pixels.match(new RegExp(`.{${width}}`, "g")) ?? [];
  const runs = (row: string, y: number) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`);
  return rows.flatMap(runs).join("");
}

export function drawArt(art: Art, variant?: number): TemplateResult {
  const { width, height, ink, ground } = art;
  return html`<svg viewBox="0 0 ${width} ${height}" preserveAspectRatio="none" aria-hidden="true" .style=${`fill:${cssColour(ink)};background:${cssColour(ground)}`}><path d=${outline(pixelsOf(art, variant).join(""), width)}></path></svg>`;
}

/** The variant that stands for a tile. A line's runs east and west. */
export const typicalVariant = ({ line }: Tile): number => (line ? 0b1010 : 0);

function draw(rows: number[]): TemplateResult {
  const pixels = rows.map((bits) => bits.toString(2).padStart(12, "0")).join("");
  return html`<svg viewBox="0 0 12 12" aria-hidden="true"><path d=${outline(pixels, 12)}></path></svg>`;
}

const drawings = new Map<Kind, TemplateResult>();

/** An imported tile 0 of which nothing is known is no more the floor than any other. */
export const isFloor = ({ name }: Tile, id: number) => id === 0 && name !== "tile 0";

/** The golden angle keeps neighbouring IDs apart. It would make tile 0 a hazard's orange. */
export const hueOf = (id: number) => (id === 0 ? 290 : (id * 137.5 + 60) % 360);

function kindOf(tile: Tile, id: number, closedExit: boolean): Kind {
  const { property } = tile;
  const { blocking, hazard, exit } = PROPERTY_BITS;
  if (property & exit) return closedExit || property & blocking ? "shut" : "exit";
  if (property & hazard) return "hazard";
  if (property & blocking) return "wall";
  if (tile.empty) return "empty";
  return isFloor(tile, id) ? "floor" : "other";
}

const known = new WeakMap<Tile[], { sheet?: Sheet; art: Art[] }>();

/** It needs the engine's part `sheet`. */
export function levelArt({ level: { legend }, settings: { sheet } }: LevelAndSettings): Art[] {
  const last = known.get(legend);
  const art = last && last.sheet === sheet ? last.art : artOf(legend, sheet);
  known.set(legend, { sheet, art });
  return art;
}

/** The ground of a number, which must stay readable on any colour. */
const tinted = (colour: string, strength = 0.8) =>
  `--ink:${colour};--ground:color-mix(in srgb,${colour} ${Math.round(8 + 24 * strength)}%,var(--surface));color:var(--text);`;

function litShare(art: Art): number {
  const pixels = pixelsOf(art);
  return pixels.reduce((sum, lit) => sum + lit) / pixels.length;
}

/** A look for each legal ID. */
export function looks(state: LevelAndSettings): Look[] {
  const { level, settings } = state;
  let variants: Uint8Array | undefined;
  return level.legend.map((tile, id) => {
    const art = hasPicture(tile, settings.sheet) && isLoaded("sheet") && levelArt(state)[id];
    if (art) {
      return {
        className: "tile",
        style: tinted(cssColour(art.ink), litShare(art)),
        get picture() {
          return drawArt(art, typicalVariant(tile));
        },
        pictureAt(index) {
          variants ??= variantsOf(level);
          return drawArt(art, variants[index]);
        },
      };
    }
    const kind = kindOf(tile, id, settings.closedExit ?? false);
    const picture = drawings.get(kind) ?? draw(PICTURES[kind]);
    drawings.set(kind, picture);
    const hue = kind === "other" ? `--hue:${hueOf(id)};` : "";
    return {
      className: `tile ${kind === "empty" ? "floor" : kind}`,
      style: tile.colour ? tinted(tile.colour) : hue,
      picture,
    };
  });
}

export function swatch(look: Look | undefined): TemplateResult {
  return html`<span class="swatch ${look?.className}" .style=${look?.style ?? ""}>${look?.picture}</span>`;
}
