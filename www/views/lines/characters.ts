// The character set. A character's colour goes with its code, so it moves with the byte.

import { COLUMNS, codesOf, FIRST_BLOCK, FIRST_SIGN, SPACE } from "../../api/lines/screen.ts";

export const CELL = 8;
const BACKGROUND = "#15123a";
const PRINT = "#dcd8ff";

/** Eight rows in hex, top bit leftmost; the colour of the set bits, and of the others. */
type Character = [rows: string, ink: string, paper?: string];

/** In the order of `BLOCKS`. Each has a pattern of its own, so colour is never needed. */
const BLOCK_CHARACTERS: Character[] = [
  ["fefe82fe82fefe00", "#6fdbe0"],
  ["fe82bababa82fe00", "#f0dc6a"],
  ["fefeeec6eefefe00", "#c98af0"],
  ["fefaf6eedebefe00", "#7fdc78"],
  ["febedeeef6fafe00", "#f58078"],
  ["fefec6c6c6fefe00", "#7f9cff"],
  ["febafeeefebafe00", "#f5a855"],
  ["fefefefefefefe00", "#c4c4cf"],
];

/** In the order of `SIGNS`: brick, wall, floor, battlement, two stars, moon, water, window, grass, ghost. */
const SCENERY_CHARACTERS: Character[] = [
  ["fbfbfb00dfdfdf00", "#4b4078", "#2c2555"],
  ["7e7e7e3c7e7e7e3c", "#9a94c4", "#4b4078"],
  ["ffff00eeeeee00ff", "#9a94c4", "#4b4078"],
  ["00003c3c3cffff00", "#7a70ad"],
  ["0010107c10100000", "#f4efc4"],
  ["0000000800000000", "#b9b3e6"],
  ["3c1e0f0f0f0f1e3c", "#f4efc4"],
  ["0000669900000000", "#4f86d9"],
  ["183c3c3c003c3c00", "#d9a94f", "#2c2555"],
  ["22aaffffffdd7700", "#4c9a58"],
  ["aa0082008200aa00", "#9a94c4"],
];

/** Where the falling piece would land. */
export const [GHOST = SPACE] = codesOf("o");

/** Five rows of three bits, an octal digit each. */
const LETTERS =
  "25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755 65555 25552 65644 25563 65655 34216 72222 55557 55552 55775 55255 55222 71247";
const DIGITS = "75557 26227 61247 61216 55711 74616 34757 71222 75757 75716";

/** Two pixels to a bit, as wide as the strokes that a television needed. */
function lettering(octal: string): Character {
  const wide = ["00", "06", "18", "1e", "60", "66", "78", "7e"];
  const rows = [0, 1, 1, 2, 3, 3, 4].map((row) => wide[Number(octal[row])]);
  return [`${rows.join("")}00`, PRINT];
}

const from = (first: number, characters: Character[]) =>
  characters.map((character, at): [number, Character] => [first + at, character]);

const CHARACTERS = new Map([
  ...from(SPACE, [["0000000000000000", BACKGROUND]]),
  ...from(0x01, LETTERS.split(" ").map(lettering)),
  // Three bits are too few for M, N and W.
  ...from(0x0d, [
    ["c6eefed6c6c6c600", PRINT],
    ["6676767e6e6e6600", PRINT],
  ]),
  ...from(0x17, [["c6c6c6d6feeec600", PRINT]]),
  ...from(0x24, [["183e583c1a7c1800", PRINT]]),
  ...from(0x30, DIGITS.split(" ").map(lettering)),
  ...from(FIRST_SIGN, SCENERY_CHARACTERS),
  ...from(FIRST_BLOCK, BLOCK_CHARACTERS),
]);

/** A code with no picture shows its own bits, in a frame. */
function characterOf(code: number): Character {
  return (
    CHARACTERS.get(code) ?? [`ff00${code.toString(16).padStart(2, "0").repeat(4)}00ff`, "#ffffff"]
  );
}

/** Draws screen codes, `columns` to a row, over the whole canvas. */
export function draw(canvas: HTMLCanvasElement, codes: ArrayLike<number>, columns = COLUMNS): void {
  const image = new ImageData(canvas.width, canvas.height);
  const pixels = new DataView(image.data.buffer);
  const opaque = (colour: string) => Number.parseInt(`${colour.slice(1)}ff`, 16);
  for (let at = 0; at < codes.length; at++) {
    const [rows, ink, paper = BACKGROUND] = characterOf(codes[at] ?? SPACE);
    const [lit, unlit] = [opaque(ink), opaque(paper)];
    const corner = (Math.floor(at / columns) * image.width + (at % columns)) * CELL;
    for (let y = 0; y < CELL; y++) {
      const bits = Number.parseInt(rows.slice(2 * y, 2 * y + 2), 16);
      for (let x = 0; x < CELL; x++) {
        pixels.setUint32((corner + y * image.width + x) * 4, bits & (0x80 >> x) ? lit : unlit);
      }
    }
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}
