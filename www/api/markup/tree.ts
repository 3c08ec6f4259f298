// The little of a document tree that a figure's markup needs. A DOM node is one as it stands.

import { TilescopeError } from "../error.ts";

export interface Markup {
  /** An element's is in upper case. */
  nodeName: string;
  nodeValue: string | null;
  childNodes: Iterable<Markup>;
  getAttribute?(name: string): string | null;
  getAttributeNames?(): string[];
}

/** A mistake that knows which node it is in, so that a file's line can be named. */
export class MarkupError extends TilescopeError {
  constructor(
    message: string,
    readonly node: Markup,
  ) {
    super(message);
  }
}

/** What syntax highlighters and authors put into a listing. */
const DECORATION = /^(CODE|SPAN|A|B|I|EM|STRONG|MARK)$/;

export function attributeOf(node: Markup, name: string): string | null {
  return node.getAttribute?.(name) ?? null;
}

export function attributesOf(node: Markup): string[] {
  return node.getAttributeNames?.() ?? [];
}

/** The nodes below this one that match, without looking inside a match. */
export function findAll(node: Markup, matches: (node: Markup) => boolean): Markup[] {
  return [...node.childNodes].flatMap((child) =>
    matches(child) ? [child] : findAll(child, matches),
  );
}

/** A block's text without its common indentation. It may wrap a host's highlighted listing. */
export function blockText(block: Markup): string {
  const pre = block.nodeName === "PRE" ? block : findAll(block, named("PRE"))[0];
  if (!pre) throw new TilescopeError("put its text in a <pre>, which keeps the lines apart");
  // mdBook puts buttons beside the <code>.
  const code = [...pre.childNodes].find(named("CODE"));
  const lines = textOf(code ?? pre)
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split("\n");
  const margin = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return lines.map((line) => line.slice(margin)).join("\n");
}

export function named(name: string): (node: Markup) => boolean {
  return ({ nodeName }) => nodeName === name;
}

function textOf({ childNodes }: Markup): string {
  const texts = [...childNodes].map((child) => {
    const { nodeName, nodeValue } = child;
    if (nodeName.startsWith("#")) return nodeName === "#text" ? nodeValue : "";
    if (nodeName === "BR") return "\n";
    if (DECORATION.test(nodeName)) return textOf(child);
    throw new TilescopeError(
      /^(P|PRE|UL|OL|HR|H\d)$/.test(nodeName)
        ? "Markdown has rewritten what follows a blank line: put a blank line before the <pre>, and do not indent the tag"
        : `"<${nodeName.toLowerCase()}" was taken for a tag: write < as &lt;`,
    );
  });
  return texts.join("");
}
