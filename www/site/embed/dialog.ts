// The Embed dialog: choose what the figure shows, try it, and copy its code.

import { html, nothing, type TemplateResult } from "lit";
import { asRefusal } from "../../api/error.ts";
import type { Scene } from "../../api/scene.ts";
import { figureOf } from "../../element/figure.ts";
import type { TileScope } from "../../element/tile-scope.ts";
import { awaited, pause, type Work } from "../../engine/jobs.ts";
import type { Store } from "../../state/store.ts";
import { Component, define } from "../../ui/component.ts";
import { button } from "../../ui/controls.ts";
import { PaneJob } from "../../ui/lifetime.ts";
import { saveFile } from "../../ui/save-file.ts";
import sharedCss from "../../ui/shared.css?inline";
import { isLocal, pinnedAddress, publicAddress } from "../address.ts";
import { iframeCode, type Looks, scriptCode, tagCode } from "./code.ts";
import css from "./dialog.css?inline";
import { heightAt, measureHeights } from "./heights.ts";
import { labelledParts } from "./labels.ts";
import { MOST_STILL_CELLS, STILL_PANES, svgCode } from "./svg.ts";

const FORMS = {
  script: "Tag with its script",
  tag: "Tag alone",
  iframe: "Iframe, for sites that allow no scripts",
  svg: "Static SVG, for print",
};

/** An iframe has one height, so it is the one for a usual article. */
const ARTICLE_WIDTH = 640;
/** The margins of figure.html, above and below. */
const PAGE_MARGINS = 16;
const PAUSE_MILLISECONDS = 120;

export function openEmbedDialog(store: Store): void {
  document.body.append(new EmbedDialog(store));
}

class EmbedDialog extends Component {
  static override css = [sharedCss, css];

  readonly #scene: Scene;
  readonly #plain: boolean;
  readonly #preview: TileScope = document.createElement("tile-scope");
  readonly #chosen: { panes: Set<string>; controls: Set<string> };
  readonly #hasStill: boolean;
  #caption: string;
  #form = "script";
  #code = "";
  #copied = "";
  readonly #job = new PaneJob(this);

  constructor({ scene, state }: Store) {
    super();
    const switches = scene.patches
      ? ["patches"]
      : [...(scene.faults ?? []), ...(scene.closedExit ? ["closed-exit"] : [])];
    const { panes, controls, small } = labelledParts(scene);
    const among = (known: object, names: string[]) => names.filter((name) => name in known);
    const inUse = among(controls, switches);
    const usual = small.filter((name) => name !== "wrong-stride" || inUse.length === 0);
    this.#chosen = {
      panes: new Set(among(panes, [...small, ...(scene.sources && !scene.view ? ["code"] : [])])),
      controls: new Set([...inUse, ...among(controls, usual)]),
    };
    [this.#scene, this.#plain, this.#caption] = [scene, state.plain, scene.name ?? ""];
    this.#hasStill =
      ["lookup", "formula"].includes(scene.view ?? "lookup") &&
      state.level.cells.length <= MOST_STILL_CELLS;
    // Its panes and controls are checked against the view that its markup names.
    if (scene.view) this.#preview.setAttribute("view", scene.view);
    this.#preview.scene = scene;
    const { cursor, level } = state;
    this.#preview.select(cursor % level.width, Math.floor(cursor / level.width));
    for (const type of ["tilescope-change", "click", "keyup"]) {
      this.#preview.addEventListener(type, () => this.#schedule(), true);
    }
  }

  protected override connected(): void {
    this.observe(new ResizeObserver(() => this.#schedule()), this.#preview);
  }

  protected override willUpdate(): void {
    for (const [name, value] of Object.entries({ ...this.#looks(), playground: publicAddress() })) {
      if (value === undefined) this.#preview.removeAttribute(name);
      else this.#preview.setAttribute(name, value);
    }
  }

  protected override firstUpdated(): void {
    this.querySelector("dialog")?.showModal();
  }

  protected override render(): TemplateResult {
    const parts = labelledParts(this.#scene);
    const { patches, ...others } = parts.controls;
    const controls = this.#scene.patches ? parts.controls : others;
    const isSvg = this.#form === "svg";
    const setCaption = (event: Event) => {
      this.#caption = (event.target as HTMLInputElement).value;
      this.#schedule();
    };
    const setForm = (form: string) => {
      this.#form = form;
      this.#schedule();
    };
    return html`
      <dialog aria-labelledby="embed-title" @close=${this.remove}>
        <form method="dialog" class="in-line title">
          <h2 id="embed-title">Embed a live figure</h2>
          <button>Close</button>
        </form>
        <div class="choices">
          ${this.#boxes("Panes", parts.panes, this.#chosen.panes)}
          ${this.#boxes("Controls", controls, this.#chosen.controls)}
          <label class="tick caption">Caption <input .value=${this.#caption} @input=${setCaption}></label>
        </div>
        <div class="preview" role="group" aria-label="Preview">
          <p>${isSvg ? "The SVG has the level, what is read, Memory, the sum and the bits, as you leave them here." : "The figure starts as you leave it here."}</p>
          ${this.#preview}
          ${isSvg && this.#code.startsWith("<svg") ? html`<img alt="The SVG" src="data:image/svg+xml,${encodeURIComponent(this.#code)}">` : nothing}
        </div>
        <div class="code">
          <fieldset class="flow">
            <legend class="visually-hidden">Form of the code</legend>
            ${Object.entries(FORMS)
              .filter(([form]) => form !== "svg" || this.#hasStill)
              .map(
                ([form, label]) =>
                  html`<label class="tick"><input type="radio" name="embed-form" .checked=${form === this.#form} @change=${() => setForm(form)}>${label}</label>`,
              )}
          </fieldset>
          <textarea readonly aria-label="Embed code" rows="6" wrap="off" .value=${this.#code}></textarea>
          <p class="flow">
            <button type="button" class="primary" @click=${this.#copy}>Copy the code</button>
            ${isSvg ? button("Save the SVG", () => this.#save()) : nothing}
            <span aria-live="polite">${this.#copied}</span>
            ${!isSvg && isLocal(publicAddress()) ? html`<span class="local">This code loads Tilescope from your own computer, so it works only here. For readers, use Embed on a hosted copy.</span>` : nothing}
          </p>
        </div>
      </dialog>`;
  }

  #boxes(legend: string, labels: Record<string, string>, chosen: Set<string>): TemplateResult {
    const flip = (name: string) => {
      if (!chosen.delete(name)) chosen.add(name);
      this.#schedule();
    };
    const box = ([name, label]: [string, string]) =>
      html`<label class="tick"><input type="checkbox" .checked=${chosen.has(name)} @change=${() => flip(name)}>${label}</label>`;
    return html`<fieldset><legend>${legend}</legend>${Object.entries(labels).map(box)}</fieldset>`;
  }

  #looks(): Looks {
    const list = (names: Set<string>) => [...names].join(" ") || "none";
    return {
      panes: list(this.#chosen.panes),
      controls: list(this.#chosen.controls),
      caption: this.#caption.trim() || undefined,
      plain: this.#plain ? "" : undefined,
    };
  }

  #schedule(): void {
    this.#copied = "";
    void this.#job.start(this.#rewritten());
  }

  *#rewritten(): Work {
    yield pause(PAUSE_MILLISECONDS);
    this.#code = (yield* awaited(this.#write())) || this.#code;
  }

  async #write(): Promise<string> {
    const preview = this.#preview;
    const state = figureOf(preview).store?.state;
    if (!state) return "";
    const { cursor, level } = state;
    const selected = `${cursor % level.width},${Math.floor(cursor / level.width)}`;
    const looks = { ...this.#looks(), selected };
    if (this.#form === "svg") {
      const panes = [...this.#chosen.panes].filter((pane) => STILL_PANES.includes(pane));
      const drawn = svgCode(
        preview.scene,
        panes[0] ? panes : ["map"],
        cursor,
        this.#caption.trim(),
      );
      return drawn.catch((error) => `This figure has no picture. ${asRefusal(error).message}`);
    }
    if (this.#form === "iframe") {
      const height = heightAt(preview, ARTICLE_WIDTH) + PAGE_MARGINS;
      return iframeCode(preview.scene, looks, pinnedAddress(), height);
    }
    const more = { height: measureHeights(preview), playground: publicAddress() };
    const tag = await tagCode(preview.scene, { ...looks, ...more });
    return this.#form === "tag" ? `${tag}\n` : `${scriptCode(pinnedAddress())}\n\n${tag}\n`;
  }

  async #save(): Promise<void> {
    this.#code = await this.#write();
    if (this.#code.startsWith("<svg")) saveFile(`${this.#scene.name || "figure"}.svg`, this.#code);
    this.requestUpdate();
  }

  async #copy(): Promise<void> {
    this.#code = await this.#write();
    try {
      await navigator.clipboard.writeText(this.#code);
      this.#copied = "Copied.";
    } catch {
      this.querySelector("textarea")?.select();
      this.#copied = "The browser would not copy it. The code is selected: copy it yourself.";
    }
    this.requestUpdate();
  }
}

define("tile-scope-embed", EmbedDialog);
