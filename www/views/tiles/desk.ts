// What the panes of the Tiles view work on, and the edits that they share.

import { hex } from "@scure/base";
import { hasGlyphs } from "../../api/art.ts";
import { type CharacterSheet, MAX_BYTES } from "../../api/character-sheet.ts";
import type { Sheet } from "../../api/scene.ts";
import type { Store } from "../../state/store.ts";
import type { Point } from "./board.ts";
import type { Choice, Selection } from "./selection.ts";

/** What a C64, PET or VIC-20 set holds, and what a byte can number. */
export const SET_SIZE = 256;

/** The engine takes a pixel's coordinates as 16 bits. */
export const LAST_PIXEL = 65_535;

export interface Desk {
  store: Store;
  /** As it is laid out, and as the scene's formula reads it. They differ only with `published64`. */
  sheet: CharacterSheet;
  asRead: CharacterSheet;
  /** The scene's sheet, with the starter's characters if it has none. */
  settings: Sheet;
  selection: Selection;
  /** The last selection that was not outside the sheet, which is what is drawn on and painted with. */
  held: Selection & { character: number };
  /** The pixel under a mouse. */
  hovered?: Point;
  /** While a character is being taken from the set for the held entry: the set's cursor. */
  picking?: number;
  pick(character?: number): void;
  choose(choice: Choice): void;
  hover(pixel?: Point): void;
}

export type PixelChange = [character: number, x: number, y: number, isLit: boolean];

/** What an edit of the characters needs of the desk. */
type Drawing = Pick<Desk, "store" | "sheet">;

export function setPixels(desk: Drawing, changes: PixelChange[], merge = false): void {
  const { store, sheet } = desk;
  const last = changes.reduce((highest, [character]) => Math.max(highest, character), 0);
  const length = Math.max(sheet.bytes.length, (last + 1) * sheet.layout.bytesPerCharacter);
  if (length > MAX_BYTES) {
    store.notify(
      `Character ${last} cannot be drawn on: a character set is limited to 128 kB.`,
      true,
    );
    return;
  }
  const bytes = new Uint8Array(length);
  bytes.set(sheet.bytes);
  for (const [character, x, y, isLit] of changes) {
    const [offset, mask] = sheet.place(character, x, y);
    bytes[offset] = ((bytes[offset] ?? 0) & ~mask) | (isLit ? mask : 0);
  }
  setCharacters(desk, bytes, merge);
}

/** A level's first characters are the starter's, which must not take the place of its own art. */
export function setCharacters(
  desk: Drawing,
  bytes: Uint8Array,
  merge = false,
  others?: Sheet,
): void {
  const { store } = desk;
  const isFirst = !store.state.settings.sheet?.characters;
  const kept = isFirst && hidesArt(desk) && { keepGlyphs: true };
  setSheet(store, { characters: hex.encode(bytes), ...kept, ...others }, merge);
}

/** Whether some tile would lose its picture if the level were drawn with the sheet. */
export function hidesArt({ store, sheet }: Drawing): boolean {
  const { legend, cells } = store.state.level;
  return (
    legend.some((tile) => (tile.empty && !tile.picture) || hasGlyphs(tile)) ||
    cells.some((id) => id >= sheet.layout.tileCount)
  );
}

export function setSheet(store: Store, changes: Sheet, merge = false): void {
  store.update({ sheet: { ...store.state.settings.sheet, ...changes } }, { merge });
}

/** The characters that the published 64 takes for the selected tile, where they are the wrong ones. */
export function mistaken({ sheet, asRead, selection: { tile } }: Desk): number[] {
  const taken = tile === undefined ? [] : asRead.charactersOf(tile);
  return tile === undefined || taken[0] === sheet.charactersOf(tile)[0] ? [] : taken;
}

/** The largest enlargement of `length` pixels that fits the room. Below 2, quarters use a phone's width. */
export function zoomFor(room: number, length: number, most: number): number {
  const fitting = room / length;
  return Math.max(
    1,
    Math.min(most, fitting < 2 ? Math.floor(fitting * 4) / 4 : Math.floor(fitting)),
  );
}
