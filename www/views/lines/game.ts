// The rules of a small falling-block game. Its only map is the screen, and it never clears a line itself.

import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { COLUMNS, codesOf, FIRST_BLOCK, offsetOf, SPACE, WELL } from "../../api/lines/screen.ts";
import { GHOST } from "./characters.ts";

type Cell = [column: number, row: number];

/** In the order of `BLOCKS`. Each turns within a square as wide as its rows. */
const SHAPES = [
  ["....", "####"],
  ["##", "##"],
  [".#.", "###"],
  [".##", "##."],
  ["##.", ".##"],
  ["#..", "###"],
  ["..#", "###"],
];

/** The scenery's places for the next piece and the count of lines. */
const NEXT_AT = 9 * COLUMNS + 26;
const COUNT_AT = 15 * COLUMNS + 26;

/** How far a turning piece may be pushed sideways, in the order tried. */
const NUDGES = [0, -1, 1, -2, 2];

interface Piece {
  code: number;
  size: number;
  cells: Cell[];
  column: number;
  row: number;
}

export class Game {
  /** Screen memory, without the falling piece. */
  screen: Uint8Array;
  lines = 0;
  #piece?: Piece;
  #next: Piece;
  #bag: number[] = [];
  readonly #random;

  constructor(screen: Uint8Array, seed: number) {
    this.screen = screen.slice();
    this.#random = xoroshiro128plus(seed);
    this.#next = this.#deal();
  }

  /** Brings in the next piece. False if there is no room for it. */
  spawn(): boolean {
    if (!this.#become(this.#next)) return false;
    this.#next = this.#deal();
    return true;
  }

  /** False if the way is blocked. */
  move(across: number, down: number): boolean {
    const piece = this.#piece;
    return (
      !!piece && this.#become({ ...piece, column: piece.column + across, row: piece.row + down })
    );
  }

  turn(): boolean {
    const piece = this.#piece;
    if (!piece) return false;
    const cells = piece.cells.map(([column, row]): Cell => [piece.size - 1 - row, column]);
    return NUDGES.some((by) => this.#become({ ...piece, cells, column: piece.column + by }));
  }

  /** Drops the piece as far as it goes, and leaves it in the screen. */
  land(): void {
    if (this.#piece) stamp(this.screen, this.#dropped(this.#piece));
    this.#piece = undefined;
  }

  /** A screen with the falling piece, the next one and the count drawn in. */
  picture(screen = this.screen): Uint8Array {
    const picture = screen.slice();
    if (this.#piece) {
      stamp(picture, { ...this.#dropped(this.#piece), code: GHOST });
      stamp(picture, this.#piece);
    }
    const { cells, code } = this.#next;
    for (const [column, row] of cells) picture[NEXT_AT + row * COLUMNS + column] = code;
    picture.set(codesOf(`${this.lines % 1000}`.padStart(3, "0")), COUNT_AT);
    return picture;
  }

  /** Every shape comes once before any comes again. */
  #deal(): Piece {
    if (this.#bag.length === 0) this.#bag = [...SHAPES.keys()];
    const [kind = 0] = this.#bag.splice(uniformInt(this.#random, 0, this.#bag.length - 1), 1);
    const shape = SHAPES[kind] ?? [];
    const cells = shape.flatMap((text, row) =>
      [...text].flatMap((sign, column): Cell[] => (sign === "#" ? [[column, row]] : [])),
    );
    const size = shape[0]?.length ?? 0;
    return { code: FIRST_BLOCK + kind, size, cells, column: (WELL.width - size) >> 1, row: 0 };
  }

  #become(piece: Piece): boolean {
    const fits = this.#fits(piece);
    if (fits) this.#piece = piece;
    return fits;
  }

  #fits(piece: Piece): boolean {
    return cellsOf(piece).every(
      ([column, row]) =>
        column >= 0 &&
        column < WELL.width &&
        row < WELL.height &&
        this.screen[offsetOf(column, row)] === SPACE,
    );
  }

  #dropped(piece: Piece): Piece {
    const lower = { ...piece, row: piece.row + 1 };
    return this.#fits(lower) ? this.#dropped(lower) : piece;
  }
}

function cellsOf({ cells, column, row }: Piece): Cell[] {
  return cells.map(([across, down]) => [column + across, row + down]);
}

function stamp(screen: Uint8Array, piece: Piece): void {
  for (const cell of cellsOf(piece)) screen[offsetOf(...cell)] = piece.code;
}
