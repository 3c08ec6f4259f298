// The machine picker, the switches, and undo.

import { html, nothing, type TemplateResult } from "lit";
import { FAULT_NAMES, FAULTS } from "../api/explain/fault-names.ts";
import { STRATEGY_HINTS } from "../api/explain/strategy-names.ts";
import { memorySize } from "../api/explain/words.ts";
import type { Machine } from "../api/machines.ts";
import { type Fault, MAX_SIDE, type Strategy } from "../api/scene.ts";
import { inPlaceOfStrategy } from "../state/state.ts";
import type { Store } from "../state/store.ts";
import { define } from "../ui/component.ts";
import { history, menu, numberField, opener, picker, toggle } from "../ui/controls.ts";
import { Pane } from "./pane.ts";

/** The controls of the playground. An element's `controls` may also name any fault. */
export const DEFAULT_CONTROLS = [
  "machine",
  "strategy",
  "layout",
  "closed-exit",
  "wrong-stride",
  "unguarded-write",
  "stride",
  "patches",
  "faults",
  "history",
];

export class Toolbar extends Pane {
  static override properties = { controls: { attribute: false } };
  declare controls: string[];

  #machines?: Machine[];

  protected override render(): unknown {
    const { store, controls } = this;
    const { settings } = this.state;
    const shown = (name: string, control: () => unknown) =>
      controls.includes(name) ? control() : nothing;
    const closeExit = (closedExit: boolean) => store.update({ closedExit });
    const own = (fault: Fault) => {
      const control = shown(fault, () => this.#fault(fault));
      if (fault !== "wrong-stride") return control;
      const stride = shown("stride", () => this.#stride());
      // The field must not wrap away from its switch.
      return control === nothing
        ? stride
        : html`<div class="group stride">${control}${stride}</div>`;
    };
    return [
      shown("machine", () => this.#picker()),
      shown("strategy", () => this.#strategy()),
      shown("layout", () => opener("Layout…", store, "layout")),
      shown("closed-exit", () => toggle("Closed exit", settings.closedExit ?? false, closeExit)),
      FAULTS.map(own),
      shown("patches", () => this.#patches()),
      shown("faults", () => this.#moreFaults()),
      shown("history", () => history(store)),
    ];
  }

  #picker(): TemplateResult {
    this.#machines ??= this.store.engine.machines();
    const { machine } = this.state;
    const option = ({ id, name, ramBytes }: Machine) =>
      html`<option value=${id} .selected=${id === machine.id}>${name} · ${memorySize(ramBytes)}</option>`;
    const group = (cpu: string) =>
      html`<optgroup label=${cpu.toUpperCase()}>${this.#machines?.filter((each) => each.cpu === cpu).map(option)}</optgroup>`;
    const face = `${machine.name} · ${machine.cpu.toUpperCase()}`;
    const cpus = [...new Set(this.#machines.map(({ cpu }) => cpu))];
    return html`
      <div class="group machine">
        ${picker("Machine", face, cpus.map(group), (id) => this.store.setMachine(id))}
        ${opener("All machines", this.store, "machines")}
      </div>`;
  }

  #strategy(): TemplateResult {
    const { strategy = "add" } = this.state.settings;
    const option = ([name, hint]: [string, string]) =>
      html`<option value=${name} .selected=${name === strategy}>${name} · ${hint}</option>`;
    const all = Object.entries(STRATEGY_HINTS).map(option);
    const instead = inPlaceOfStrategy(this.state);
    const options = instead
      ? html`<optgroup label="These do not apply: it goes by ${instead}">${all}</optgroup>`
      : all;
    return picker("Strategy", html`<i>By</i> ${instead ?? strategy}`, options, (name) =>
      this.store.update({ strategy: name as Strategy }),
    );
  }

  #fault(fault: Fault): TemplateResult {
    const on = this.state.settings.faults?.includes(fault) ?? false;
    return toggle(FAULT_NAMES[fault], on, (to) => this.store.setFault(fault, to), true);
  }

  #stride(): unknown {
    const { settings, level } = this.state;
    if (!settings.faults?.includes("wrong-stride")) return nothing;
    return numberField(this.store, {
      label: "Stride",
      // A layout has a stride of its own to be one short of.
      text: `${settings.stride ?? (settings.layout || settings.formula ? "" : level.width - 1)}`,
      min: 0,
      max: MAX_SIDE,
      set: (stride) => this.store.update({ stride }),
      clear: () => this.store.update({ stride: undefined }),
    });
  }

  #patches(): unknown {
    const { patches = [] } = this.state.settings;
    return patches.map((patch, at) =>
      toggle(patch.name, patch.on ?? false, (on) =>
        this.store.update({ patches: patches.with(at, { ...patch, on }) }, { reveal: true }),
      ),
    );
  }

  #moreFaults(): TemplateResult {
    const { settings, opened } = this.state;
    const others = FAULTS.filter((fault) => !this.controls.includes(fault));
    const count = others.filter((fault) => settings.faults?.includes(fault)).length;
    const explain = toggle("Explain the faults that are on", opened.includes("faults"), (on) =>
      this.store.open("faults", on),
    );
    return menu(
      count ? `More faults (${count})` : "More faults",
      html`<div class="switches">${others.map((fault) => this.#fault(fault))}<hr>${explain}</div>`,
    );
  }
}

/** Some of these controls, within another view's toolbar. */
export function lookupControls(store: Store, controls: string[]): TemplateResult {
  return html`<tile-scope-toolbar .store=${store} .state=${store.state} .controls=${controls}></tile-scope-toolbar>`;
}

define("tile-scope-toolbar", Toolbar);
