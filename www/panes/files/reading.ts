// One attempt to read what the user brought.

import { orUndefined, TilescopeError } from "../../api/error.ts";
import type { ImportOptions, ImportReport } from "../../api/formats.ts";
import { checkFileSize, formatOf, readScene } from "../../api/read.ts";
import type { Scene } from "../../api/scene.ts";
import { listed } from "../../api/sentences/words.ts";
import { fetched } from "../../state/attempt.ts";
import { bytesOf, kindOf } from "../../ui/bundle.ts";
import { isArt, isImage, isPalette, looksLikeALevel, takesTileset, type Use } from "./roles.ts";

/** Has a scene or a refusal. */
export interface Attempt extends Partial<ImportReport> {
  scene?: Scene;
  refusal?: TilescopeError;
  /** A scene or a link, as opposed to a level. */
  isWhole?: boolean;
  /** The file that gave the tiles their pictures, if the level's own does not name one. */
  tileset?: File;
  /** The level is the open one, of which only the pictures change. */
  isRepainted?: boolean;
}

/** `others` are the files that the main one may refer to. */
export async function tryReading(
  main: File | string,
  others: File[],
  choices: ImportOptions,
): Promise<Attempt> {
  let tileset: File | undefined;
  try {
    if (typeof main !== "string") checkFileSize(main.size);
    const [content, name] = typeof main === "string" ? [main] : [await bytesOf(main), main.name];
    const isBare = takesTileset(choices.from ?? formatOf(content, name)) || choices.from === "json";
    tileset = isBare ? others.find(isArt) : undefined;
    const isPlain = !tileset && Object.values(choices).every((choice) => choice === undefined);
    const grid = isPlain && (await orUndefined(() => readGrid(content, name)));
    const used = new Set<File>();
    const take = (isWanted: (file: File) => boolean) => {
      const file = others.find(isWanted);
      if (!file) return undefined;
      checkFileSize(file.size);
      used.add(file);
      return bytesOf(file);
    };
    const files = (path: string) =>
      take(({ name }) => name.toLowerCase() === fileName(path).toLowerCase());
    const project = () => take(({ name }) => /\.tiled-project$/i.test(name));
    const art = {
      tileset: await take((file) => file === tileset),
      palette: tileset && !isImage(tileset) ? await take(isPalette) : undefined,
    };
    const options = { ...choices, ...art, name, files, project };
    const read = grid || (await (await readers()).importLevel(content, options));
    const unused = others.filter((file) => !used.has(file)).map((file) => file.name);
    const isWhole = kindOf(content, read.format) !== "level";
    return {
      ...read,
      isWhole,
      tileset,
      notes: [
        ...(read.notes ?? []),
        ...(unused.length > 0 ? [`did not use ${abridged(unused)}`] : []),
      ],
    };
  } catch (refusal) {
    if (!(refusal instanceof TilescopeError)) throw refusal;
    return { ...("report" in refusal && (refusal.report as ImportReport)), tileset, refusal };
  }
}

/** Raw bytes are being tried out, so a last row that is not full is dropped, and not refused. */
export async function tryLeniently(
  main: File | string,
  others: File[],
  choices: ImportOptions,
): Promise<Attempt> {
  const attempt = await tryReading(main, others, choices);
  const { width = 0, bits = 8, skip = 0 } = choices;
  const isRagged = attempt.format === "bin" && attempt.refusal?.cure === "width" && !choices.height;
  if (!isRagged || typeof main === "string" || width === 0) return attempt;
  const height = Math.floor((main.size - skip) / Math.ceil((width * bits) / 8));
  const shorter = await tryReading(main, others, { ...choices, height });
  return shorter.scene ? shorter : attempt;
}

/** Reads a file of art that came with no level. Without a `use`, an image is judged by its look. */
export async function tryArt(
  work: Scene,
  [art, ...others]: [File, ...File[]],
  use: Use | undefined,
  choices: ImportOptions,
): Promise<Attempt> {
  if (use !== "tileset") {
    const from = use === "charset" ? use : "png";
    const attempt = await tryReading(art, others, { ...choices, from });
    const isLevel = attempt.scene
      ? looksLikeALevel(attempt.scene.tiles ?? [])
      : !attempt.refusal?.cure;
    if (use || isLevel) return attempt;
  }
  const { tiles, legend, recipe, cellSize } = work;
  const level = JSON.stringify({ tiles, legend, recipe, cellSize });
  const attempt = await tryReading(level, [art, ...others], { ...choices, from: "json" });
  return { ...attempt, isWhole: false, isRepainted: true };
}

/** The API for formats, once its module has arrived. */
export async function readers() {
  const api = await fetched(import("../../api/formats.ts"));
  return { ...api, list: await fetched(api.formats()) };
}

export const fileName = (path: string) => path.split(/[/\\]/).at(-1) ?? path;

function abridged(names: string[]): string {
  return listed(names.length > 6 ? [...names.slice(0, 5), `${names.length - 5} more`] : names);
}

/** A grid of numbers, the commonest import, needs no module for formats. */
async function readGrid(content: string | Uint8Array, name?: string): Promise<Attempt | undefined> {
  if (formatOf(content, name) !== "csv") return undefined;
  return { ...(await readScene(content, { name })), format: "csv" };
}
