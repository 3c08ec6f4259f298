// What only the user can settle about a source: its machine, its dialect, and the names that it lacks.

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { withConvention } from "../../api/conventions.ts";
import { CPUS } from "../../api/dialects.ts";
import type { TilescopeError } from "../../api/error.ts";
import type { Machine } from "../../api/machines.ts";
import { conventionFor } from "../../api/own-lookup.ts";
import type { Cpu, Dialect } from "../../api/scene.ts";
import { pause, type Work } from "../../engine/jobs.ts";
import { moveSource } from "../../state/moving.ts";
import { define } from "../../ui/component.ts";
import { button, link } from "../../ui/controls.ts";
import { PaneJob } from "../../ui/lifetime.ts";
import { withCode } from "../../ui/with-code.ts";
import { storePaneOf } from "../pane.ts";
import { chooseDialect } from "./dialect-picker.ts";
import { draftField, type FieldModel } from "./draft-field.ts";
import type { Message, Spot } from "./messages.ts";
import { ownSource } from "./ownership.ts";
import css from "./questions.css?inline";

/** A name that is half typed is not defined either, so the list of names waits for a pause. */
const PAUSE_MILLISECONDS = 600;

export class Questions extends storePaneOf("settings", "machine") {
  static override css = [css];
  static override properties = { messages: { attribute: false }, problem: { attribute: false } };
  declare messages: Message[];
  declare problem?: TilescopeError;
  /** Explain chooses values for the names itself, and has chips for them. */
  declare asksNames: boolean;
  declare visit: (spot: Spot) => void;

  /** In the order of their fields, which must not move while one is typed in. */
  #names: string[] = [];

  /** The machine on which each CPU's source was last seen. */
  readonly #lastMachines = new Map<Cpu, Machine>();
  readonly #typing = new PaneJob(this);

  protected override willUpdate(): void {
    const { machine } = this.state;
    this.#lastMachines.set(machine.cpu, machine);
    this.#typing.follow([ownSource(this.state)], () => this.#paused());
  }

  *#paused(): Work {
    if (this.hasUpdated) yield pause(PAUSE_MILLISECONDS);
  }

  protected override render(): unknown {
    if (ownSource(this.state) === undefined) return this.#otherSources();
    const { otherMachine } = this.problem ?? {};
    return otherMachine
      ? this.#move(otherMachine)
      : [this.#disagreement(), this.asksNames ? this.#undefinedNames() : nothing];
  }

  #move(id: string): TemplateResult {
    const { store } = this;
    const { machine, settings } = this.state;
    const { name, cpu } = store.engine.machineOf({ machine: id });
    const [theirs, ours] = [cpu.toUpperCase(), machine.cpu.toUpperCase()];
    const rest = settings.sources?.[cpu as Cpu]
      ? `Moving it replaces your other ${theirs} code.`
      : `Your code also comes along to any other ${theirs} machine that you choose.`;
    return html`
      <section aria-label="Machine for your code">
        <h3>This looks like ${theirs} code</h3>
        <p>The ${machine.name} has the ${ours}. ${rest}</p>
        <div class="answers"><button type="button" class="primary" @click=${() => moveSource(store, machine.cpu, id)}>Move it to the ${name}</button></div>
      </section>`;
  }

  /** The editor shows the built-in routines, and the user's own code is not lost. */
  #otherSources(): unknown {
    const { store } = this;
    const { machine, settings } = this.state;
    const kept = (cpu: Cpu) => {
      const name = cpu.toUpperCase();
      const home =
        this.#lastMachines.get(cpu) ?? store.engine.machines().find((each) => each.cpu === cpu);
      return html`
        <section aria-label="Your ${name} code">
          <p>Your ${name} code is kept, but does not run on the ${machine.name}.</p>
          <div class="answers">
            ${link(`Go to it on the ${home?.name}`, () => store.update({ machine: home?.id }))}
            ${link(`It is ${machine.cpu.toUpperCase()} code: move it here`, () => moveSource(store, cpu, machine.id))}
          </div>
        </section>`;
    };
    return CPUS.filter((cpu) => settings.sources?.[cpu]).map(kept);
  }

  #disagreement(): unknown {
    const message = this.messages.find(({ choices }) => choices?.[0]);
    if (!message) return nothing;
    const { line = 1, text, choices = [] } = message;
    const source = ownSource(this.state)
      ?.split(/\r\n?|\n/)
      [line - 1]?.trim();
    const answer = (dialect: string) =>
      button(dialect, () => chooseDialect(this.store, dialect as Dialect));
    return html`
      <section aria-label="Dialect of your code">
        <h3>Which assembler is this for?</h3>
        <p class="clipped quoted">${link(`Line ${line}`, () => this.visit(message))} <code>${source}</code></p>
        <p>${withCode(`${text}.`)}</p>
        <div class="answers" role="group" aria-label="Read it as">${choices.map(answer)}</div>
      </section>`;
  }

  get #values(): Record<string, string | number> {
    const { settings, machine } = this.store.state;
    return conventionFor(settings, machine.cpu)?.define ?? {};
  }

  #undefinedNames(): unknown {
    const isDue = (name: string) => !this.#typing.isBusy || this.#names.includes(name);
    const lacking = this.problem?.undefinedNames.filter(isDue) ?? [];
    const names = [...Object.keys(this.#values), ...lacking];
    const isTyping = this.matches(":has(input:focus)");
    this.#names = [
      ...new Set([...this.#names.filter((name) => isTyping || names.includes(name)), ...names]),
    ];
    if (this.#names.length === 0) return nothing;
    const field = (name: string) =>
      draftField(this.store, {
        label: name,
        text: () => `${new Map(Object.entries(this.#values)).get(name) ?? ""}`,
        enter: (text, options) => this.#define(name, text.trim(), options),
      });
    return html`
      <section class=${lacking[0] ? "" : "settled"} aria-label="Names without a definition">
        <h3>Names without a definition</h3>
        ${lacking[0] ? html`<p>Give each a number, like 40 or $0400.</p>` : nothing}
        <div class="names">${repeat(this.#names, (name) => name, field)}</div>
      </section>`;
  }

  #define(name: string, value: string, options: Parameters<FieldModel["enter"]>[1]): void {
    const { settings, machine } = this.store.state;
    const values = Object.entries({ ...this.#values, [name]: value }).filter(
      ([, each]) => each !== "",
    );
    const convention = {
      ...conventionFor(settings, machine.cpu),
      define: Object.fromEntries(values),
    };
    const refused = (message: string) => options.refused(message.replace(/^.*?define: /, ""));
    this.store.update(withConvention(settings, machine.cpu, convention), {
      ...options,
      refused,
      reveal: true,
      draft: true,
    });
  }
}

define("tile-scope-questions", Questions);
