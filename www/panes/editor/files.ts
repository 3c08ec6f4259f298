// Source files, and the limit on a source's size.

import { TilescopeError } from "../../api/error.ts";
import { decodeText } from "../../api/read.ts";

const LIMIT = 256 * 1024;

export const TOO_LONG = "a source is limited to 256 kB";

/** The limit is on UTF-8, where one of JavaScript's characters takes one to three bytes. */
export function fits(length: number, text: () => string): boolean {
  return length * 3 <= LIMIT || (length <= LIMIT && new Blob([text()]).size <= LIMIT);
}

export async function readSource(file: File): Promise<string> {
  // UTF-16 takes up to twice the room, and has a byte order mark.
  if (file.size > 2 * LIMIT + 2) throw new TilescopeError(TOO_LONG);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (text.includes("\0")) throw new TilescopeError("this is not text: expected assembly source");
  if (!fits(text.length, () => text)) throw new TilescopeError(TOO_LONG);
  return text;
}
