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

type Content = string | Uint8Array;
type Found = Content | undefined | Promise<Content | undefined>;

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
  /** Tilesets, templates and level files, by their paths from the main file. In a record, the last part will do. */
  files?: Record<string, Content> | ((path: string) => Found);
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
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const module = await load();
  const { width, height, layout, empty, region } = options;
  const machine = options.machine ? await machineOf({ machine: options.machine }) : undefined;
  const [layer, level] = [options.layer?.toString(), options.level?.toString()];
  const bigEndian = machine && isBigEndian(machine.cpu);
  const choices = { width, height, layout, bigEndian, empty, region, layer, level };
  const sideFiles = new SideFiles(options, bytes.length);
  const project = ["tmx", "tmj"].includes(format) ? await sideFiles.project() : undefined;
  const attempt = () => {
    const all = { ...choices, project, files: Object.fromEntries(sideFiles.files) };
    return unwrap(module.importLevel(format, bytes, JSON.stringify(all)));
  };

  let outcome = attempt();
  // A template names a tileset in its turn.
  while (await sideFiles.gather(outcome.report.missing ?? [])) outcome = attempt();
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

const textOf = (content: Content) => (typeof content === "string" ? content : decodeText(content));

/** The module takes only strict JSON, and no links. */
async function prepareText(format: string, text: string) {
  if (format === "csv" && isLink(text)) {
    return { format: "json", content: JSON.stringify(await decodeLink(text)), notes: [] };
  }
  if (format !== "json") return { format, content: text, notes: [] };
  const { value, notes } = await readJson(text);
  return { format, content: JSON.stringify(await expanded(value)), notes };
}

/** The other files that a map needs. The limit on a file's size holds for all of them together. */
class SideFiles {
  readonly files = new Map<string, string>();
  readonly #sought = new Set<string>();

  constructor(
    private readonly given: Pick<ImportOptions, "files" | "project">,
    private size: number,
  ) {}

  async project(): Promise<string | undefined> {
    const { project } = this.given;
    return this.#counted(typeof project === "function" ? await project() : project);
  }

  /** Seeks each path once, and says whether any more were found. */
  async gather(paths: string[]): Promise<boolean> {
    const before = this.files.size;
    for (const path of paths.filter((path) => !this.#sought.has(path))) {
      this.#sought.add(path);
      const text = this.#counted(await this.#find(path));
      if (text !== undefined) this.files.set(path, text);
    }
    return this.files.size > before;
  }

  #find(path: string): Found {
    const { files = {} } = this.given;
    if (typeof files === "function") return files(path);
    const lastPart = (path: string) => path.split(/[/\\]/).at(-1)?.toLowerCase();
    const entries = Object.entries(files);
    const exact = entries.find(([name]) => name === path);
    return (exact ?? entries.find(([name]) => lastPart(name) === lastPart(path)))?.[1];
  }

  #counted(content: Content | undefined): string | undefined {
    if (content === undefined) return undefined;
    this.size += content.length;
    checkFileSize(this.size);
    return textOf(content);
  }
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
