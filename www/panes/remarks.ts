// What stands between the verdict and the tables: a problem, a note, or an offer of help.

import { html, nothing, type TemplateResult } from "lit";
import type { TilescopeError } from "../api/error.ts";
import { PROPERTY_BITS } from "../api/level.ts";
import { notesOf } from "../api/run.ts";
import type { Fault } from "../api/scene.ts";
import { FAULT_NAMES } from "../api/sentences/fault-names.ts";
import { tileName } from "../api/sentences/sums.ts";
import { capitalized, listed } from "../api/sentences/words.ts";
import type { State } from "../state/state.ts";
import type { Store } from "../state/store.ts";
import { link } from "../ui/controls.ts";
import { withCode } from "../ui/with-code.ts";

export function remarks(state: State, store: Store): unknown {
  const { problem, outcome } = state;
  // With an outcome, the problem is of text that is being typed, and the editor shows it.
  if (problem && !outcome)
    return html`<div class="remark error" role="alert">${problemText(problem, state, store)}</div>`;
  if (!outcome || state.progress !== undefined) return nothing;
  // The editor lists the notes on the source itself.
  const listings = state.opened.includes("editor") ? [] : outcome.listings;
  const notes = [
    ...notesOf(outcome.report, listings).map((note) => [
      withCode(note),
      note.includes("Choose the dialect") ? toEditor("Choose", state, store) : nothing,
    ]),
    unused(state),
    noExit(state, store),
    hidden(state, store),
  ];
  return notes.filter(Boolean).map((note) => html`<p class="remark">${note}</p>`);
}

function offer(label: string, act: () => unknown): TemplateResult {
  return html` ${link(label, act)}`;
}

function toEditor(label: string, { plain, opened }: State, store: Store): unknown {
  return plain || opened.includes("editor")
    ? nothing
    : offer(label, () => store.open("editor", true));
}

/** A pass must not be taken for a verdict on the user's code. */
function unused({ settings: { sources }, machine }: State): unknown {
  const cpus = Object.keys(sources ?? {});
  if (!cpus[0] || cpus.includes(machine.cpu)) return "";
  return `These are the built-in routines: your code is for the ${listed(cpus.map((cpu) => cpu.toUpperCase()))}.`;
}

function problemText(
  { message, roomierMachine, otherMachine }: TilescopeError,
  state: State,
  store: Store,
): unknown {
  return [
    html`<span>${withCode(capitalized(message))}</span>`,
    roomierMachine && offer("Switch to it", () => store.update({ machine: roomierMachine })),
    otherMachine && offer("Move it there", () => store.setMachine(otherMachine)),
    message.includes("strategy packed")
      ? offer("Use add", () => store.update({ strategy: undefined }))
      : nothing,
    /\b(layout|formula)\b/i.test(message) && !state.opened.includes("layout")
      ? offer("Open Layout", () => store.open("layout", true))
      : nothing,
    message.includes("none of the labels") && !state.plain
      ? offer("Explain it", () => store.update({ view: "explain" }))
      : nothing,
    state.settings.mapAt !== undefined && !roomierMachine && message.includes("map cannot")
      ? offer("Let the map go where it fits", () => store.update({ mapAt: undefined }))
      : nothing,
  ];
}

function noExit({ settings, level: { legend }, brush }: State, store: Store): unknown {
  const { exit } = PROPERTY_BITS;
  const tile = legend[brush];
  if (!settings.closedExit || !tile || legend.some(({ property }) => property & exit)) return "";
  const mark = () =>
    store.update({ legend: legend.with(brush, { ...tile, property: tile.property | exit }) });
  return [
    `No tile is an exit, so there is nothing to close; ${tileName(legend.length - 1, legend)} stands in for one in the checks.`,
    offer(`Mark ${tileName(brush, legend)} as the exit`, mark),
  ];
}

/** A run that passes with faults in the built-in routines has hidden them. */
function hidden(state: State, store: Store): unknown {
  const { outcome } = state;
  const applied = outcome?.listings.flatMap(({ faulty }) => faulty.map(([, fault]) => fault)) ?? [];
  const faults = [...new Set<Fault>(applied)];
  if (faults.length === 0 || !outcome?.report.passed) return "";
  // If it cannot be fetched, the next change tries again.
  import("./faults/offer.ts").catch(() => {});
  return html`The code is wrong, but this level hides it: ${listed(faults.map((fault) => FAULT_NAMES[fault]))}.
    <tile-scope-fault-offer .store=${store} .state=${state} faults=${faults.join(" ")}></tile-scope-fault-offer>`;
}
