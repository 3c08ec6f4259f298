// Level files in and out. The module that reads and writes them loads on the first call.

import { loadDocuments } from "../engine/documents.ts";
import { onDemand } from "../engine/module.ts";
import type { Outcome } from "../generated/formats/formats.js";
import { type Cure, TilescopeError } from "./error.ts";
import {
  checkNumber,
  checkNumbers,
  type ImportOptions,
  type ImportReport,
  pairOf,
} from "./import-options.ts";
import { decodeLink, isLink } from "./link.ts";
import { machineOf } from "./machines.ts";
import { checkFileSize, decodeText, formatOf, type Reading, readJson } from "./read.ts";
import type { FormatId } from "./recognise.ts";
import { type Cpu, expanded, type Scene } from "./scene.ts";
import { bytesOf, type Content, SideFiles, textOf } from "./side-files.ts";

export type { ImportOptions, ImportReport };

export interface Format {
  id: FormatId;
  name: string;
  /** The file name ending, without its dot. */
  extension: string;
  isText: boolean;
  reads: boolean;
  writes: boolean;
  /** The import options that apply, besides `region`. */
  takes: ("width" | "height" | "skip" | "bits" | "layout" | "layer" | "level" | "empty")[];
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
  const machine = options.machine ? await machineOf({ machine: options.machine }) : undefined;
  const { files, project, tileset, palette, ...plain } = options;
  const sideFiles = new SideFiles(files, bytes.length);
  const given = ["tmx", "tmj"].includes(format) ? project : undefined;
  const found = sideFiles.counted(typeof given === "function" ? await given() : given);
  const choices = {
    ...plain,
    layer: options.layer?.toString(),
    level: options.level?.toString(),
    cellSize: pairOf(options.cellSize),
    margin: pairOf(options.margin),
    bigEndian: machine && isBigEndian(machine.cpu),
    project: found && textOf(found),
  };
  using importer = new module.Importer(
    JSON.stringify(choices),
    sideFiles.counted(tileset),
    sideFiles.counted(palette),
  );

  let outcome = unwrap(importer.read(format, bytes));
  // A template names a tileset in its turn, and a tileset an image.
  for (;;) {
    const more = await sideFiles.gather(outcome.report.missing ?? []);
    if (more.length === 0) break;
    for (const [path, content] of more) importer.add(path, content);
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
  const pictures = format === "png" && (await import("./looks/exported.ts"));
  const packed = core.packScene(
    pictures ? await pictures.withPictures(core, whole, options) : whole,
  );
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
