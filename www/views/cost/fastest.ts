// The routine that the search has found within the bytes allowed, and what can be done with it.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { withConvention } from "../../api/conventions.ts";
import type { MeasuredCost } from "../../api/cost.ts";
import { withDialects } from "../../api/dialects.ts";
import { type FastLookup, sizeOf } from "../../api/fastest.ts";
import { hasOwnLookup } from "../../api/own-lookup.ts";
import type { Dialect } from "../../api/scene.ts";
import { headlineOf, hitboxNote, layoutNote } from "../../api/sentences/fastest.ts";
import { capitalized, counted, grouped, sentences } from "../../api/sentences/words.ts";
import type { Store } from "../../state/store.ts";
import { action } from "../../ui/controls.ts";
import { select } from "../../ui/fields.ts";
import { saveFile } from "../../ui/save-file.ts";
import { asking } from "./asking.ts";
import type { Search } from "./search.ts";

export interface Finding {
  store: Store;
  search: Search;
  controls: string[];
  /** The row of the reader's own source. */
  own?: MeasuredCost;
  restart(): void;
}

export function fastestPane(finding: Finding): TemplateResult {
  const { store, search, restart } = finding;
  const { job, chosen } = search;
  const isStopped = !job.isBusy && !search.problem && !search.isComplete;
  const control = html`<button type="button" class="link control" @click=${job.isBusy ? () => job.stop() : restart}>${job.isBusy ? "Stop" : "Search again"}</button>`;
  return html`
    <div class="heading">
      <h2>The fastest lookup for this level</h2>
      <span class="hint">${job.isBusy ? `Searching… ${job.percent}%` : isStopped ? "Stopped early" : nothing}</span>
      ${job.isBusy || isStopped ? control : nothing}
    </div>
    ${asking(search, store.state)}
    <p role="status" part="found" class=${search.problem ? "bad" : ""}>${headline(finding)}</p>
    ${chosen ? html`<div class="rows answer" aria-busy=${!search.isCurrent}>${[slider(search, chosen), listing(chosen), notes(search, chosen), actions(finding, chosen)]}</div>` : nothing}`;
}

function headline({ store, search, own }: Finding): string {
  const { chosen, front, problem, isCurrent, job, asked } = search;
  if (problem) return capitalized(problem);
  if (!chosen || !isCurrent) return job.isBusy ? "Searching…" : "Nothing has been found yet.";
  const isAlike = !asked.call && hasOwnLookup(store.state.settings, store.state.machine);
  const rival =
    isAlike && own ? { worstCycles: own.worstCycles, isRight: own.wrongCells === 0 } : undefined;
  return headlineOf(chosen, chosen === front[0] ? undefined : sizeOf(chosen), rival);
}

/** It stops only where the answer changes. */
function slider(search: Search, chosen: FastLookup): TemplateResult {
  const stops = search.front.toReversed();
  const slide = ({ target }: Event) =>
    search.choose(stops[(target as HTMLInputElement).valueAsNumber]);
  const said = `${counted(sizeOf(chosen), "byte")}: ${counted(chosen.worstCycles, "cycle")}`;
  return html`
    <div class="in-line allowed control">
      <label class="in-line">Bytes allowed
        <input type="range" max=${stops.length - 1} aria-valuetext=${said} ?disabled=${stops.length < 2} .value=${live(`${stops.indexOf(chosen)}`)} @input=${slide}>
      </label>
      <b aria-hidden="true">${grouped(sizeOf(chosen))}</b>
    </div>`;
}

/** From the entry to the first table. */
function listing({ source, convention }: FastLookup): TemplateResult {
  const start = source.indexOf(`\n${convention.entry}:`) + 1;
  const [code = ""] = source.slice(start).trimEnd().split("\n\n");
  const line = (text: string) => {
    const [, instruction, comment] =
      /^(.*?)((?:;|\/\/).*)?$/.exec(text.replace(/^ {8}/, "  ")) ?? [];
    return html`${comment ? instruction?.trimEnd().padEnd(25) : instruction} <i>${comment}</i>\n`;
  };
  return html`<pre tabindex="0" role="group" aria-label="The routine’s code">${code.split("\n").map(line)}</pre>`;
}

function notes({ asked }: Search, chosen: FastLookup): TemplateResult {
  const { coverage, notes, convention } = chosen;
  const edges = convention.valid
    ? `It says in ${convention.valid} whether the cell exists.`
    : false;
  return html`<p class="hint">${sentences(coverage.domain, edges, asked.anyLayout && layoutNote(chosen), hitboxNote(chosen), ...notes)}</p>`;
}

function actions({ store, search, controls }: Finding, chosen: FastLookup): TemplateResult {
  const { machine, settings } = store.state;
  const dialects = store.engine
    .dialectsOf(machine.cpu)
    .filter((name) => name !== "lenient") as Dialect[];
  const save = () =>
    saveFile(`${settings.name || "tilescope"}-lookup.asm`, search.sourceOf(chosen, "with-level"));
  const copy = () =>
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(search.sourceOf(chosen, "loadable")))
      .then(
        () => store.notify("The routine and its tables are copied."),
        () => store.notify("The browser would not copy it. Export it instead.", true),
      );
  const files = () => [
    html`<button type="button" class="primary" part="button" aria-disabled=${!search.isCurrent} @click=${() => search.isCurrent && save()}>Export it with the level</button>`,
    action("Copy it", search.isCurrent, copy),
    html`<label class="in-line">for ${select(
      dialects.map((name) => [name, name] as const),
      search.asked.dialect ?? chosen.dialect,
      (dialect) => search.ask({ dialect }),
      "Assembler to write for",
    )}</label>`,
  ];
  const label =
    settings.sources?.[machine.cpu] === undefined ? "Run it in Lookup" : "Run it in place of yours";
  return html`
    <div class="buttons control">
      ${controls.includes("files") ? files() : nothing}
      ${controls.includes("views") ? action(label, search.isCurrent, () => adopt(store, chosen)) : nothing}
    </div>`;
}

function adopt(store: Store, { source, convention, layout, mapAt, dialect }: FastLookup): void {
  const { machine, settings } = store.state;
  const hasOwn = settings.sources?.[machine.cpu] !== undefined;
  const sources = { ...settings.sources, [machine.cpu]: source };
  const fields = {
    sources,
    ...withConvention(settings, machine.cpu, convention, sources),
    ...withDialects(store.engine, { ...settings, sources }, { [machine.cpu]: dialect }),
    ...{
      layout,
      mapAt,
      view: undefined,
      patches: undefined,
      faults: undefined,
      formula: undefined,
    },
  };
  if (store.update(fields, { reveal: true }) && hasOwn)
    store.notify("This routine has taken the place of yours. Undo brings yours back.");
}
