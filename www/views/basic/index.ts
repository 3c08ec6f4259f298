// The BASIC view: which panes there are, and where each goes.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { loadBasic } from "../../api/basic/index.ts";
import { type View, viewOf } from "../../panes/pane.ts";
import { lookupParts } from "../../panes/toolbar.ts";
import type { Store } from "../../state/store.ts";
import { define } from "../../ui/component.ts";
import { opener, picker, toggle } from "../../ui/controls.ts";
import { keptBy } from "../../ui/kept.ts";
import sharedCss from "../../ui/shared.css?inline";
import { history, toolbarOf } from "../../ui/toolbar.ts";
import css from "./basic.css?inline";
import { Session } from "./session.ts";
import "./call-pane.ts";
import "./gauge-pane.ts";
import { mapData, resultsData } from "./pictures.ts";
import "./listing-pane.ts";
import { Cells } from "./cells.ts";
import panesCss from "./panes.css?inline";
import "./screen-pane.ts";
import { EXPANSIONS, type Interpreter, type Setup, takesLevel } from "../../api/basic/setup.ts";
import "./variables-pane.ts";

const DEFAULT_PANES = ["listing", "screen", "variables", "call", "map", "results"];
const DEFAULT_CONTROLS = ["closed-exit", "wrong-stride", "stride", "machine", "gauge", "history"];

export async function basicView(): Promise<View> {
  const basic = await loadBasic();
  return (store, panes = DEFAULT_PANES, controls = DEFAULT_CONTROLS) =>
    !takesLevel(store.state.level)
      ? tooBig(store, controls)
      : html`${keyed(store, html`<tile-scope-basic .basic=${basic} .store=${store} .state=${store.state} .panes=${panes} .controls=${controls}></tile-scope-basic>`)}`;
}

function tooBig(store: Store, controls: string[]): TemplateResult {
  const { width, height } = store.state.level;
  return html`
    ${toolbarOf({ history: () => history(store) }, controls)}
    <p class="remark">BASIC takes a level of up to 255 × 255 cells, and this one is ${width} × ${height}. Resize it in the Level view, or open another.</p>`;
}

class BasicView extends viewOf("cursor", "brush") {
  static override css = [sharedCss, css, panesCss];
  declare basic: Interpreter;

  readonly #session = keptBy(
    this,
    () => new Session(this.basic, this.store, () => this.requestUpdate()),
  );
  #cells!: Cells;

  protected override connected(): void {
    const onSight = (entries: IntersectionObserverEntry[]) =>
      this.#session().computer.setInView(entries.at(-1)?.isIntersecting ?? true);
    this.observe(new IntersectionObserver(onSight));
  }

  protected override willUpdate(): void {
    const session = this.#session();
    if (this.#cells?.session !== session) this.#cells = new Cells(session);
    session.follow();
    this.#cells.follow();
  }

  /** The element's `results` and `expect` are about this table. */
  protected override updated(): void {
    const { table, problem, progress } = this.#session();
    const shown = problem ? undefined : table;
    if (progress === undefined && shown !== this.store.state.table)
      this.store.view({ table: shown });
  }

  protected override render(): unknown {
    const [session, cells] = [this.#session(), this.#cells];
    const { setup, table, computer } = session;
    const { moment } = computer;
    const { state } = this;
    const inputs = [setup, table, cells.selected, cells.cursor, session.progress, session.problem];
    const shown = [...this.panes, ...state.opened];
    const pane = (name: string, template: () => TemplateResult) =>
      shown.includes(name) ? template() : nothing;
    // A program at full speed draws its screen at every frame, and the grids not at all.
    const stepped = moment?.isStepping && moment.step;
    return html`
      ${guard([this.controls, state], () => this.#toolbar(session, cells))}
      ${pane("gauge", () => html`<tile-scope-basic-gauge class="pane" part="pane gauge" .session=${session} .setup=${setup} .moment=${moment}></tile-scope-basic-gauge>`)}
      <div class="abreast desk">
        <div class="abreast computer">
          ${pane("listing", () => html`<tile-scope-basic-listing class="pane" part="pane listing" .session=${session} .setup=${setup} .moment=${moment} .table=${table}></tile-scope-basic-listing>`)}
          <div class="abreast column">
            ${pane("screen", () => html`<tile-scope-basic-screen class="pane" part="pane screen" .session=${session} .setup=${setup} .moment=${moment}></tile-scope-basic-screen>`)}
            ${pane("variables", () => html`<tile-scope-basic-variables class="pane" part="pane variables" .session=${session} .moment=${moment}></tile-scope-basic-variables>`)}
          </div>
          ${pane("call", () => html`<tile-scope-basic-call class="pane" part="pane call" .session=${session} .setup=${setup}></tile-scope-basic-call>`)}
        </div>
        <div class="abreast level">
          ${pane("map", () => html`<tile-scope-map class="pane" part="pane map" .actions=${cells} .data=${guard([...inputs, state.brush, stepped, computer.vic], () => mapData(session, cells))}></tile-scope-map>`)}
          ${pane("results", () => html`<tile-scope-results class="pane ${table || session.progress !== undefined ? "" : "empty"}" part="pane results" .actions=${cells} .data=${guard(inputs, () => resultsData(session, cells))}></tile-scope-results>`)}
        </div>
      </div>`;
  }

  #toolbar(session: Session, cells: Cells): unknown {
    const { controls, store } = this;
    const { expansion } = session.setup;
    const options = Object.entries(EXPANSIONS).map(
      ([id, name]) => html`<option value=${id} .selected=${id === expansion}>${name}</option>`,
    );
    const expand = (id: string) =>
      session.change({ expansion: id === "none" ? undefined : (id as Setup["expansion"]) });
    const face = `VIC-20 · ${EXPANSIONS[expansion]}`;
    const { closedExit = false } = session.setup.settings;
    const parts = {
      ...lookupParts(store, controls, { width: session.setup.level.width }),
      // The DATA of the user's own program follows this, as it follows the brush.
      "closed-exit": () =>
        toggle("Closed exit", closedExit, (on) => cells.update({ closedExit: on })),
      machine: () => picker("Memory expansion", face, options, expand),
      gauge: () => opener("Memory", store, "gauge"),
    };
    return toolbarOf(parts, controls, ["gauge"]);
  }
}

define("tile-scope-basic", BasicView);
