// Writes an SVG from the top down, in the light theme's colours on white.

import crc32 from "crc-32";
import { GROUNDS } from "../../api/looks/pixels.ts";
import type { Picture } from "../../ui/pictures.ts";
import { escaped } from "./code.ts";

export const WIDTH = 720;
const MARGIN = 12;
/** No font is sure to be there, so lines break by a count of characters. */
const LINE = /\S.{0,87}(?=\s|$)|\S{88}/gu;

export const COLOURS = {
  text: "#1b1c22",
  muted: "#5a5f6d",
  should: "#2254d6",
  did: "#b3231a",
  right: "#14703a",
  column: "#04777a",
  row: "#8135bd",
};

type Attributes = Record<string, string | number>;
/** The left, the top, the width and the height. */
type Box = number[];

function tag(name: string, attributes: Attributes, content = ""): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? +value.toFixed(2) : value}"`,
  );
  return `<${name}${written.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}

/** XML cannot hold control codes, even as references. */
const asText = (words: string) => escaped(words.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " "));

const placed = ([x = 0, y = 0, width = 0, height = 0]: Box) => ({ x, y, width, height });

export class Sheet {
  /** Where the next part begins. */
  top = 0;
  readonly #parts: string[] = [];
  /** By their IDs, which follow from their contents: a page may hold several such images. */
  readonly #symbols = new Map<string, string>();
  readonly #ids = new Map<string, string>();

  text(x: number, y: number, words: string, attributes: Attributes = {}): void {
    this.#parts.push(tag("text", { x, y, ...attributes }, asText(words)));
  }

  /** A small number or name, centred. */
  label(x: number, y: number, words: string | number, fill: string, size = 11): void {
    const style = { "font-size": size, "font-family": "monospace", "text-anchor": "middle" };
    this.text(x, y, `${words}`, { fill, ...style });
  }

  paragraph(words: string, fill: string, weight = 400): void {
    for (const [line] of words.matchAll(LINE)) {
      this.text(0, this.top + 14, line, { fill, "font-weight": weight });
      this.top += 21;
    }
  }

  /** Without a picture, a grey gap. */
  tile(box: Box, picture?: Picture): void {
    const shape = picture
      ? tag("use", { href: `#${this.#idOf(picture)}`, ...placed(box) })
      : tag("rect", { ...placed(box), fill: "#d9d9de" });
    this.#parts.push(shape);
  }

  mark(box: Box, kind: "should" | "did"): void {
    const pen = { ...placed(box), fill: "none", stroke: COLOURS[kind], "stroke-width": 3 };
    const dashes: Attributes = kind === "did" ? { "stroke-dasharray": "5 3" } : {};
    this.#parts.push(
      tag("rect", { ...pen, stroke: "#fff", "stroke-width": 5 }),
      tag("rect", { ...pen, ...dashes }),
    );
  }

  #idOf({ key, width, height, ground, layers }: Picture): string {
    const known = this.#ids.get(key);
    if (known) return known;
    const paths = layers.map(([fill, d]) => tag("path", { fill, d }));
    const content =
      tag("rect", { width, height, fill: GROUNDS[ground] ?? ground }) + paths.join("");
    const id = `tile${crc32.str(content) >>> 0}`;
    const viewBox = `0 0 ${width} ${height}`;
    this.#symbols.set(id, tag("symbol", { id, viewBox, preserveAspectRatio: "none" }, content));
    this.#ids.set(key, id);
    return id;
  }

  finished(title: string): string {
    const [width, height] = [WIDTH + 2 * MARGIN, Math.ceil(this.top) + 2 * MARGIN];
    const page = tag("rect", { x: -MARGIN, y: -MARGIN, width, height, fill: "#fff" });
    const content = [
      tag("title", {}, asText(title)),
      ...this.#symbols.values(),
      page,
      ...this.#parts,
    ];
    const attributes = {
      xmlns: "http://www.w3.org/2000/svg",
      role: "img",
      viewBox: `${-MARGIN} ${-MARGIN} ${width} ${height}`,
      width,
      fill: COLOURS.text,
      "font-family": "sans-serif",
      "font-size": 14,
      "shape-rendering": "crispEdges",
    };
    return `${tag("svg", attributes, `\n${content.join("\n")}\n`)}\n`;
  }
}
