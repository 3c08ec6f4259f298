// The C64's screen memory: where the well is, what lies around it, and a well as text.

import { TilescopeError } from "../error.ts";

export const SCREEN_AT = 0x0400;
export const COLUMNS = 40;
export const ROWS = 25;
export const WELL = { column: 12, width: 10, height: 20 };
export const SPACE = 0x20;

/** The blocks' letters in a well's text, in the order of their codes. */
export const BLOCKS = "IOTSZJL#";
export const FIRST_BLOCK = 0xe0;
/** The scenery's signs in `SCENERY`, in the order of their codes. */
export const SIGNS = "#|=^*.)~w'o";
export const FIRST_SIGN = 0x60;

/** Rows 4 and 5 hold thirty bytes with no space, which a stride of 10 takes for three lines. */
const SCENERY = [
  " .   *   . |          |  .     *     ) .",
  " TILESCOPE |          | LINE CLEARING   ",
  "*    .     |          |   .  ON THE C64 ",
  "  .     *  |          |*     .       *  ",
  "     .     |          |^^^^^^^^^^^^^^^^^",
  "^^^^^^^^^^^|          |#################",
  "###########|          |##      ####w##w#",
  "##w##w##w##|          |## NEXT #########",
  "###########|          |##      #########",
  "#        ##|          |##      ####w##w#",
  "# SCREEN ##|          |##      #########",
  "# $0400  ##|          |##      #########",
  "#        ##|          |#################",
  "# 40 A   ##|          |##       ###w##w#",
  "# ROW    ##|          |## LINES ########",
  "#        ##|          |## 000   ########",
  "###########|          |##       ########",
  "##w##w##w##|          |############w##w#",
  "###########|          |#################",
  "###########|          |#################",
  "'''''''''''============'''''''''''''''''",
  "~~~~~~~~~~~############~~~~~~~~~~~~~~~~~",
  "~ ~~~ ~~ ~~############~~ ~~~ ~~~~ ~~ ~~",
  " ~  ~   ~  ~ ~  ~  ~ ~  ~   ~  ~    ~   ",
  "   ~      ~    ~      ~      ~     ~    ",
];

export const STANDARD_WELL = [
  "S.........",
  "SS......OO",
  "JS..T...OO",
  "JJJTTT.ZZL",
  "OOSSLLLIZZ",
  "OOJSSLTIJJ",
  "ZZJJJ.TIJL",
  "IZZOOTTIJL",
  "ILLOOSSTLL",
  "I.LJSSTTT.",
  "IZLJJJ.OOS",
];

export const offsetOf = (column: number, row: number) => row * COLUMNS + WELL.column + column;

export function isInWell(offset: number): boolean {
  const column = (offset % COLUMNS) - WELL.column;
  return column >= 0 && column < WELL.width && offset < WELL.height * COLUMNS;
}

/** In screen codes, the letters count from 1, and digits are as in ASCII. */
export function codesOf(text: string): number[] {
  return [...text].map((sign) =>
    SIGNS.includes(sign) ? FIRST_SIGN + SIGNS.indexOf(sign) : sign.charCodeAt(0) & 0x3f,
  );
}

/** The 1,000 bytes of a screen whose well ends with these rows. */
export function screenOf(well: string[] = STANDARD_WELL): Uint8Array {
  const screen = Uint8Array.from(SCENERY.flatMap(codesOf));
  for (const [index, text] of well.entries()) {
    const refuse = (cause: string) => new TilescopeError(`lines: well: row ${index + 1} ${cause}`);
    const cells = [...text];
    if (cells.length !== WELL.width) {
      throw refuse(`must have ${WELL.width} cells, not ${cells.length}`);
    }
    const codes = cells.map((cell) => {
      if (". ".includes(cell)) return SPACE;
      const block = [...BLOCKS].indexOf(cell.toUpperCase());
      if (block < 0) throw refuse(`has “${cell}”: a cell is a full stop or one of ${BLOCKS}`);
      return FIRST_BLOCK + block;
    });
    screen.set(codes, offsetOf(0, WELL.height - well.length + index));
  }
  return screen;
}

/** Without the empty rows at the top. Any character that is no block counts as `#`. */
export function wellOf(screen: Uint8Array): string[] {
  const letter = (code: number) => (code === SPACE ? "." : (BLOCKS[code - FIRST_BLOCK] ?? "#"));
  const rows = Array.from({ length: WELL.height }, (_, row) =>
    Array.from(screen.subarray(offsetOf(0, row), offsetOf(WELL.width, row)), letter).join(""),
  );
  // An empty well keeps one row, because a scene with none has the standard well.
  return rows.slice(rows.findIndex((row) => /[^.]/.test(row)));
}

/** The offsets at which two screens differ. */
export function differences(one: Uint8Array, other: Uint8Array): number[] {
  return [...one.keys()].filter((offset) => one[offset] !== other[offset]);
}

/** The bytes outside the well that have changed. */
export function damage(before: Uint8Array, now: Uint8Array): number[] {
  return differences(before, now).filter((offset) => !isInWell(offset));
}
