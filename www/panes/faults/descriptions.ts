// Each fault as a programmer meets it: what they see, and why.

import type { Fault } from "../../api/scene.ts";

export const DESCRIPTIONS: Record<Fault, { symptom: string; cause: string }> = {
  "wrong-stride": {
    symptom: "The top row is right, and each row below it slides further sideways.",
    cause:
      "The step from one row to the next is not the width, and the error adds up once per row.",
  },
  "unguarded-write": {
    symptom: "A write outside the map reports failure, yet some other cell changes.",
    cause:
      "tile_set stores without asking whether the cell was found, through the address that the last good lookup left behind.",
  },
  "swapped-axes": {
    symptom: "The map looks mirrored along its diagonal, and a wide one reads past its end.",
    cause: "The offset is column × width + row. Only cells on the diagonal come out right.",
  },
  "index-wrap": {
    symptom:
      "Small maps work. In a bigger one, the top of the map comes round again from cell 256.",
    cause: "The offset is kept in one byte, which cannot count past 255.",
  },
  "lost-carry": {
    symptom:
      "The map is right up to some cell and rubbish after it. Moving the map moves the break.",
    cause:
      "Only the low byte of the address is added to, so the address wraps within its 256-byte page.",
  },
  "unchecked-column": {
    symptom: "Walk off the right edge, and you meet the left edge of the next row.",
    cause: "The column is never compared with the width, and memory has no edges between rows.",
  },
  "off-by-one": {
    symptom:
      "One extra column and one extra row seem to exist, and writing to them damages other bytes.",
    cause:
      "Columns run from 0 to width − 1, but the test refuses only those above the width. Rows likewise.",
  },
  "pixels-as-cells": {
    symptom:
      "Collisions happen in the wrong place, and most of the screen counts as outside the map.",
    cause: "The world position is used as column and row without dividing it by 8.",
  },
  "zero-as-failure": {
    symptom: "Every floor cell is reported as outside the map.",
    cause:
      "A tile of 0 is taken to mean “no tile”. Only the valid byte can tell success from failure.",
  },
};
