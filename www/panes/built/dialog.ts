// Opens a routine of a built program. It shows all that the scene will hold before any of it is
// there, since the address bar is a link from then on.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import {
  type Candidate,
  type Explained,
  explainingBuilt,
  opened,
  ranking,
} from "../../api/built.ts";
import { asRefusal } from "../../api/error.ts";
import type { Convention } from "../../api/scene.ts";
import { NO_CANDIDATE } from "../../api/sentences/built.ts";
import { capitalized } from "../../api/sentences/words.ts";
import { type Engine, loadEngine } from "../../engine/engine.ts";
import { awaited, pause, type Work } from "../../engine/jobs.ts";
import { fetched } from "../../state/attempt.ts";
import type { Store } from "../../state/store.ts";
import { pickFiles } from "../../ui/bundle.ts";
import { define } from "../../ui/component.ts";
import { link } from "../../ui/controls.ts";
import { PaneJob } from "../../ui/lifetime.ts";
import { withCode } from "../../ui/with-code.ts";
import { told } from "../explain/corrections.ts";
import { choice, FileDialog, noteList, refusalOf } from "../files/dialog.ts";
import css from "./built.css?inline";
import { type Game, gameOf, type Held, isRaw, takeIn } from "./game.ts";

const MOST_OFFERED = 8;
/** The next key would only cancel the work. */
const TYPING_MILLISECONDS = 350;

export class BuiltDialog extends FileDialog {
  static override css = [...FileDialog.css, css];

  #engine?: Engine;
  #names: string[] = [];
  #candidates?: Candidate[];
  /** As typed. Without an entry, the likeliest is taken. */
  #entry: string;
  #size = "";
  /** What the user has corrected in the routine that is open. */
  #told: Convention = {};
  #explained?: Explained;
  #refusal?: string;
  readonly #job = new PaneJob(this);

  constructor(store: Store) {
    super(store);
    const call = told(store.state);
    this.#entry = this.#game.entry ?? "";
    if (this.#entry && call.entry === this.#entry) {
      [this.#told, this.#size] = [call, store.state.settings.explain?.size?.join(" × ") ?? ""];
    }
    this.addEventListener("dragover", (event) => event.preventDefault());
    this.addEventListener("drop", (event) => {
      event.preventDefault();
      this.#add([...(event.dataTransfer?.files ?? [])]);
    });
    void this.#job.start(this.#reading());
  }

  get #game(): Game {
    return gameOf(this.store);
  }

  #add(files: File[]): void {
    this.#candidates = undefined;
    void this.#job.start(this.#reading(0, files));
  }

  #change(changes: Game, wait = 0): void {
    Object.assign(this.#game, changes);
    this.#candidates = undefined;
    void this.#job.start(this.#reading(wait));
  }

  #choose(entry: string, wait = 0): void {
    [this.#entry, this.#told, this.#size] = [entry, {}, ""];
    void this.#job.start(this.#reading(wait));
  }

  *#reading(wait = 0, files: File[] = []): Work {
    this.requestUpdate();
    yield pause(wait);
    this.#explained = this.#refusal = undefined;
    try {
      const before = this.#game.image?.name;
      if (files[0]) yield* awaited(takeIn(this.store, files, true));
      if (before !== this.#game.image?.name) [this.#entry, this.#told, this.#size] = ["", {}, ""];
      this.#engine = yield* awaited(fetched(loadEngine()));
      this.#explained = yield* this.#explaining(this.#engine);
    } catch (error) {
      this.#refusal = asRefusal(error).message;
    }
  }

  *#explaining(engine: Engine): Work<Explained | undefined> {
    const { image, symbols, load, machine = this.store.state.machine.id } = this.#game;
    if (!image || (isRaw(image) && !load)) return undefined;
    using file = opened(engine, {
      ...image,
      symbols: symbols?.bytes,
      ...(isRaw(image) && { load, machine }),
    });
    this.#names = file.names();
    this.#candidates ??= yield* ranking(engine, file);
    this.requestUpdate();
    const entry = this.#entry.trim() || this.#candidates[0]?.label;
    const { setup } = this.#candidates.find(({ label }) => label === entry) ?? {};
    const [width, height] = this.#size.match(/\d+/g)?.map(Number) ?? [];
    if (!entry) this.#refusal = NO_CANDIDATE;
    else if (this.#size.trim() && !(width && height))
      this.#refusal = "A size is two numbers, such as 20 × 18.";
    if (this.#refusal) return undefined;
    const convention = { entry, setup, ...this.#told };
    return yield* explainingBuilt(
      engine,
      file,
      { convention },
      width && height ? [width, height] : undefined,
    );
  }

  protected override render(): TemplateResult {
    const { image } = this.#game;
    const canOpen = Boolean(this.#explained?.explanation.scene) && !this.#job.isBusy;
    const body = html`
      <div class="choices built">${this.#files()} ${image && this.#candidates ? this.#routine() : nothing}</div>
      <div class="outcome built" aria-busy=${this.#job.isBusy}>${this.#outcome()}</div>`;
    const footer = html`
      <span class="hint">The files stay in this browser. A link or a saved copy will hold only the bytes that the routine ran and read: this listing, and its level. Undo brings back your work.</span>
      <button type="button" @click=${this.close}>Cancel</button>
      <button type="button" class=${canOpen ? "primary" : ""} aria-disabled=${!canOpen} autofocus @click=${() => canOpen && this.#accept()}>Open in Explain</button>`;
    return this.frame(
      image ? `Find a lookup in ${image.name}` : "Open a built program",
      body,
      footer,
    );
  }

  #files(): unknown[] {
    const { image, symbols, load = "", machine = this.store.state.machine.id } = this.#game;
    const row = (label: string, held: Held | undefined, more: unknown = nothing) => html`
      <div class="field" role="group" aria-label=${label}><span>${label}</span>
        <div class="flow"><b>${held?.name ?? "None yet"}</b> ${link(held ? "Change…" : "Choose…", () => pickFiles((files) => this.#add(files)))} ${more}</div>
      </div>`;
    const remove = link("Remove", () => this.#change({ symbols: undefined }));
    const machines = this.#engine?.machines().map(({ id, name }): [string, string] => [id, name]);
    return [
      row("Program", image),
      row("Symbols", symbols, symbols ? remove : nothing),
      image && isRaw(image) && machines
        ? [
            choice("Machine", machines, machine, (id) => this.#change({ machine: id })),
            field("Load address", load, "$8000", (text) =>
              this.#change({ load: text }, TYPING_MILLISECONDS),
            ),
          ]
        : nothing,
    ];
  }

  #routine(): TemplateResult {
    const { width, height, sizeQuestion } = this.#explained?.explanation ?? {};
    const candidates = this.#candidates?.slice(0, MOST_OFFERED) ?? [];
    const entry = this.#entry.trim() || candidates[0]?.label;
    const offer = ({ label }: Candidate) =>
      html`<button type="button" aria-pressed=${label === entry} @click=${() => this.#choose(label)}>${label}</button>`;
    const resize = (text: string) => {
      this.#size = text;
      void this.#job.start(this.#reading(TYPING_MILLISECONDS));
    };
    return html`
      ${candidates[0] ? html`<div class="field" role="group" aria-label="Likely lookups"><span>Likely lookups</span><div class="flow offers">${candidates.map(offer)}</div></div>` : nothing}
      ${field("Symbol or address", this.#entry, entry ?? "$8000", (text) => this.#choose(text, TYPING_MILLISECONDS), "built-names")}
      <datalist id="built-names">${this.#names.map((name) => html`<option value=${name}></option>`)}</datalist>
      ${field("Level’s size in cells", this.#size, width ? `${width} × ${height}` : "", resize)}
      ${sizeQuestion ? html`<p class="hint">${sizeQuestion}</p>` : nothing}`;
  }

  #outcome(): TemplateResult {
    const { image, load } = this.#game;
    const hint = (text: string) => html`<p class="hint" role="status">${text}</p>`;
    if (this.#refusal) return refusalOf(this.#refusal);
    if (!image) return hint("Drop the built program here, or choose it.");
    if (isRaw(image) && !load)
      return hint(
        "These are raw bytes. Say which machine they are for, and where they are loaded.",
      );
    if (!this.#explained) return hint("Looking for lookups…");
    const { explanation, notes, listing } = this.#explained;
    const { summary, address, scene, findings } = explanation;
    return html`
      <div role="status">
        <p class="summary">${withCode(capitalized(summary))}</p>
        ${scene && address ? html`<p><code>${address}</code></p>` : html`<p>${withCode(explanation.explanation)}</p>`}
      </div>
      ${findings.map(({ sentence }) => html`<p class="remark error">${withCode(sentence)}</p>`)}
      ${scene ? html`<pre tabindex="0" role="region" aria-label="What the scene will hold">${listing}</pre>` : nothing}
      ${noteList("Notes", notes)}`;
  }

  #accept(): void {
    const [game, { scene, convention, width, height } = {}] = [
      this.#game,
      this.#explained?.explanation,
    ];
    if (!scene || !width || !height) return;
    game.entry = convention?.entry;
    const name = [...(game.image?.name ?? "").replace(/\.\w+$/, "")].slice(0, 60).join("");
    const explain = { size: [width, height], cellSize: scene.cellSize };
    this.store.replace({ ...scene, name, view: "explain", explain });
    this.close();
  }
}

function field(
  label: string,
  text: string,
  placeholder: string,
  set: (text: string) => void,
  list?: string,
) {
  return html`
    <label class="field"><span>${label}</span>
      <input autocomplete="off" autocapitalize="off" spellcheck="false" list=${list ?? nothing} placeholder=${placeholder} .value=${live(text)} @input=${(event: Event) => set((event.target as HTMLInputElement).value)}>
    </label>`;
}

define("tile-scope-built", BuiltDialog);
