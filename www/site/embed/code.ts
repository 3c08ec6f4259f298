// Writes embed code: the tag with its readable content and static results, or an iframe.

import { orUndefined } from "../../api/error.ts";
import { encodeLink, packEdits } from "../../api/link.ts";
import { machineOf } from "../../api/machines.ts";
import { PROPERTY_WORDS, readLegend } from "../../api/markup/legend.ts";
import { readPatch } from "../../api/markup/patch.ts";
import { figureResult, type StaticResult, staticRows } from "../../api/markup/static-table.ts";
import {
  type Cpu,
  normalizeScene,
  type Patch,
  type Scene,
  type Tile,
  writeGrid,
} from "../../api/scene.ts";
import { CHECKS } from "../../api/sentences/checks.ts";
import { hexAddress } from "../../api/sentences/words.ts";
import { loadDocuments } from "../../engine/documents.ts";

/** The attributes that are no part of the scene. An undefined one is left out. */
export type Looks = Record<string, string | undefined>;

/**
 * Gives ASCII, which reads the same whatever charset a page has or lacks. Also breaks up `{{` and
 * `{%`, which Vue, mdBook, Jekyll and Hugo would take for their own.
 */
export function escaped(text: string): string {
  const names: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
  const signs = /[&<>]|(?<=\{)[{%#]|[^\t\n\r -~]/gu;
  return text.replace(signs, (sign) => names[sign] ?? `&#${sign.codePointAt(0)};`);
}

/** HTML and Markdown take a reference to a control code for another character. JSON can spell it. */
const CONTROL = /(?![\t\n\r])\p{Cc}/gu;

function isWritable(...texts: string[]): boolean {
  return texts.join().search(CONTROL) < 0;
}

function json(value: unknown): string {
  const spelt = (sign: string) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(CONTROL, spelt);
}

function opening(name: string, attributes: Looks): string {
  const quoted = (value: string) =>
    escaped(value)
      .replaceAll('"', "&quot;")
      .replace(/\r\n?|\n/g, "&#10;");
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : value ? `${key}="${quoted(value)}"` : key,
  );
  return `<${[name, ...written].join(" ")}>`;
}

function block(attributes: Looks, text: string): string {
  return `${opening("pre", attributes)}\n${escaped(text.replace(/\r\n?/g, "\n").trimEnd())}\n</pre>`;
}

export function scriptCode(pinned: string): string {
  return `${opening("script", { src: `${pinned}tilescope.js` })}</script>`;
}

export async function tagCode(given: Scene, looks: Looks): Promise<string> {
  const scene = await normalizeScene(given);
  const { version, machine, faults, closedExit, stride, mapAt, strategy, view, ...rest } = scene;
  const { layout, formula, language, cellSize, origin, edges, ...content } = rest;
  const dialect = typeof content.dialect === "string" ? content.dialect : undefined;
  if (dialect) content.dialect = undefined;
  // The result table stands in for the views that show it.
  const result =
    view && view !== "basic" && view !== "formula"
      ? undefined
      : await orUndefined(() => figureResult(scene));
  const { id, cpu } = await machineOf(scene);
  const tag = opening("tile-scope", {
    view,
    machine: view === "formula" ? machine : id,
    faults: faults?.join(" "),
    "closed-exit": closedExit ? "" : undefined,
    stride: stride?.toString(),
    "map-at": mapAt === undefined ? undefined : hexAddress(mapAt),
    strategy,
    layout: typeof layout === "object" ? json(layout) : layout,
    formula,
    language,
    "cell-size": cellSize?.join("x"),
    origin: origin?.join(","),
    edges,
    dialect,
    ...looks,
    expect: result?.summary,
    // Tells Vue that this is no component of its own. Nothing else reads it.
    "v-pre": "",
  });
  const parts = [
    ...(await contentBlocks(content, cpu, view === "basic")),
    ...(result ? [tableCode(result)] : []),
    ...(looks.caption ? [`<p>${escaped(looks.caption.replace(/\s+/g, " "))}</p>`] : []),
  ];
  // The <div> makes a block of it in every Markdown. After a blank line, a <pre> may hold more.
  return [`<div>\n${tag}`, ...parts, "</tile-scope>\n</div>"].join("\n\n");
}

/** A generated world's recipe and edits are far shorter than its map. */
async function byRecipe(scene: Scene): Promise<Scene> {
  const core = await loadDocuments();
  const edits = scene.recipe && (await packEdits(core.packScene(scene)));
  return edits ? (core.unpackFields(edits) as Scene) : scene;
}

/** What has no readable form, or would not read back the same from it, goes in as JSON. */
async function contentBlocks(scene: Scene, cpu: Cpu, isBasic: boolean): Promise<string[]> {
  const { tiles, ...fields } = await byRecipe(scene);
  // Without a map of its own, BASIC shows the sample room.
  const blocks =
    (isBasic || fields.recipe) && !tiles ? [] : [block({}, await writeGrid({ tiles }))];
  const { program, expansion, ...others } = scene.basic ?? {};
  if (isBasic && program?.trim() && isWritable(program)) {
    blocks.push(block({ "data-program": expansion ?? "" }, program));
    fields.basic = Object.keys(others).length > 0 ? others : undefined;
  }
  const legend = fields.legend && legendText(fields.legend);
  if (legend && isWritable(legend) && readsBack(() => readLegend(legend), fields.legend)) {
    blocks.push(block({ "data-legend": "" }, legend));
    fields.legend = undefined;
  }
  // A source in a block of its own tells the reader that the figure runs it.
  const { sources = {} } = fields;
  if (!isBasic && cpu in sources && isWritable(...Object.values(sources))) {
    for (const [name, text] of Object.entries(sources))
      blocks.push(block({ "data-source": name }, text));
    fields.sources = undefined;
  }
  if (!fields.sources && fields.patches?.every(isReadable)) {
    for (const patch of fields.patches) {
      const on = patch.on ? "" : undefined;
      blocks.push(block({ "data-patch": patch.name, "data-on": on }, patchText(patch)));
    }
    fields.patches = undefined;
  }
  const rest = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : `  "${name}": ${json(value)}`,
  );
  if (rest.length > 0) {
    blocks.push(block({ "data-scene": "", hidden: "" }, `{\n${rest.join(",\n")}\n}`));
  }
  return blocks;
}

function readsBack(read: () => unknown, original: unknown): boolean {
  try {
    return JSON.stringify(read()) === JSON.stringify(original);
  } catch {
    return false;
  }
}

function legendText(legend: Tile[]): string {
  const line = ({ name, property }: Tile, id: number) => {
    const words = Object.entries(PROPERTY_WORDS).flatMap(([word, bit]) =>
      property & bit ? word : [],
    );
    const properties = property > 7 ? `${property}` : words.join(" ");
    const needsColon = properties || /[:\s]/.test(name);
    return `${id} ${name}${needsColon ? `: ${properties || "none"}` : ""}`;
  };
  return legend.map(line).join("\n");
}

/** The engine ignores blank space around a patch's two texts. */
function linesOf(text: string): string[] {
  const trimmed = text.replace(/^[\r\n]+/, "").trimEnd();
  return trimmed ? trimmed.split(/\r\n?|\n/) : [];
}

function patchText({ find, replace }: Patch): string {
  const marked = (sign: string, text: string) => linesOf(text).map((line) => `${sign} ${line}`);
  return [...marked("-", find), ...marked("+", replace)].join("\n");
}

function isReadable(patch: Patch): boolean {
  const [find = "", replace = ""] = [patch.find, patch.replace].map((text) =>
    linesOf(text).join("\n"),
  );
  if (!patch.name || !isWritable(patch.name, find, replace)) return false;
  return readsBack(() => readPatch(patchText(patch)), { find, replace });
}

function tableCode(result: StaticResult): string {
  // A result with no checks would have nine rows of dashes.
  const hasChecks = result.results.length > result.width * result.height;
  const shown = staticRows(result).slice(0, hasChecks ? undefined : -CHECKS.length);
  const rows = shown.map(([heading = "", ...cells]) => {
    const open = cells.length < result.width ? `<td colspan="${result.width}">` : "<td>";
    return `<tr><th>${escaped(heading)}</th>${cells.map((cell) => `${open}${escaped(cell)}</td>`).join("")}</tr>`;
  });
  const caption = `<caption>${escaped(result.summary)}</caption>`;
  return ["<table data-results>", caption, "<tbody>", ...rows, "</tbody>", "</table>"].join("\n");
}

export async function iframeCode(
  scene: Scene,
  looks: Looks,
  pinned: string,
  height: number,
): Promise<string> {
  const page = new URL("figure.html", pinned);
  for (const [name, value] of Object.entries(looks)) {
    if (value !== undefined) page.searchParams.set(name, value);
  }
  const src = await encodeLink(scene, page);
  const title = looks.caption || scene.name || "Tilescope figure";
  const size = { width: "100%", height: `${height}`, frameborder: "0", loading: "lazy" };
  return `${opening("iframe", { src, title, ...size })}</iframe>`;
}
