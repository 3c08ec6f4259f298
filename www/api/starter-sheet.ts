// The characters that the Tiles view shows until the scene has its own.

import { hex } from "@scure/base";
import picture from "../../fixtures/sheets/starter.txt?raw";
import { type CharacterSheet, MAX_BYTES } from "./character-sheet.ts";

/** The picture is cut into the sheet's own characters, so it reads well in any shape. */
export function starterCharacters(blank: CharacterSheet): string {
  const { stride, characterWidth, characterHeight, rows, boxHeight, bytesPerCharacter } =
    blank.layout;
  const lines = picture
    .trim()
    .split(/\s+/)
    .slice(0, rows * boxHeight);
  const length = Math.ceil(lines.length / characterHeight) * stride * bytesPerCharacter;
  const bytes = new Uint8Array(Math.min(length, MAX_BYTES));
  lines.forEach((line, y) => {
    for (const { index: x } of line.slice(0, stride * characterWidth).matchAll(/#/g)) {
      const character = Math.floor(y / characterHeight) * stride + Math.floor(x / characterWidth);
      const [offset, mask] = blank.place(character, x % characterWidth, y % characterHeight);
      bytes[offset] = (bytes[offset] ?? 0) | mask;
    }
  });
  return hex.encode(bytes);
}
