// tilescope convert

import { existsSync } from "node:fs";
import { pixelsFromText } from "../../api/import-options.ts";
import type { Cpu, ExportOptions, FormatId, ImportOptions } from "../../api/index.ts";
import { importLevel, TilescopeError } from "../../api/index.ts";
import { layoutFromText } from "../../api/layout-text.ts";
import { isLink } from "../../api/link.ts";
import { defineCommand } from "../command.ts";
import { besideFile, printNotes, readBytes, withFile } from "../files.ts";
import { formatByEnding, writeLevel, writtenFormats } from "../level.ts";

const NUMBERS: FormatId[] = ["csv", "asm", "basic", "c", "bin"];

export const convert = defineCommand({
  name: "convert",
  summary: "Read a level file, and write it in another format",
  operands: ["IN"],
  details: `IN is a file, a link, or - for standard input. Whatever is changed or left out gets a note.
In and out: json, csv, asm, basic, c, bin, map, tmx, tmj, charset.
In: text, mapmaker, nam, nss, p8, p8png, ldtk, ctm. png is a screenshot going in, and the level coming out.
With --layout, bin, asm, basic and c hold the bytes as they lie in memory, both in and out.`,
  options: {
    to: { value: "FORMAT", help: "the format to write (default: by the ending of OUT)" },
    output: { short: "o", value: "OUT", help: "the file to write (default: standard output)" },
    from: { value: "FORMAT", help: "the format to read (default: by name and content)" },
    width: { value: "N", help: "the cells in a row, for files that do not say" },
    height: { value: "N", help: "the rows, where a layout hides them" },
    skip: { value: "N", help: "the bytes before the cells, such as a header" },
    bits: { value: "N", help: "the bits in a cell: 1, 2, 4, 8 or 16" },
    layout: { value: "LAYOUT", help: "how the bytes lie: a preset, a formula or JSON" },
    machine: { value: "ID", help: "whose byte order words are in (default: the scene's)" },
    layer: { value: "NAME", help: "the layer or array to read, by name or by number from 1" },
    level: {
      value: "NAME",
      help: "the level or screen to read, by name or by number from 1",
    },
    empty: {
      value: "N",
      help: "the ID for empty cells (default: one above the highest, or -1 in csv)",
    },
    region: { value: "X,Y,W,H", help: "the part of the map to keep" },
    bare: {
      help: "read one layer's numbers, with no pictures (default for csv, asm, basic, c, bin)",
    },
    tileset: {
      value: "FILE",
      help: "pictures for the tiles: a PNG, or NES or Game Boy characters",
    },
    "cell-size": { value: "WxH", help: "a cell in pixels, in a screenshot or a tileset" },
    margin: { value: "X,Y", help: "the pixel at which the first of those cells starts" },
    spacing: { value: "N", help: "the pixels between a tileset's tiles" },
    console: { value: "NAME", help: "whose characters a tileset holds: nes or game-boy" },
    palette: { value: "FILE", help: "the colours of NES characters, as a .pal file" },
    "first-tile": { value: "N", help: "the tileset's tile that ID 0 shows (default: 0)" },
    "every-tile": { help: "also take the tileset's tiles that the level does not use" },
    cpu: { value: "CPU", help: "whose syntax asm is in (default: that of the scene's machine)" },
    codes: { help: "write the map as character codes" },
    art: { value: "FROM", help: "draw tiles with the legend or the sheet" },
    scale: { value: "N", help: "how many times to enlarge a PNG" },
  },
  async run({ output = "-", ...values }, [input = ""]) {
    const format = await formatToWrite(values.to, output);
    if (values.art !== undefined && !["legend", "sheet"].includes(values.art)) {
      throw new TilescopeError("--art must be legend or sheet");
    }
    const options: ImportOptions = {
      ...besideFile(input),
      from: values.from as FormatId,
      width: number(values.width),
      height: number(values.height),
      skip: number(values.skip),
      bits: number(values.bits),
      layout: values.layout && (await layoutFromText(values.layout)),
      machine: values.machine,
      layer: values.layer,
      level: values.level,
      empty: number(values.empty),
      region: values.region?.split(",").map(number) as ImportOptions["region"],
      // A program wants the IDs that the editor shows, and has no use for stacked tiles.
      bare: values.bare || (NUMBERS.includes(format) && !/^all layers$/i.test(values.layer ?? "")),
      tileset: await bytesAt(values.tileset),
      cellSize: pixels(values["cell-size"]),
      margin: pixels(values.margin),
      spacing: number(values.spacing),
      console: values.console?.toLowerCase() as ImportOptions["console"],
      palette: await bytesAt(values.palette),
      firstTile: number(values["first-tile"]),
      everyTile: values["every-tile"],
    };
    const { scene, notes } =
      !existsSync(input) && isLink(input)
        ? await importLevel(input, { ...options, name: undefined })
        : await readBytes(input).then((bytes) =>
            withFile(input, () => importLevel(bytes, options)),
          );
    printNotes(notes, input);
    await writeLevel(output, scene, format, {
      machine: values.machine,
      cpu: values.cpu as Cpu,
      codes: values.codes,
      empty: options.empty,
      art: values.art as ExportOptions["art"],
      scale: number(values.scale),
    });
    return 0;
  },
});

const bytesAt = (path?: string) => (path === undefined ? undefined : readBytes(path));
const pixels = (text?: string) => (text === undefined ? undefined : pixelsFromText(text));

/** The API refuses what is no number. */
function number(text?: string): number | undefined {
  return text === undefined ? undefined : Number(text.trim().replace("$", "0x") || Number.NaN);
}

async function formatToWrite(to: string | undefined, output: string): Promise<FormatId> {
  const written = await writtenFormats();
  const format = to
    ? written.find(({ id }) => id === to.toLowerCase())
    : await formatByEnding(output);
  const cause = to ? `--to: "${to}" is not a format that can be written` : "--to is missing";
  if (!format)
    throw new TilescopeError(`${cause} (known: ${written.map(({ id }) => id).join(", ")})`);
  if (!format.isText && output === "-" && process.stdout.isTTY) {
    throw new TilescopeError(`${format.id} is not text: name the file to write with -o`);
  }
  return format.id;
}
