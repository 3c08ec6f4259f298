// The Lines view: which panes there are, and where each goes.

import { html, nothing, type TemplateResult } from "lit";
import { type Engine, loadEngine } from "../../engine/engine.ts";
import codeCss from "../../panes/code.css?inline";
import { type View, viewOf } from "../../panes/pane.ts";
import { notLoaded } from "../../state/attempt.ts";
import { define } from "../../ui/component.ts";
import { backTo, toggle } from "../../ui/controls.ts";
import { keptBy } from "../../ui/kept.ts";
import sharedCss from "../../ui/shared.css?inline";
import { history, toolbarOf } from "../../ui/toolbar.ts";
import css from "./lines.css?inline";
import { codePane, followCurrentLine } from "./listing.ts";
import { gameControls, gameKey } from "./play-controls.ts";
import { resultsPane } from "./results.ts";
import screenCss from "./screen.css?inline";
import { drawCanvases, screenHeading, screenPicture } from "./screen-pane.ts";
import { Session } from "./session.ts";
import { stepper } from "./stepper.ts";

const DEFAULT_PANES = ["screen", "stepper", "results", "code"];
const DEFAULT_CONTROLS = ["views", "play", "wrong-stride", "history"];

export async function linesView(): Promise<View> {
  const engine = await loadEngine();
  return (store, panes = DEFAULT_PANES, controls = DEFAULT_CONTROLS) =>
    html`<tile-scope-lines .engine=${engine} .store=${store} .state=${store.state} .panes=${panes} .controls=${controls}></tile-scope-lines>`;
}

class LinesView extends viewOf() {
  static override css = [sharedCss, codeCss, css, screenCss];
  declare engine: Engine;

  readonly #session = keptBy(
    this,
    () => new Session(this.engine, this.store, () => this.requestUpdate()),
  );
  #isEditing = false;
  /** A selector for what takes the focus after the next drawing. */
  #focus?: string;

  protected override connected(signal: AbortSignal): void {
    const pause = () => this.#session().pause();
    document.addEventListener("visibilitychange", () => document.hidden && pause(), { signal });
    addEventListener("blur", pause, { signal });
    this.observe(new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting || pause()));
  }

  protected override render(): TemplateResult {
    const { state, panes } = this;
    const session = this.#session();
    session.refresh();
    const has = (name: string) => panes.includes(name);
    const edits = !state.plain && (has("editor") || this.#isEditing);
    if (edits) this.#loadEditor();
    const focus = (selector: string) => {
      this.#focus = selector;
    };
    const edit = (on: boolean) => {
      this.#isEditing = on;
      if (!on) focus(".edit");
      this.requestUpdate();
    };
    const below = () => (has("stepper") ? stepper(session) : nothing);
    const screen = () => html`
      <section class="pane screen-pane" part="pane screen" @keydown=${(event: KeyboardEvent) => gameKey(event, session)}>
        ${has("screen") ? [screenHeading(session), screenPicture(session)] : nothing}
        ${session.play ? gameControls(session, session.play, focus) : below()}
      </section>`;
    const editor = () =>
      html`<tile-scope-lines-editor class="pane" part="pane editor" .session=${session} .moment=${session.moment} .problem=${session.problem} .close=${has("editor") ? undefined : () => edit(false)} @focusin=${() => session.pause()}></tile-scope-lines-editor>`;
    const results = has("results") ? resultsPane(session) : nothing;
    const listing = has("code") && !state.plain ? codePane(session, () => edit(true)) : nothing;
    // The results change height as the source is typed, so the editor stands above them.
    return html`
      ${this.#toolbar(session, has("screen"))}
      <div class="abreast ${edits ? "editing" : ""}">
        ${has("screen") || has("stepper") ? screen() : nothing}
        <div class="abreast side">${edits ? editor() : nothing} ${results} ${edits ? nothing : listing}</div>
      </div>`;
  }

  protected override updated(): void {
    drawCanvases(this, this.#session());
    followCurrentLine(this);
    if (this.#focus) this.querySelector<HTMLElement>(this.#focus)?.focus();
    this.#focus = undefined;
  }

  #toolbar(session: Session, hasScreen: boolean): unknown {
    const { store, controls } = this;
    const playOrStop = () => {
      if (session.play) return session.endGame();
      session.startGame();
      this.#focus = ".monitor";
    };
    const play = html`<button type="button" part="button" class="play ${session.play ? "" : "primary"}" @click=${playOrStop}>${session.play ? "End the game" : "Play"}</button>`;
    const isWrong = session.lines.wrongStride ?? false;
    const setStride = (wrongStride: boolean) => session.update({ wrongStride });
    const parts = {
      play: () => (hasScreen ? play : nothing),
      "wrong-stride": () => toggle("Stride 10, the well’s width", isWrong, setStride, true),
      views: () => backTo("Cost", store, "cost"),
      history: () => history(store, () => store.update({ lines: store.home.lines })),
    };
    return toolbarOf(parts, controls, ["views"]);
  }

  #loadEditor(): void {
    if (customElements.get("tile-scope-lines-editor")) return;
    import("./editor.ts").catch(() => {
      if (!this.#isEditing) return;
      this.#isEditing = false;
      notLoaded(this.store);
    });
  }
}

define("tile-scope-lines", LinesView);
