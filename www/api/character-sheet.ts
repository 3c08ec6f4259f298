// A scene's sheet, ready to draw and to draw on. The arithmetic is the engine's.

import { hex } from "@scure/base";
import type { Sheet } from "./scene.ts";
import type { SheetArithmetic, SheetLayout } from "./sheet.ts";

/** As in an exported picture, where unlit pixels have a fifth of the colour. */
export const AMBER = "#ffb000";

/** The most that a scene holds. */
export const MAX_BYTES = 128 * 1024;

export class CharacterSheet {
  readonly layout: SheetLayout;
  readonly bytes: Uint8Array;
  /** Without the characters, which the arithmetic does not need and would parse on each call. */
  readonly shape: Sheet;

  constructor(
    readonly arithmetic: SheetArithmetic,
    { characters = "", ...shape }: Sheet,
  ) {
    this.shape = shape;
    this.layout = arithmetic.sheetLayout(shape);
    this.bytes = hex.decode(characters);
  }

  /** How many characters the set has bytes for. */
  get characterCount(): number {
    return Math.ceil(this.bytes.length / this.layout.bytesPerCharacter);
  }

  /** How many the set has or its tiles call for, whichever is more. */
  get extent(): number {
    const { tileCount, tileWidth, tileHeight } = this.layout;
    const highest = this.shape.definitions?.flat().reduce((one, other) => Math.max(one, other));
    const wanted = highest === undefined ? tileCount * tileWidth * tileHeight : highest + 1;
    return Math.max(wanted, this.characterCount);
  }

  /** The first character with no lit pixel, which may be the one past the set's end. */
  get firstBlank(): number {
    const size = this.layout.bytesPerCharacter;
    let character = 0;
    while (this.bytes.subarray(character * size, (character + 1) * size).some(Boolean)) character++;
    return character;
  }

  /** The characters that a tile is drawn from: none if there is no such tile. */
  charactersOf(tile: number): number[] {
    const { definitions } = this.shape;
    return (
      (definitions ? definitions[tile] : this.arithmetic.tileSteps(this.shape, tile)?.characters) ??
      []
    );
  }

  /** The byte that holds a pixel of a character, and its bit. */
  place(character: number, x: number, y: number): [offset: number, mask: number] {
    const { bytesPerCharacter, characterHeight } = this.layout;
    const row = (y * bytesPerCharacter) / characterHeight;
    return [character * bytesPerCharacter + row + (x >> 3), 0x80 >> (x & 7)];
  }

  isLit(character: number, x: number, y: number): boolean {
    const [offset, mask] = this.place(character, x, y);
    return ((this.bytes[offset] ?? 0) & mask) !== 0;
  }

  /** Characters in rows of `across`, one canvas pixel to each of theirs. */
  draw(characters: number[], across: number, colour = AMBER): OffscreenCanvas {
    const { characterWidth: width, characterHeight: height } = this.layout;
    const image = new ImageData(
      across * width,
      Math.max(1, Math.ceil(characters.length / across)) * height,
    );
    const ink = [...hex.decode(colour.slice(1)), 255];
    const ground = ink.map((part, at) => (at < 3 ? Math.floor(part / 5) : part));
    const [lit = 0, unlit = 0] = new Uint32Array(Uint8Array.from([...ink, ...ground]).buffer);
    const pixels = new Uint32Array(image.data.buffer);
    characters.forEach((character, at) => {
      const corner = Math.floor(at / across) * height * image.width + (at % across) * width;
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++)
          pixels[corner + y * image.width + x] = this.isLit(character, x, y) ? lit : unlit;
      }
    });
    const canvas = new OffscreenCanvas(image.width, image.height);
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return canvas;
  }
}
