// What the code box needs for BASIC.

import { StreamLanguage, type StringStream } from "@codemirror/language";
import { type Extension, Prec } from "@codemirror/state";
import { EditorView, ViewPlugin } from "@codemirror/view";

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
  return [
    StreamLanguage.define({ startState: () => ({ isData: false }), token }),
    EditorView.lineWrapping,
    Prec.highest(EditorView.contentAttributes.of({ "aria-label": "BASIC listing" })),
    // BASIC is not indented, so Tab moves on.
    ViewPlugin.define((view) => {
      view.setTabFocusMode(true);
      return {};
    }),
  ];
}
