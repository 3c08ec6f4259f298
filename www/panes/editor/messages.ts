// What the assembler and the run have to say about the user's source, placed on the editor's lines.

import { html, nothing, type TemplateResult } from "lit";
import { describeStop } from "../../api/sentences/stop.ts";
import { capitalized } from "../../api/sentences/words.ts";
import type { SourceMessage, Stop } from "../../generated/engine.js";
import type { State } from "../../state/state.ts";
import { withCode } from "../../ui/with-code.ts";
import { type LineMap, renumbered } from "./patched-lines.ts";

/** A place in the editor. Lines and columns count from 1. */
export interface Spot {
  line?: number;
  column?: number;
  length?: number;
}

/** Without a line, it is about the whole source. */
export interface Message extends Spot {
  /** `skipped` is an error that does not stop the run. */
  kind: "error" | "note" | "skipped";
  lastLine?: number;
  text: string;
  /** What stands at the end of the line, where the text is too long for that. */
  brief?: string;
  hint?: string;
  /** The dialects that would settle it. */
  choices?: string[];
}

export const SIGNS = { error: "✕", note: "•", skipped: "○" };

export const STOPS: Record<Stop["reason"], string> = {
  looping: "Endless loop",
  wild: "Wild jump: the CPU leaves the routine here",
  undocumented: "Undocumented opcode",
  waiting: "Waits for an interrupt",
  exception: "Exception",
  derailed: "Stray write",
};

export function messagesOf(
  { problem, outcome, progress }: Pick<State, "problem" | "outcome" | "progress">,
  toEditor: LineMap,
): Message[] {
  const placed =
    (kind: Message["kind"]) =>
    (source: SourceMessage): Message => {
      const { line, isPatched } = toEditor(source.line);
      const cause = isPatched ? `In what a switch puts here: ${source.message}` : source.message;
      const text = kind === "skipped" ? `Does not stop the check: ${cause}` : cause;
      const { column, length, hint, choices } = source;
      return { kind, line, text, hint, choices, ...(!isPatched && { column, length }) };
    };
  if (problem?.errors.length) return problem.errors.map(placed("error"));
  if (problem) return [{ kind: "error", text: capitalized(problem.message) }];
  if (!outcome || progress !== undefined) return [];
  const { notes = [], skipped = [] } = outcome.listings.find(({ unit }) => unit === "user") ?? {};
  const { stop } = outcome.report;
  // One note sums up the skipped errors, and here each has its own line.
  const isSummary = ({ line, message }: SourceMessage) =>
    line === skipped[0]?.line && message.includes("skipped");
  return [
    ...(stop ? [stopMessage(stop, toEditor)] : []),
    ...notes.filter((note) => !isSummary(note)).map(placed("note")),
    ...skipped.map(placed("skipped")),
  ];
}

function stopMessage(stop: Stop, toEditor: LineMap): Message {
  if (stop.place?.unit !== "user") return { kind: "error", text: describeStop(stop) };
  const { line } = toEditor(stop.place.line);
  const lastLine = stop.lastLine ? toEditor(stop.lastLine).line : line;
  const text = renumbered(describeStop(stop), toEditor);
  return { kind: "error", line, lastLine, text, brief: STOPS[stop.reason] };
}

/** A message in the list under the editor. */
export function messageItem(
  message: Message,
  visit: (spot: Spot) => void,
  remedy: unknown = nothing,
): TemplateResult {
  const { kind, line, text, hint } = message;
  return html`
    <li class=${kind}>
      <span role="img" aria-label=${kind}>${SIGNS[kind]}</span>
      ${line ? html`<button type="button" class="link" @click=${() => visit(message)}>Line ${line}</button>` : nothing}
      ${withCode(text)} ${hint ? html`<span class="hint">· ${withCode(hint)}</span>` : nothing}
      ${remedy}
    </li>`;
}
