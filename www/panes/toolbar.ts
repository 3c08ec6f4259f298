// Lookup's controls: the switches, the machine, and undo. Other views borrow some.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Machine } from "../api/machines.ts";
import { type Fault, MAX_SIDE, type Strategy } from "../api/scene.ts";
import { FAULT_NAMES, FAULTS } from "../api/sentences/fault-names.ts";
import { memorySize } from "../api/sentences/measures.ts";
import { STRATEGY_HINTS } from "../api/sentences/strategy-names.ts";
import { inPlaceOfStrategy } from "../state/shown.ts";
import type { Store } from "../state/store.ts";
import { define } from "../ui/component.ts";
import { numberField, opener, picker, toggle } from "../ui/controls.ts";
import { item, menu } from "../ui/menu.ts";
import { history, type Parts, rowOf } from "../ui/toolbar.ts";
import { storePaneOf } from "./pane.ts";

/** The controls of the playground. An element's `controls` may also name any fault. */
export const DEFAULT_CONTROLS = [
  "closed-exit",
  "wrong-stride",
  "stride",
  "patches",
  "faults",
  "machine",
  "strategy",
  "layout",
  "history",
];

/** Between them they have every CPU. */
const WELL_KNOWN = ["dragon-32", "c64", "nes", "zx-spectrum", "game-boy", "amiga-500"];

interface Options {
  /** In Lookup itself, a control can open a pane. */
  hasPanes?: boolean;
  /** Of the level on show, which may be a sample. */
  width?: number;
}

export function lookupParts(store: Store, controls: string[], options: Options = {}): Parts {
  const { settings, machine, level } = store.state;
  const { hasPanes = false, width = level.width } = options;
  const stride = () => (controls.includes("stride") ? strideField(store, width) : nothing);
  const closeExit = (closedExit: boolean) => store.update({ closedExit });
  return {
    "closed-exit": () => toggle("Closed exit", settings.closedExit ?? false, closeExit),
    ...Object.fromEntries(FAULTS.map((fault) => [fault, () => faultSwitch(store, fault)])),
    // The field must not wrap away from its switch.
    "wrong-stride": () =>
      html`<div class="group">${faultSwitch(store, "wrong-stride")}${stride()}</div>`,
    stride: () => (controls.includes("wrong-stride") ? nothing : stride()),
    patches: () => patchSwitches(store),
    faults: () => moreFaults(store, controls, hasPanes),
    machine: () => guard([store, machine.id], () => machineMenu(store, hasPanes)),
    strategy: () => strategyPicker(store),
    history: () => history(store),
  };
}

function machineMenu(store: Store, hasPanes: boolean): TemplateResult {
  const all = store.engine.machines();
  const { id: current, name, cpu } = store.state.machine;
  const choice = ({ id, name, cpu, ramBytes }: Machine) =>
    item(
      html`${name} <small>${cpu.toUpperCase()} · ${memorySize(ramBytes)}</small>`,
      () => store.setMachine(id),
      id === current,
    );
  const isFirst = ({ id }: Machine) => WELL_KNOWN.includes(id) || id === current;
  return menu(
    html`<span><span class="visually-hidden">Machine: </span>${name} · ${cpu.toUpperCase()}</span>`,
    html`
      ${all.filter(isFirst).map(choice)}
      ${hasPanes ? item(html`BASIC <small>on the VIC-20</small>`, () => store.update({ view: "basic" })) : nothing}
      <details>
        <summary class="item">All ${all.length} machines</summary>
        ${all.filter((each) => !isFirst(each)).map(choice)}
      </details>
      ${hasPanes ? [html`<hr>`, item("Compare all machines", () => store.open("machines", true))] : nothing}`,
    "machine",
  );
}

function strategyPicker(store: Store): TemplateResult {
  const { strategy = "add" } = store.state.settings;
  const option = ([name, hint]: [string, string]) =>
    html`<option value=${name} .selected=${name === strategy}>${name} · ${hint}</option>`;
  const all = Object.entries(STRATEGY_HINTS).map(option);
  const instead = inPlaceOfStrategy(store.state);
  const options = instead
    ? html`<optgroup label="These do not apply: it goes by ${instead}">${all}</optgroup>`
    : all;
  return picker("Strategy", html`<i>By</i> ${instead ?? strategy}`, options, (name) =>
    store.update({ strategy: name as Strategy }),
  );
}

const isOn = (store: Store, fault: Fault) => store.state.settings.faults?.includes(fault) ?? false;

function faultSwitch(store: Store, fault: Fault): TemplateResult {
  return toggle(FAULT_NAMES[fault], isOn(store, fault), (on) => store.setFault(fault, on), true);
}

/** It keeps its room while the switch is off, so that flipping it moves nothing. */
function strideField(store: Store, width: number): TemplateResult {
  const { settings } = store.state;
  const field = numberField(store, {
    label: "Stride",
    // A layout has a stride of its own to be one short of.
    text: `${settings.stride ?? (settings.layout || settings.formula ? "" : width - 1)}`,
    min: 0,
    max: MAX_SIDE,
    set: (stride) => store.update({ stride }),
    clear: () => store.update({ stride: undefined }),
  });
  return html`<span class="stride">${isOn(store, "wrong-stride") ? field : nothing}</span>`;
}

function patchSwitches(store: Store): unknown {
  const { patches = [] } = store.state.settings;
  return patches.map((patch, at) =>
    toggle(patch.name, patch.on ?? false, (on) =>
      store.update({ patches: patches.with(at, { ...patch, on }) }, { reveal: true }),
    ),
  );
}

function moreFaults(store: Store, controls: string[], hasPanes: boolean): TemplateResult {
  const others = FAULTS.filter((fault) => !controls.includes(fault));
  const count = others.filter((fault) => isOn(store, fault)).length;
  const explain = item("Explain the faults that are on", () => store.open("faults", true));
  return menu(
    html`More faults${count ? html` <b class="count">${count}<span class="visually-hidden"> on</span></b>` : nothing}`,
    [others.map((fault) => faultSwitch(store, fault)), hasPanes ? [html`<hr>`, explain] : nothing],
  );
}

class Toolbar extends storePaneOf("settings", "machine", "canUndo", "canRedo", "opened") {
  static override properties = { controls: { attribute: false }, size: {} };
  declare controls: string[];
  /** Of the level, whose cells it has no use for. */
  declare size: string;

  protected override render(): unknown {
    const { store, controls } = this;
    const layout = () => opener("Layout…", store, "layout");
    const parts = { ...lookupParts(store, controls, { hasPanes: true }), layout };
    return rowOf(parts, controls, ["machine", "strategy", "layout"]);
  }
}

define("tile-scope-toolbar", Toolbar);
