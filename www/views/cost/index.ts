// The Cost view: measures every strategy on the scene's level and machine, searches for a faster
// lookup, and lays out the panes.

import { html, nothing, type TemplateResult } from "lit";
import { type Cost, costing, isMeasured, type MeasuredCost } from "../../api/cost.ts";
import { asRefusal } from "../../api/error.ts";
import { recommend } from "../../api/sentences/recommend.ts";
import { loadEngine } from "../../engine/engine.ts";
import { awaited, type Work } from "../../engine/jobs.ts";
import type { View } from "../../panes/pane.ts";
import { fetched } from "../../state/attempt.ts";
import { shared } from "../../state/sharing.ts";
import { define } from "../../ui/component.ts";
import { PaneJob } from "../../ui/lifetime.ts";
import sharedCss from "../../ui/shared.css?inline";
import "../../panes/machines.ts";
import { viewOf } from "../../panes/pane.ts";
import { actions } from "./actions.ts";
import { toolbar } from "./controls.ts";
import css from "./cost.css?inline";
import fastestCss from "./fastest.css?inline";
import { fastestPane } from "./fastest.ts";
import "./heat.ts";
import { plot } from "./plot.ts";
import { Search } from "./search.ts";
import { frameNote, table } from "./table.ts";

const PANES = ["fastest", "plot", "costs", "heat"];
const CONTROLS = ["machine", "size", "history", "files", "views"];

export const costView: View = (store, panes = PANES, controls = CONTROLS) =>
  html`<tile-scope-cost .store=${store} .state=${store.state} .panes=${panes} .controls=${controls}></tile-scope-cost>`;

/** The costs, with what they were measured on: the level may have changed since. */
interface Measurement {
  costs: Cost[];
  width: number;
  advice: ReturnType<typeof recommend>;
}

class CostView extends viewOf("cursor") {
  static override css = [sharedCss, css, fastestCss];

  #measurement?: Measurement;
  #subject?: unknown;
  readonly #job = new PaneJob(this);
  readonly #search = new Search(this);
  /** A source of the user's is no strategy, so the scene cannot say that its row is chosen. */
  #isOwnChosen = true;

  protected override willUpdate(): void {
    const { level, settings } = this.state;
    // Choosing a row changes none of the figures.
    const { strategy: _, ...inputs } = settings;
    this.#subject = shared(this.#subject, inputs);
    this.#job.follow([this.#subject, level], () => this.#measured());
    if (this.isShown("fastest") || this.isShown("plot"))
      this.#search.follow([this.#subject, level]);
  }

  *#measured(): Work {
    const { level, machine } = this.state;
    try {
      const engine = yield* awaited(fetched(loadEngine()));
      const costs = yield* costing(engine, this.store.scene);
      this.#measurement = { costs, width: level.width, advice: recommend(costs, machine) };
    } catch (error) {
      this.store.notify(asRefusal(error).message, true);
    }
  }

  #progress(): unknown {
    const job = this.#job;
    const stop = () => {
      this.#measurement = undefined;
      job.stop();
    };
    if (!job.isBusy && this.#measurement) return nothing;
    return [
      job.isBusy ? html`<span class="hint">${job.percent}%</span>` : nothing,
      html`<button type="button" class="link control" @click=${job.isBusy ? stop : () => job.start(this.#measured())}>${job.isBusy ? "Stop" : "Measure"}</button>`,
    ];
  }

  #chosen(rows: MeasuredCost[]): MeasuredCost | undefined {
    const named = (name: string) => rows.find(({ strategy }) => strategy === name);
    const own = this.#isOwnChosen ? named("own") : undefined;
    return own ?? named(this.state.settings.strategy ?? "add") ?? rows[0];
  }

  readonly #choose = (strategy: Cost["strategy"]): void => {
    this.#isOwnChosen = strategy === "own";
    if (strategy !== "own" && strategy !== "layout") this.store.update({ strategy });
    this.requestUpdate();
  };

  protected override render(): TemplateResult {
    const { store, state, controls } = this;
    const { costs = [], width = 1, advice } = this.#measurement ?? {};
    const rows = costs.filter(isMeasured);
    const chosen = this.#chosen(rows);
    const pane = (name: string, content: () => unknown) =>
      this.panes.includes(name)
        ? html`<div class="pane ${name}" part="pane ${name}" aria-busy=${this.#job.isBusy}>${content()}</div>`
        : nothing;
    const choice = { chosen, recommended: advice?.strategy, choose: this.#choose };
    const [search, own] = [this.#search, rows.find(({ strategy }) => strategy === "own")];
    const restart = () => search.job.start(search.work([this.#subject, state.level]));
    const comparison = () => html`
      <div class="heading">
        <h2>The built-in routines</h2>
        <strong role="status" part="recommendation">${this.#job.isBusy ? "Measuring…" : (advice?.sentence ?? "Nothing is measured.")}</strong>
        ${this.#progress()}
      </div>
      ${table(costs, choice)}
      <div class="flow foot">${frameNote(rows)} ${chosen ? actions(store, chosen, controls) : nothing}</div>`;
    const heat = () =>
      html`<tile-scope-heat .store=${store} .state=${state} .cost=${chosen} .width=${width}></tile-scope-heat>`;
    return html`
      ${toolbar(store, controls)}
      ${state.opened.includes("machines") ? html`<tile-scope-machines class="pane" part="pane machines" .store=${store} .state=${state}></tile-scope-machines>` : nothing}
      <div class="abreast">
        ${this.pane("fastest", () => fastestPane({ store, search, controls, own, restart }))}
        ${chosen || search.chosen ? pane("plot", () => plot(rows, choice, search)) : nothing}
      </div>
      ${pane("costs", comparison)}
      ${chosen ? pane("heat", heat) : nothing}`;
  }
}

define("tile-scope-cost", CostView);
