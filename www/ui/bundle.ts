// What the user brings: pasted text, or files of which one is the map and the rest may serve it.

import { TilescopeError } from "../api/error.ts";
import { isLink } from "../api/link.ts";
import { decodeText } from "../api/read.ts";
import { type FormatId, HEAD_LENGTH } from "../api/recognise.ts";
import type { Store } from "../state/store.ts";

export interface Bundle {
  files: File[];
  text?: string;
  from?: FormatId;
}

/** From the likeliest to be the map to the least. An LDtk level can be opened without its project. */
const RANKS = [
  /\.(tmx|tmj|ldtk)$/i,
  /^(?!.*\.(ldtkl|ts?[xj]|tiled-project|png|gif|jpe?g|bmp)$)/is,
  /\.ldtkl$/i,
  /^/,
];

/** The files that may be the map. Tilesets and pictures count only where there is nothing else. */
export function mapsAmong(files: File[]): File[] {
  const [editors = [], others = [], ...rest] = RANKS.map((rank) =>
    files.filter(({ name }) => rank.test(name)),
  );
  return [[...new Set([...editors, ...others])], ...rest].find((found) => found.length > 0) ?? [];
}

/** JSON that is only rows of numbers is a level. */
export function kindOf(
  content: string | Uint8Array,
  format?: FormatId,
): "link" | "scene" | "level" {
  if (format !== "csv" && format !== "json") return "level";
  const start = content.slice(0, HEAD_LENGTH);
  const head = typeof start === "string" ? start : decodeText(start);
  const opening = /^[^\S\r\n]*([{[])/m.exec(head)?.[1];
  if (format === "json" && opening === "{") return "scene";
  return isLink(head) ? "link" : "level";
}

export function pickFiles(take: (files: File[]) => unknown): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.addEventListener("change", () => take([...(input.files ?? [])]));
  input.click();
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  const buffer = await file.arrayBuffer().catch(() => {
    throw new TilescopeError(`${file.name} could not be read: it may be a folder, or have moved`);
  });
  return new Uint8Array(buffer);
}

export function announce(store: Store, name = "what was pasted", notes: string[] = []): void {
  store.notify([`Opened ${name}. Undo brings back what was here.`, ...notes].join("\n"));
}
