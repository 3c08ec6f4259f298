// What the World view says: whole sentences for the panes, and short lines for the screen.

import type { Level } from "../../api/level.ts";
import { grouped } from "../../api/sentences/words.ts";
import type { Axis, Camera, Cell } from "../../api/world-camera.ts";
import type { Shown } from "../../state/shown-world.ts";
import { holds } from "../../ui/block.ts";

export interface Words {
  sentence: string;
  /** For the action line, which may have only 20 characters. */
  brief: string;
}

export const placeName = ({ column, row }: Cell): string => `column ${column}, row ${row}`;

export function nameAt({ column, row }: Cell, { legend, cells, width }: Level): string {
  const id = cells[row * width + column];
  return legend[id ?? -1]?.name || `tile ${id}`;
}

/** A cell's tile, and the last region that it is in. */
export function whatIsAt(cell: Cell, { level, scene }: Shown): string {
  const region = scene.regions?.findLast((box) => holds(box, [cell.column, cell.row]));
  return nameAt(cell, level) + (region ? ` (${region.tag})` : "");
}

export function stripWords(
  { across, down, cellsLoaded }: Camera,
  [columns, rows]: number[],
): string {
  if (across.limit === 0 && down.limit === 0)
    return "The whole map is in view, so it does not scroll.";
  if (cellsLoaded === 0) return "When a fine offset wraps past 7, one strip of cells is loaded.";
  // The buffer has a spare column and row, and nothing for the two lines of text.
  const all = ((columns ?? 0) + 1) * ((rows ?? 0) - 1);
  if (cellsLoaded === all) return `That jump loaded all ${grouped(all)} cells.`;
  const strip = ({ firstLoaded: first, loaded }: Axis, noun: string) =>
    loaded > 1 ? `${noun}s ${first}–${first + loaded - 1}` : loaded ? `${noun} ${first}` : "";
  const strips = [strip(across, "column"), strip(down, "row")].filter(Boolean).join(" and ");
  return `Loaded ${strips}: only ${grouped(cellsLoaded)} of ${grouped(all)} cells.`;
}

/** Fills a line of the screen. The right part is left out if both do not fit. */
export function line(columns: number, left: string, right = ""): string {
  // The font has no accents.
  const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase();
  const [start, end] = [plain(left), plain(right)];
  const margin = columns > 20 ? " " : "";
  const gap = columns - start.length - end.length - 2 * margin.length;
  return margin + start + (gap > 0 ? " ".repeat(gap) + end : "");
}
