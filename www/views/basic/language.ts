// What the code box needs for BASIC: highlighting, and a mark on the statement that runs next.

import { StreamLanguage, type StringStream, syntaxHighlighting } from "@codemirror/language";
import { type Extension, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import type { Span } from "../../generated/basic/basic.js";

const spotlight = StateEffect.define<DecorationSet>();
const spotlit = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(spotlight))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** As in the interpreter, a keyword is found wherever it stands, even inside a name. */
export function basicLanguage(keywords: string[]): Extension {
  const words = keywords.filter((word) => word.length > 1);
  const keyword = new RegExp(`^(?:\\?|${words.join("|").replace(/[$(]/g, "\\$&")})`, "i");
  const token = (stream: StringStream, line: { isData: boolean }) => {
    if (stream.sol()) line.isData = false;
    if (stream.sol() && stream.match(/^\s*\d+/)) return "labelName";
    if (stream.match(/^"[^"]*"?/) || (line.isData && stream.match(/^[^":]+/))) return "literal";
    if (stream.match(/^REM.*/i)) return "comment";
    const isKeyword = stream.match(keyword);
    if (!isKeyword) stream.next();
    if (/^(DATA|:)$/i.test(stream.current())) line.isData = Boolean(isKeyword);
    return isKeyword ? "keyword" : null;
  };
  const classes = tagHighlighter([
    { tag: tags.keyword, class: "mnemonic" },
    { tag: tags.labelName, class: "label" },
    { tag: tags.literal, class: "literal" },
    { tag: tags.comment, class: "comment" },
  ]);
  return [
    StreamLanguage.define({ startState: () => ({ isData: false }), token }),
    syntaxHighlighting(classes),
    spotlit,
    EditorView.lineWrapping,
    Prec.highest(EditorView.contentAttributes.of({ "aria-label": "BASIC listing" })),
    // BASIC is not indented, so Tab moves on.
    ViewPlugin.define((view) => {
      view.setTabFocusMode(true);
      return {};
    }),
  ];
}

export function markStatement(box: HTMLElement, span?: Span): void {
  const view = EditorView.findFromDOM(box);
  if (!view) return;
  const { doc } = view.state;
  const line = span && span.line <= doc.lines ? doc.line(span.line) : undefined;
  const place = (column = 1) => Math.min((line?.from ?? 0) + column - 1, line?.to ?? 0);
  const [from, to] = [place(span?.column), place(span?.endColumn)];
  const marks = [
    ...(line ? [Decoration.line({ class: "current" }).range(line.from)] : []),
    ...(to > from ? [Decoration.mark({ class: "next" }).range(from, to)] : []),
  ];
  view.dispatch({ effects: spotlight.of(Decoration.set(marks, true)) });
}

/** Scrolls the box alone, and only if the line is out of sight. */
export function bringIntoView(box: HTMLElement, line: number): void {
  const view = EditorView.findFromDOM(box);
  view?.requestMeasure({
    read: () => {
      const { doc } = view.state;
      const { top, bottom } = view.lineBlockAt(doc.line(Math.min(line, doc.lines)).from);
      const { scrollTop, clientHeight } = view.scrollDOM;
      const isInSight = top >= scrollTop && bottom <= scrollTop + clientHeight;
      return isInSight ? scrollTop : top - clientHeight / 2;
    },
    write: (top) => view.scrollDOM.scrollTo({ top }),
  });
}
