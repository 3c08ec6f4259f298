// Level files in and out. The module that reads and writes them loads on the first call.

import { loadDocuments } from "../engine/documents.ts";
import { onDemand } from "../engine/module.ts";
import type { Outcome } from "../generated/formats/formats.js";
import { type Cure, TilescopeError } from "./error.ts";
import { decodeLink, isLink } from "./link.ts";
import { machineOf } from "./machines.ts";
import { checkFileSize, decodeText, formatOf, type Reading, readJson } from "./read.ts";
import type { FormatId } from "./recognise.ts";
import { type Cpu, expanded, type Scene } from "./scene.ts";
import { bytesOf, type Content, type Files, type Found, SideFiles, textOf } from "./side-files.ts";

export interface Format {
  id: FormatId;
  name: string;
  /** The file name ending, without its dot. */
  extension: string;
  isText: boolean;
  reads: boolean;
  writes: boolean;
  /** The import options that apply, besides `region`. */
  takes: ("width" | "height" | "layout" | "layer" | "level" | "empty")[];
}

export interface ImportOptions {
  /** The file's name, which helps to tell its format. */
  name?: string;
  from?: FormatId;
  /** The cells in a row, for files that do not say. */
  width?: number;
  /** The rows, where a layout hides them. Without it, as many as the bytes hold. */
  height?: number;
  /** Raw bytes and listings are read as lying in it. Whatever the format, the scene gets it. */
  layout?: Scene["layout"];
  /** Whose byte order the layout's words are in. The scene gets it too. */
  machine?: string;
  /** Each is a name from the report, or a place in its list, from 1. */
  layer?: string | number;
  level?: string | number;
  /** The ID for empty cells. Without it, one above the highest in use. */
  empty?: number;
  /** The part to keep, counted from the map's top left cell. */
  region?: [column: number, row: number, width: number, height: number];
  /** Reads one layer's numbers as they are: no pictures, and no objects among the cells. */
  bare?: boolean;
  /** Tilesets, images, templates and level files, by their paths from the main file. In a record, the last part will do. */
  files?: Files;
  /** A `.tiled-project`, whose classes give tiles their default properties. */
  project?: Content | (() => Found);
}

/** What was learnt about a file. */
export interface ImportReport {
  format: FormatId;
  /** What was changed, assumed or left out. */
  notes: string[];
  /** The choices on offer, and those that were made. */
  layers: string[];
  levels: string[];
  layer?: string;
  level?: string;
  /** Other files that were wanted and not given. */
  missing: string[];
  /** Before any region is cut. */
  size?: [columns: number, rows: number];
}

export interface Imported extends Reading, ImportReport {
  scene: Scene & { tiles: number[][] };
}

/** A refused file, with what was learnt before that, so that a dialog can offer the `cure`. */
export class ImportError extends TilescopeError {
  constructor(
    { message, cure }: { message: string; cure?: Cure },
    readonly report: ImportReport,
  ) {
    super(message, { cure });
  }
}

export interface ExportOptions {
  /** In place of the scene's. `bin`, `asm`, `basic` and `c` hold the bytes as they lie in it. */
  layout?: Scene["layout"];
  /** In place of the scene's. It gives the byte order of the layout's words. */
  machine?: string;
  /** Whose syntax `asm` is in and, without `machine`, whose byte order. Without it, the machine's. */
  cpu?: Cpu;
  /** Writes the map as the sheet's character codes, in `csv`, `asm`, `basic`, `c` or `bin`. */
  codes?: boolean;
  /** What `csv` holds for an empty cell. Without it, -1. */
  empty?: number;
  /** What `png`, `tmx` and `tmj` draw tiles with. Without it, what the level is drawn with. */
  art?: "legend" | "sheet";
  /** How many times to enlarge a `png`. */
  scale?: number;
  /** The file's name without its ending, after which a companion is named. */
  stem?: string;
}

export interface Exported {
  bytes: Uint8Array<ArrayBuffer>;
  /** What the format could not hold, and anything else worth knowing. */
  notes: string[];
  /** Files that belong in the same folder: the tileset's image, for `tmj`. */
  companions: { name: string; bytes: Uint8Array<ArrayBuffer> }[];
}

const load = onDemand(
  () => import("../generated/formats/formats.js"),
  new URL("../generated/formats/formats_bg.wasm?no-inline", import.meta.url),
);

export async function formats(): Promise<Format[]> {
  return JSON.parse((await load()).formats());
}

/** Reads a level file of any format, a scene or a link. */
export async function importLevel(input: Content, options: ImportOptions = {}): Promise<Imported> {
  checkFileSize(input.length);
  checkNumbers(options);
  const wanted = options.from?.toLowerCase() ?? formatOf(input, options.name);
  const isText = (await formats()).find(({ id }) => id === wanted)?.isText;
  const { format, content, notes } = isText
    ? await prepareText(wanted, textOf(input))
    : { format: wanted, content: input, notes: [] };
  const bytes = bytesOf(content);
  const module = await load();
  const { width, height, layout, empty, region, bare } = options;
  const machine = options.machine ? await machineOf({ machine: options.machine }) : undefined;
  const [layer, level] = [options.layer?.toString(), options.level?.toString()];
  const bigEndian = machine && isBigEndian(machine.cpu);
  const choices = { width, height, layout, bigEndian, empty, region, layer, level, bare };
  const sideFiles = new SideFiles(options.files, bytes.length);
  const given = ["tmx", "tmj"].includes(format) ? options.project : undefined;
  const project = sideFiles.counted(typeof given === "function" ? await given() : given);
  using importer = new module.Importer(
    JSON.stringify({ ...choices, project: project && textOf(project) }),
  );

  let outcome = unwrap(importer.read(format, bytes));
  // A template names a tileset in its turn, and a tileset an image.
  for (;;) {
    const found = await sideFiles.gather(outcome.report.missing ?? []);
    if (found.length === 0) break;
    for (const [path, content] of found) importer.add(path, content);
    outcome = unwrap(importer.read(format, bytes));
  }
  const report = { format, notes: [], layers: [], levels: [], missing: [], ...outcome.report };
  report.notes.unshift(...notes);
  if (outcome.refusal) throw new ImportError(outcome.refusal, report);
  const scene: Imported["scene"] = JSON.parse(decodeText(outcome.bytes));
  if (machine) scene.machine = machine.id;
  // Only the core knows the machines.
  if (scene.machine) await machineOf({ machine: scene.machine });
  return { scene, ...report };
}

export async function exportLevel(
  scene: Scene,
  format: FormatId,
  options: ExportOptions = {},
): Promise<Exported> {
  checkNumber("scale", options.scale, 1, 64);
  checkNumbers({ empty: options.empty });
  const [core, module] = await Promise.all([loadDocuments(), load()]);
  const { layout, machine } = options;
  const whole = {
    ...(await expanded(scene)),
    ...(layout && { layout }),
    ...(machine && { machine }),
  };
  const packed = core.packScene(whole);
  const machineCpu = core.machineOf({ machine: whole.machine }).cpu;
  const cpu = options.cpu ?? machineCpu;
  const bigEndian = isBigEndian(machine ? machineCpu : cpu);
  const { bytes, report, refusal } = unwrap(
    module.exportLevel(format, packed, JSON.stringify({ ...options, cpu, bigEndian })),
  );
  if (refusal) throw new TilescopeError(refusal.message);
  const companions = report.companions.map(([name, bytes]: [string, number[]]) => ({
    name,
    bytes: Uint8Array.from(bytes),
  }));
  return { bytes, notes: report.notes, companions };
}

const isBigEndian = (cpu: Cpu) => cpu === "6809" || cpu === "68000";

function unwrap(given: Outcome) {
  using outcome = given;
  const { bytes, report, refusal } = outcome;
  return {
    bytes: bytes as Uint8Array<ArrayBuffer>,
    report: JSON.parse(report),
    refusal: refusal && JSON.parse(refusal),
  };
}

/** The module takes only strict JSON, and no links. */
async function prepareText(format: string, text: string) {
  if (format === "csv" && isLink(text)) {
    return { format: "json", content: JSON.stringify(await decodeLink(text)), notes: [] };
  }
  if (format !== "json") return { format, content: text, notes: [] };
  const { value, notes } = await readJson(text);
  return { format, content: JSON.stringify(await expanded(value)), notes };
}

function checkNumbers({ width, height, empty, region }: ImportOptions): void {
  const most = 2 ** 31 - 1;
  checkNumber("width", width, 1, most);
  checkNumber("height", height, 1, most);
  checkNumber("empty", empty, 0, 255);
  if (region && region.length !== 4) {
    throw new TilescopeError("--region must be four numbers: X,Y,W,H", { cure: "region" });
  }
  for (const number of region ?? []) checkNumber("region", number, 0, most);
}

function checkNumber(name: string, value: number | undefined, least: number, most: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return;
  const range = most > 255 ? `from ${least}` : `from ${least} to ${most}`;
  throw new TilescopeError(`--${name} takes whole numbers ${range}`);
}
