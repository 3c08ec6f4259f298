// The listing in the editor, with mistakes and the next statement marked in place.

import { html, nothing, type TemplateResult } from "lit";
import { OFFSET, type Setup, withLevel } from "../../api/basic/setup.ts";
import type { Table } from "../../api/basic/table.ts";
import { capitalized } from "../../api/explain/words.ts";
import type { Span } from "../../generated/basic/basic.js";
import { CodeBox } from "../../panes/editor/code-box.ts";
import type { Message } from "../../panes/editor/messages.ts";
import { Typist } from "../../panes/editor/typist.ts";
import { openProgram, saveProgram } from "../../panes/files/basic-programs.ts";
import { define } from "../../ui/component.ts";
import { link } from "../../ui/controls.ts";
import { fileButton } from "../../ui/fields.ts";
import { basicLanguage, bringIntoView, markStatement } from "./language.ts";
import { SessionPane } from "./pane.ts";
import { describeStop, meaningOf } from "./words.ts";

class ListingPane extends SessionPane {
  static override properties = { table: { attribute: false } };
  declare table?: Table;

  #box?: CodeBox;
  #typist?: Typist;
  /** What the box was last given. */
  #shown: { setup?: Setup; marks?: string; line?: number } = {};

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#typist?.flush();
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
        <span class="links">${fileButton("Open…", ([file]) => openProgram(store, file))} ${save("bas")} ${save("prg")}</span>
      </div>
      <div class="paper"><div class="box"></div></div>
      <p class="whose" id="basic-whose" aria-live="polite">${this.#remark()}</p>`;
  }

  protected override updated(): void {
    const { setup, moment } = this;
    const element = this.querySelector(".box") as HTMLElement;
    const box = this.#box ?? this.#createBox(element);
    if (this.#typist?.isAhead || setup !== this.session.setup) return;
    const isTyped = this.#typist?.revision === this.session.store.state.revision;
    if (setup !== this.#shown.setup && !isTyped) {
      box.setText(setup.text, element.matches(":focus-within"));
    }
    const messages = this.#messages();
    const isStepping = moment?.isStepping && !moment.changedListing && !this.session.problem;
    const next = isStepping ? moment.next?.span : undefined;
    const [marks, line] = [JSON.stringify([messages, next]), next?.line ?? messages[0]?.line];
    if (marks !== this.#shown.marks || setup !== this.#shown.setup) {
      box.setMessages(messages);
      markStatement(element, next);
    }
    if (line && line !== this.#shown.line && (next || !isTyped)) bringIntoView(element, line);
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
      return html`<span class="failed">✕ ${capitalized(error?.message ?? session.problem.message)}.</span> ${way}`;
    }
    const own = setup.settings.basic?.program;
    if (!own) return "Made from the map. Edit it, or paste any program.";
    const refilled = withLevel(own, setup);
    return [
      setup.broken && !own.includes(OFFSET)
        ? `The switch finds no ${OFFSET} to break. `
        : "This program is yours. ",
      refilled === own ? nothing : link("Put the map into its DATA", change(refilled)),
      link("Use the built-in listing", change()),
    ];
  }

  #messages(): Message[] {
    const { session, setup, moment, table } = this;
    if (session.problem) {
      return session.problem.errors.map(({ line, column, length, message }) => {
        return { kind: "error", line, column, length, text: message, brief: message };
      });
    }
    const lines = setup.text.split("\n");
    const at = ({ line, column, endColumn }: Span, brief: string, hint?: string): Message => {
      return { kind: "error", line, column, length: endColumn - column, text: brief, brief, hint };
    };
    const messages: Message[] = [];
    const span = moment?.changedListing ? undefined : moment?.last?.span;
    if (moment?.error && span) {
      const statement = lines[span.line - 1]?.slice(span.column - 1);
      messages.push(at(span, `?${moment.error.name} ERROR`, meaningOf(moment.error, statement)));
    }
    if (table?.stop?.span) messages.push(at(table.stop.span, describeStop(table.stop)));
    const { broken } = setup;
    const line = broken ? lines.findIndex((text) => text.includes(broken)) + 1 : 0;
    const brief = `The switch changed this. It should be ${OFFSET}`;
    return line ? [...messages, { kind: "note", line, text: brief, brief }] : messages;
  }

  #createBox(element: HTMLElement): CodeBox {
    const { store, basic } = this.session;
    const typist = new Typist(
      store,
      () => box.text,
      (text, merge) => this.session.edit(text, merge),
    );
    const box: CodeBox = new CodeBox(element, "basic-whose", {
      ...typist.listener,
      dropped: ([file]) => file && void openProgram(store, file),
    });
    box.setLanguage(basicLanguage(basic.keywords()));
    [this.#box, this.#typist] = [box, typist];
    return box;
  }
}

define("tile-scope-basic-listing", ListingPane);
