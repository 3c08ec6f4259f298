// Reads a figure's attributes and content. The element, `verify` and the Embed dialog's code
// all go through readFigure.

import type { Engine } from "../../engine/engine.ts";
import { loadGrid } from "../../engine/libraries.ts";
import { asRefusal, TilescopeError } from "../error.ts";
import type { Machine } from "../machines.ts";
import { loadOpener } from "../opening.ts";
import { type Basic, expanded, type Scene, type View } from "../scene.ts";
import { hasTable, type Observed, readExpectation } from "./expect.ts";
import { findIdle } from "./idle.ts";
import { readLegend } from "./legend.ts";
import { BASES, isOn, SCENE_FIELDS, words } from "./names.ts";
import { readPatch } from "./patch.ts";
import { readPlainGrid } from "./plain-grid.ts";
import {
  attributeOf,
  attributesOf,
  blockText,
  findAll,
  type Markup,
  MarkupError,
  named,
} from "./tree.ts";
import { partsOf } from "./view-parts.ts";
import { ATTRIBUTES, isStaticTable, KINDS, kindOf } from "./vocabulary.ts";

export type Cell = [column: number, row: number];

export interface FigureMarkup {
  scene: Scene;
  /** The view that `expect` is about. */
  claimed: View;
  cell?: Cell;
  /** Gives a sentence for each claim of `expect` that a run makes false. */
  judge?: (run: Observed) => string[];
  /** What is wrong, but does not keep the figure from running. */
  mistakes: string[];
  /** What was skipped, changed or assumed. */
  notes: string[];
}

/** Gives the bytes of the file that `src` names. */
export type ReadFile = (src: string) => Promise<Uint8Array>;

/** What Embed and most authors write. The search for slips in other names is a download of its own. */
const USUAL = [
  ...ATTRIBUTES,
  ...[...KINDS, "results", "on"].map((name) => `data-${name}`),
  ..."id class style hidden colspan v-pre".split(" "),
];

/** Does some work, and says in any complaint which part of the markup it is about. */
async function about<T>(subject: string, node: Markup, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new MarkupError(`${subject}: ${asRefusal(error).message}`, node);
  }
}

/**
 * `src`, `link` or `example` comes first, then the content, then the other attributes. Later ones win.
 * `scriptsView` is that of a scene from a script, which `panes` and `controls` are then about.
 */
export async function readFigure(
  figure: Markup,
  readFile: ReadFile,
  scriptsView?: View,
): Promise<FigureMarkup> {
  const attribute = (name: string) => attributeOf(figure, name);
  const notes: string[] = [];

  if (findAll(figure, named("TILE-SCOPE"))[0]) {
    throw new MarkupError("there is another figure inside it: end each with </tile-scope>", figure);
  }
  const { slips: mistakes, unknown: unknownNames } = await strangersIn(figure);
  const base = await readBase(figure, readFile, notes);
  const scene = await readContent(figure, base, notes).catch((error: unknown) => {
    // A block with a misspelt name is taken for the map, so the name is the cause.
    throw error instanceof MarkupError && mistakes[0]
      ? new MarkupError(mistakes[0], error.node)
      : error;
  });
  const idle = findIdle(figure, scene, base, await machineOf(scene));

  const { panes, controls } = partsOf({ view: scriptsView ?? scene.view });
  const lists = { pane: panes, control: controls };
  for (const [noun, known] of Object.entries(lists)) {
    const strangers = words(attribute(`${noun}s`))?.filter((name) => !known.includes(name)) ?? [];
    mistakes.push(...strangers.map((name) => unknown(noun, name, known)));
  }
  const optional = async <T>(name: string, read: (text: string) => T | Promise<T>) => {
    const text = attribute(name);
    if (text === null) return undefined;
    return about(name, figure, () => read(text)).catch((error: Error) => {
      mistakes.push(error.message);
      return undefined;
    });
  };
  const claimed = claimedView(figure, scene);
  const cell = await optional("selected", (text) => readCell(text, scene));
  const judge = await optional("expect", (text) => readExpectation(text, claimed));
  await optional("height", checkHeight);

  const hasStaticTable = findAll(figure, isStaticTable).length > 0;
  if (hasStaticTable && !hasTable(claimed)) {
    mistakes.push(`data-results: the ${claimed} view has no result table to compare it with`);
  }
  const doubts = [...unknownNames, ...idle.doubts];
  if (judge || hasStaticTable) mistakes.push(...doubts, ...(await lackOfResults(scene)));
  else notes.push(...doubts);
  return { scene, claimed, cell, judge, mistakes, notes: [...notes, ...idle.notes] };
}

/** Lookup with only its Explain pane shows no run, and its source may have none. */
function claimedView(figure: Markup, { view = "lookup" }: Scene): View {
  const isExplained = view === "lookup" && `${words(attributeOf(figure, "panes"))}` === "explain";
  return isExplained ? "explain" : view;
}

async function strangersIn(figure: Markup) {
  const isUnusual = (node: Markup) => attributesOf(node).some((name) => !USUAL.includes(name));
  const isBlock = (node: Markup) => Boolean(kindOf(node));
  const hasSeveralMarks = (node: Markup) =>
    attributesOf(node).filter((name) => /^data-(?!on$)/.test(name)).length > 1;
  const blocks = findAll(figure, (node) => isUnusual(node) || isBlock(node));
  return [figure, ...blocks].some((node) => isUnusual(node) || hasSeveralMarks(node))
    ? (await import("./strangers.ts")).findStrangers(figure)
    : { slips: [], unknown: [] };
}

async function lackOfResults({ view, basic: { program } = {} }: Scene): Promise<string[]> {
  if (view !== "basic" || !program) return [];
  return (await import("../basic/table.ts")).lacksRoutines({ text: program })
    ? ["the program has no results to check: that takes a map in M(), and a routine at line 1000"]
    : [];
}

function unknown(noun: string, name: string, known: readonly string[]): string {
  return `unknown ${noun} "${name}" (known: ${known.join(", ")})`;
}

async function readBase(figure: Markup, readFile: ReadFile, notes: string[]): Promise<Scene> {
  const [src, link, example] = BASES.map((name) => attributeOf(figure, name));
  const given = BASES.filter((name) => attributeOf(figure, name));
  if (given[1]) throw new MarkupError(`give ${given[0]} or ${given[1]}, not both`, figure);
  if (typeof example === "string") {
    const { exampleNamed } = await import("../formula/example.ts");
    return about("example", figure, () => exampleNamed(example));
  }
  if (link) {
    return about("link", figure, async () => (await import("../link.ts")).decodeLink(link));
  }
  if (!src) return {};
  return about(src, figure, async () => {
    const [bytes, reader] = await Promise.all([readFile(src), import("../read.ts")]);
    const name = src.replace(/[?#].*/s, "");
    // A map may name files from its own folder, but not another host.
    const files = (path: string) =>
      /^[\w.][^:]*$/.test(path)
        ? readFile(name.replace(/[^/]*$/, "") + path).catch(() => undefined)
        : undefined;
    const reading = await reader.readScene(bytes, { name, files });
    notes.push(...reading.notes.map((note) => `${src}: ${note}`));
    return reading.scene;
  });
}

async function readSettings(figure: Markup): Promise<Scene> {
  const settings: Record<string, unknown> = {};
  for (const [name, field] of Object.entries(SCENE_FIELDS)) {
    const text = attributeOf(figure, name)?.trim();
    if (text === undefined) continue;
    if (field === "faults") settings[field] = words(text);
    else if (field === "closedExit") settings[field] = isOn(text);
    else if (text && (field === "convention" || (field === "layout" && text.startsWith("{")))) {
      const example = field === "layout" ? '"bits": 16' : '"entry": "get_tile", "column": "X", …';
      settings[field] = await about(name, figure, () => readFields(text, example));
    } else settings[field] = text || undefined;
  }
  return settings;
}

async function readContent(figure: Markup, base: Scene, notes: string[]): Promise<Scene> {
  const settings = await readSettings(figure);
  const blocks = findAll(figure, (node) => Boolean(kindOf(node)));
  const scene = { ...base };
  const seen = new Set<string>();
  for (const kind of KINDS) {
    for (const block of blocks.filter((each) => kindOf(each) === kind)) {
      let name = attributeOf(block, `data-${kind}`) ?? "";
      if (kind === "source") {
        name = name.trim().toLowerCase() || (await machineOf({ ...scene, ...settings })).cpu;
      }
      const subject = { source: `the ${name} source`, patch: `patch "${name}"` }[kind as string];
      await about(subject ?? `the ${kind}`, block, async () => {
        if (seen.has(subject ?? kind)) throw new TilescopeError(`it is given twice${hint(block)}`);
        seen.add(subject ?? kind);
        const text = blockText(block);
        if (kind === "scene") Object.assign(scene, await expanded(await readFields(text)));
        else if (kind === "legend") scene.legend = readLegend(text);
        else if (kind === "source") scene.sources = { ...scene.sources, [name]: `${text}\n` };
        else if (kind === "program") {
          const expansion = (name.trim() || scene.basic?.expansion) as Basic["expansion"];
          scene.basic = { ...scene.basic, program: `${text}\n`, expansion };
          scene.view ??= "basic";
        } else if (kind === "patch") {
          if (!name) throw new TilescopeError('name its switch, as in data-patch="Fixed"');
          const on = isOn(attributeOf(block, "data-on"));
          scene.patches = [...(scene.patches ?? []), { name, ...readPatch(text), on }];
        } else {
          const tiles = readPlainGrid(text);
          const grid: ReturnType<Engine["readGrid"]> = tiles
            ? { tiles, notes: [] }
            : (await loadGrid()).readGrid(text);
          scene.tiles = grid.tiles;
          scene.legend ??= grid.legend ?? undefined;
          notes.push(...grid.notes.map((note) => `the map: ${note}`));
        }
      });
    }
  }
  if (!seen.has("map")) refuseBareMap(figure);
  const whole = await expanded({ ...scene, ...settings });
  return (await loadOpener(whole)).normalizeScene(whole);
}

async function machineOf(scene: Scene): Promise<Machine> {
  const whole = await expanded(scene);
  return (await loadOpener(whole)).machineOf(whole);
}

function hint(block: Markup): string {
  return kindOf(block) === "map"
    ? " (any other <pre> needs data-legend, data-source, data-patch, data-program or data-scene)"
    : "";
}

async function readFields(text: string, example = '"name": "First room"'): Promise<object> {
  let fields: unknown;
  try {
    fields = JSON.parse(text);
  } catch {
    // The reader that allows comments, and names the place of a mistake, is a download of its own.
    fields = (await import("../json.ts")).parseJson(text);
  }
  if (fields && typeof fields === "object" && !Array.isArray(fields)) return fields;
  throw new TilescopeError(`expected an object, such as { ${example} }`);
}

/** Without this, a map outside a <pre> would silently become the standard level. */
function refuseBareMap(figure: Markup): void {
  const isApart = (node: Markup) => Boolean(kindOf(node)) || node.nodeName === "TABLE";
  const texts = findAll(figure, (node) => isApart(node) || node.nodeName === "#text");
  if (texts.some(({ nodeValue }) => /^\s*\d[\d\s,;]*\d,?\s*$/.test(nodeValue ?? ""))) {
    throw new MarkupError("the map: put it in a <pre>, which keeps its rows apart", figure);
  }
}

function readCell(text: string, { tiles }: Scene): Cell {
  const [, column, row] = (/^\s*\(?(\d+)[\s,;]+(\d+)\)?\s*$/.exec(text) ?? []).map(Number);
  if (column === undefined || row === undefined) {
    throw new TilescopeError(`expected a column and a row, such as "2,1", not "${text}"`);
  }
  const [width, height] = [tiles?.[0]?.length ?? 7, tiles?.length ?? 5];
  if (column < width && row < height) return [column, row];
  throw new TilescopeError(`${text} is outside the ${width} × ${height} map, counted from 0`);
}

function checkHeight(text: string): void {
  if (/^\s*\d+(px)?([\s,]+\d+:\d+)*\s*$/.test(text)) return;
  throw new TilescopeError(`expected pixels, such as "420" or "700 600:420", not "${text}"`);
}
