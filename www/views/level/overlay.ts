// What is drawn over the tiles: the grid, the places, the selection and the cursor. Each mark is light
// with a dark edge, which shows on any tile in either theme.

import { type Box, type Cell, holds } from "../../ui/block.ts";
import type { Camera } from "../../ui/camera.ts";
import type { Draft } from "./tools.ts";

const [LIGHT, DARK, ACCENT, PLACE] = ["#fff", "#101218", "#86a9ff", "#ffe27a"];

export interface Marks {
  draft: Draft;
  /** What the tool would act on. */
  target?: Box;
  cursor: Cell;
  showsGrid: boolean;
}

/** `unit` is a CSS pixel, in the canvas's pixels. */
export function drawOverlay(
  context: CanvasRenderingContext2D,
  camera: Camera,
  { draft, target, cursor, showsGrid }: Marks,
  unit: number,
): void {
  const { size, tall, visible } = camera;
  const place = ({ column, row, width, height }: Box) =>
    [camera.x + column * size, camera.y + row * tall, width * size, height * tall] as const;
  const stroke = (colour: string, width: number, dashes: number[] = []) => {
    context.strokeStyle = colour;
    context.lineWidth = width * unit;
    context.setLineDash(dashes.map((length) => length * unit));
    context.stroke();
  };
  const outline = (boxes: (Box | undefined)[], colour: string, dashes?: number[]) => {
    context.beginPath();
    for (const box of boxes) if (box) context.rect(...place(box));
    stroke(DARK, 4);
    stroke(colour, 2, dashes);
  };

  if (showsGrid && size >= 12 * unit) {
    const [x, y, width, height] = place(visible);
    context.fillStyle = "#80808030";
    for (let at = 0; at < width; at += size) context.fillRect(x + at, y, 1, height);
    for (let at = 0; at < height; at += tall) context.fillRect(x, y + at, width, 1);
  }

  outline(draft.regions, PLACE, [2, 2]);
  context.font = `600 ${11 * unit}px system-ui, sans-serif`;
  for (const region of draft.regions) {
    const [x, y, width] = place(region);
    if (width < 24 * unit) continue;
    const length = Math.min(context.measureText(region.tag).width, Math.max(width, 90 * unit));
    // Above the region, where it hides none of its cells.
    const top = y >= 15 * unit ? y - 15 * unit : y;
    context.fillStyle = PLACE;
    context.fillRect(x - unit, top, length + 8 * unit, 15 * unit);
    context.fillStyle = DARK;
    context.fillText(region.tag, x + 3 * unit, top + 11 * unit, length);
  }

  const radius = Math.max(Math.min(size, tall) * 0.36, 4 * unit);
  draft.spawns.forEach(([column, row], index) => {
    if (!holds(visible, [column, row])) return;
    const [x, y] = [camera.x + (column + 0.5) * size, camera.y + (row + 0.5) * tall];
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    stroke(DARK, 3);
    context.fillStyle = PLACE;
    context.fill();
    if (radius < 5.5 * unit) return;
    context.fillStyle = DARK;
    context.font = `700 ${radius * 1.4}px system-ui, sans-serif`;
    context.textAlign = "center";
    context.fillText(`${index + 1}`, x, y + radius / 2, radius * 1.6);
    context.textAlign = "start";
  });

  if (draft.selection) {
    context.fillStyle = `${ACCENT}30`;
    context.fillRect(...place(draft.selection));
  }
  outline([draft.selection], LIGHT, [5, 4]);
  outline([target], LIGHT);
  outline([{ column: cursor[0], row: cursor[1], width: 1, height: 1 }], ACCENT);
}
