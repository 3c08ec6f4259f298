// Turns the video chip's view of memory into pixels.

import type { Screen } from "../../generated/basic/basic.js";

const [COLUMNS, ROWS, BORDER] = [22, 23, 8];
export const WIDTH = COLUMNS * 8 + 2 * BORDER;
export const HEIGHT = ROWS * 8 + 2 * BORDER;

/** Black, white, red, cyan, purple, green, blue, yellow, orange, and lighter ones of the last seven. */
const PALETTE = [
  0x000000, 0xffffff, 0xb42a25, 0x6fd8e0, 0xb23fc4, 0x3fae3a, 0x2a23b5, 0xd5d243, 0xc9691c,
  0xf0b684, 0xee9c98, 0xb0f1f5, 0xe9a6f2, 0xa5ea9d, 0x9d97f5, 0xf7f5a3,
];

export function pictureOf(screen: Screen, showsCursor: boolean): ImageData {
  const { codes, colours, shapes, colourRegister, auxiliaryColour, cursor } = screen;
  const image = new ImageData(WIDTH, HEIGHT);
  const pixels = new DataView(image.data.buffer);
  const plot = (at: number, colour: number) =>
    pixels.setUint32(at * 4, ((PALETTE[colour] ?? 0) << 8) | 0xff);
  const [ground, border, isInverted] = [
    colourRegister >> 4,
    colourRegister & 7,
    ~colourRegister & 8,
  ];
  for (let at = 0; at < WIDTH * HEIGHT; at++) plot(at, border);
  for (const [cell, code] of codes.entries()) {
    const isCursor = showsCursor && cell === cursor;
    const colour = colours[cell] ?? 0;
    // A blank cell's colour is white, which would hide the cursor.
    const ink = isCursor && colour === ground ? (ground === 6 ? 1 : 6) : colour & 7;
    const fourColours = colour & 8 ? [ground, border, ink, auxiliaryColour] : undefined;
    const corner =
      (BORDER + Math.floor(cell / COLUMNS) * 8) * WIDTH + BORDER + (cell % COLUMNS) * 8;
    for (let y = 0; y < 8; y++) {
      const bits = (shapes[code * 8 + y] ?? 0) ^ (isCursor ? 255 : 0);
      for (let x = 0; x < 8; x++) {
        const isLit = Boolean(bits & (128 >> x)) !== Boolean(isInverted);
        plot(
          corner + y * WIDTH + x,
          fourColours?.[(bits >> (6 - (x & 6))) & 3] ?? (isLit ? ink : ground),
        );
      }
    }
  }
  return image;
}
