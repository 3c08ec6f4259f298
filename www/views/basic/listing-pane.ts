// The listing in the editor, with mistakes and the next statement marked in place.

import { html, nothing, type TemplateResult } from "lit";
import { OFFSET, type Setup, withLevel } from "../../api/basic/setup.ts";
import type { Table } from "../../api/basic/table.ts";
import { capitalized } from "../../api/sentences/words.ts";
import type { Span } from "../../generated/basic/basic.js";
import { CodeBox } from "../../panes/editor/code-box.ts";
import type { Message } from "../../panes/editor/messages.ts";
import { openProgram, saveProgram } from "../../panes/files/basic-programs.ts";
import { define } from "../../ui/component.ts";
import { link } from "../../ui/controls.ts";
import { fileButton } from "../../ui/entry-fields.ts";
import { basicLanguage } from "./language.ts";
import { SessionPane } from "./pane.ts";
import { describeStop, meaningOf } from "./words.ts";

const spotOf = ({ line, column, endColumn }: Span) => ({
  line,
  column,
  length: endColumn - column,
});

class ListingPane extends SessionPane {
  static override properties = { table: { attribute: false } };
  declare table?: Table;

  #box?: CodeBox;
  /** What the box was last given. */
  #shown: { setup?: Setup; marks?: string; line?: number } = {};

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#box?.destroy();
    [this.#box, this.#shown] = [undefined, {}];
  }

  protected override render(): TemplateResult {
    const { store } = this.session;
    const save = (ending: "bas" | "prg") =>
      link(`Save .${ending}`, () => saveProgram(store, this.session.setup, ending));
    return html`
      <div class="heading">
        <h2>Listing</h2>
        <span class="links control">${fileButton("Open…", ([file]) => openProgram(store, file))} ${save("bas")} ${save("prg")}</span>
      </div>
      <div class="paper"><div class="box"></div></div>
      <p class="small hint whose" id="basic-whose" aria-live="polite">${this.#remark()}</p>`;
  }

  protected override updated(): void {
    const { setup, moment } = this;
    const box = this.#box ?? this.#createBox();
    if (box.typist.isAhead || setup !== this.session.setup) return;
    const isTyped = box.typist.revision === this.session.store.state.revision;
    if (setup !== this.#shown.setup && !isTyped) {
      box.setText(setup.text, this.matches(":has(.box:focus-within)"));
    }
    const messages = this.#messages();
    const isStepping = moment?.isStepping && !moment.changedListing && !this.session.problem;
    const next = isStepping ? moment.next?.span : undefined;
    const [marks, line] = [JSON.stringify([messages, next]), next?.line ?? messages[0]?.line];
    if (marks !== this.#shown.marks || setup !== this.#shown.setup) {
      box.setMessages(messages);
      box.setNext(next && spotOf(next));
    }
    if (line && line !== this.#shown.line && (next || !isTyped)) box.reveal(line);
    this.#shown = { setup, marks, line };
  }

  #remark(): unknown {
    const { session, setup } = this;
    const [error] = session.problem?.errors ?? [];
    const change = (program?: string) => () => {
      session.change({ program });
      this.#box?.focus();
    };
    if (session.problem) {
      const way = error ? link("Go there", () => this.#box?.visit(error)) : nothing;
      return html`<span class="bad">✕ ${capitalized(error?.message ?? session.problem.message)}.</span> <span class="control">${way}</span>`;
    }
    const own = setup.settings.basic?.program;
    if (!own) return "Made from the map. Edit it, or paste any program.";
    const refilled = withLevel(own, setup);
    const refill = refilled === own ? nothing : link("Put the map into its DATA", change(refilled));
    return [
      setup.broken && !own.includes(OFFSET)
        ? `The switch finds no ${OFFSET} to break. `
        : "This program is yours. ",
      html`<span class="control">${refill}${link("Use the built-in listing", change())}</span>`,
    ];
  }

  #messages(): Message[] {
    const { session, setup, moment, table } = this;
    if (session.problem)
      return session.problem.errors.map(({ line, column, length, message }) => ({
        kind: "error",
        line,
        column,
        length,
        text: message,
      }));
    const lines = setup.text.split("\n");
    const at = (span: Span, text: string, hint?: string): Message => ({
      kind: "error",
      ...spotOf(span),
      text,
      hint,
    });
    const messages: Message[] = [];
    const span = moment?.changedListing ? undefined : moment?.last?.span;
    if (moment?.error && span) {
      const statement = lines[span.line - 1]?.slice(span.column - 1);
      messages.push(at(span, `?${moment.error.name} ERROR`, meaningOf(moment.error, statement)));
    }
    if (table?.stop?.span) messages.push(at(table.stop.span, describeStop(table.stop)));
    const { broken } = setup;
    const line = broken ? lines.findIndex((each) => each.includes(broken)) + 1 : 0;
    const text = `The switch changed this. It should be ${OFFSET}`;
    return line ? [...messages, { kind: "note", line, text }] : messages;
  }

  #createBox(): CodeBox {
    const { store, basic } = this.session;
    this.#box = new CodeBox(this, store, {
      describedBy: "basic-whose",
      commit: (text, merge) => this.session.edit(text, merge),
      dropped: ([file]) => openProgram(store, file),
    });
    this.#box.setLanguage(basicLanguage(basic.keywords()));
    return this.#box;
  }
}

define("tile-scope-basic-listing", ListingPane);
