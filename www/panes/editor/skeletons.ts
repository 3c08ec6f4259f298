// A tile_get for each CPU that does nothing yet, with what it needs to know in comments.

import type { Cpu } from "../../api/scene.ts";
import { contextFields } from "../timeline/context.ts";

interface Body {
  /** `scratch` is the first free field. */
  rules(scratch: string): string;
  /** Clears some fields. */
  clear(fields: string[]): string[];
  end: string;
}

const BODIES: Record<Cpu, Body> = {
  6809: {
    rules: () => "Keep Y, U and DP.",
    clear: (fields) => fields.map((field) => `clr     ${field}`),
    end: "rts",
  },
  6502: {
    rules: (scratch) => `TM is in the zero page, so (${scratch}),y can reach a cell.`,
    clear: (fields) => ["lda     #0", ...fields.map((field) => `sta     ${field}`)],
    end: "rts",
  },
  z80: {
    rules: () => "Change only AF, BC, DE and HL.",
    clear: (fields) => ["xor     a", ...fields.map((field) => `ld      (${field}),a`)],
    end: "ret",
  },
  sm83: {
    rules: () => "Change only AF, BC, DE and HL.",
    clear: (fields) => ["xor     a", ...fields.map((field) => `ld      [${field}],a`)],
    end: "ret",
  },
  68000: {
    rules: () => "Change only D0-D2, A1 and the flags.",
    clear: (fields) => fields.map((field) => `clr.b   ${field}`),
    end: "rts",
  },
};

export function skeleton(cpu: Cpu, isWide = false, hasLayout = false): string {
  const { rules, clear, end } = BODIES[cpu];
  const fields = contextFields(cpu, isWide);
  const place = (offset: number) => (cpu === "68000" ? `${offset}(a0)` : `TM+${offset}`);
  const { map, width, height, column, row, tile, valid, scratch } = fields;
  const [mapAt, widthAt, heightAt] = [map, width, height].map(([offset]) => place(offset));
  const [tileAt, validAt, scratchAt] = [place(tile[0]), place(valid[0]), place(scratch[0])];
  const free = `${scratchAt} to ${place(scratch[0] + scratch[1] - 1)}`;
  const steps = [
    isWide
      ? "; Deal with a column or row that is outside the map."
      : "; Return now if column >= width or row >= height.",
    hasLayout
      ? "; Read the cell where the level's layout puts it."
      : "; Read the byte at map + row * width + column.",
    "; Store it as the tile, and set valid to 1.",
  ];
  const body = [...clear([tileAt, validAt]), ...steps, end].map((line) => `        ${line}\n`);
  return `; In:   ${mapAt} map address (${cpu === "68000" ? "long" : "word"}), ${widthAt} width, ${heightAt} height,
;       ${place(column[0])} column, ${place(row[0])} row${isWide ? " (words; column and row are signed)" : ""}
; Out:  ${tileAt} tile, ${validAt} valid (1 or 0). ${free} are free.
; ${rules(scratchAt)}
tile_get:
${body.join("")}`;
}
