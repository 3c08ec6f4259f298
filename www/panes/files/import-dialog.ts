// The import dialog: a preview, all that was changed or left out, and the choices. The scene
// changes only when it is accepted.

import { html, nothing, type TemplateResult } from "lit";
import { orUndefined } from "../../api/error.ts";
import type { Format, ImportOptions } from "../../api/formats.ts";
import type { FormatId } from "../../api/recognise.ts";
import type { Scene } from "../../api/scene.ts";
import { listed } from "../../api/sentences/words.ts";
import { awaited, type Work } from "../../engine/jobs.ts";
import { hasOwnCode } from "../../state/level-fields.ts";
import type { Store } from "../../state/store.ts";
import { announce, type Bundle, pickFiles } from "../../ui/bundle.ts";
import { define } from "../../ui/component.ts";
import { checkbox } from "../../ui/fields.ts";
import { PaneJob } from "../../ui/lifetime.ts";
import {
  accept,
  type Borrowable,
  borrowable,
  type Import,
  isEdit,
  previewOf,
} from "./accepting.ts";
import { artChoices, useChoice } from "./art-choices.ts";
import { choice, FileDialog, type Form, noteList, refusalOf } from "./dialog.ts";
import { following, numberField, rawChoices } from "./raw-choices.ts";
import { corner, regionChoice } from "./region-choice.ts";
import { isArt, isImage, isPalette, mainsAmong, takesTileset, type Use, usesOf } from "./roles.ts";
import "./preview.ts";
import { type Attempt, fileName, readers, tryArt, tryLeniently } from "./reading.ts";

/** A browser is slow to lay out a text box that holds more. */
const EDITABLE_LENGTH = 300_000;
const BORROW_LABELS = {
  legend: "Keep my legend",
  sheet: "Keep my character sheet",
  placement: "Keep my layout and cell size",
};

export class ImportDialog extends FileDialog {
  readonly #work: Scene;
  readonly #borrowed = new Set<Borrowable>();
  #files: File[];
  #main: File | string = "";
  #choices: ImportOptions = {};
  #attempt: Attempt = {};
  #lastReport: Attempt = {};
  #formats?: Format[];
  /** The controls that a refusal has called for. They stay in view once it is cured. */
  readonly #cures = new Set<string>();
  #showsMore = false;
  #use?: Use;
  #revision = 0;
  readonly #job = new PaneJob(this);

  constructor(store: Store, { files, text = "", from }: Bundle) {
    super(store);
    this.#work = store.scene;
    if (hasOwnCode(this.#work)) this.#borrowed.add("placement");
    this.#files = files;
    this.addEventListener("dragover", (event) => event.preventDefault());
    this.addEventListener("drop", this.#onDrop);
    this.#restart(mainsAmong(files)[0] ?? text, from);
  }

  #read(changes: ImportOptions = {}): void {
    Object.assign(this.#choices, changes);
    if (this.#main === "") this.#attempt = {};
    void this.#job.start(this.#reading());
  }

  *#reading(): Work {
    if (this.#main === "") return;
    const [main, choices] = [this.#main, this.#choices];
    const others = this.#files.filter((file) => file !== main);
    const isAlone = typeof main !== "string" && isArt(main);
    const attempt = yield* awaited(
      isAlone
        ? tryArt(this.#work, [main, ...others], this.#use, choices)
        : tryLeniently(main, others, choices),
    );
    if (isAlone) this.#use ??= attempt.isRepainted ? "tileset" : "screenshot";
    if (attempt.format !== "csv") yield this.#loadFormats();
    const cure = attempt.refusal?.cure;
    if (cure) this.#cures.add(cure);
    const likeliest = !("width" in choices) && cure === "width" && attempt.suggestions?.[0];
    if (likeliest) this.#replace(following(likeliest));
    else if (cure === "region" && !choices.region) this.#read({ region: corner(attempt.size) });
    // A slip in one field is refused before the file is read, and must not take the fields away.
    else this.#attempt = { ...(!attempt.format && this.#lastReport), ...attempt };
    const { scene, refusal, notes, ...report } = attempt;
    if (attempt.format) this.#lastReport = report;
  }

  #replace(changes: ImportOptions): void {
    this.#revision++;
    this.#read(changes);
  }

  async #loadFormats(): Promise<void> {
    this.#formats ??= (await orUndefined(readers))?.list;
    this.requestUpdate();
  }

  /** Another file, format or use, to which the old choices do not apply. */
  #restart(main: File | string, from?: FormatId, use?: Use): void {
    const uses = usesOf(main);
    const usual = typeof main !== "string" && isImage(main) ? undefined : uses[0];
    this.#use = use ?? uses.find((each) => each === from) ?? usual;
    [this.#main, this.#choices, this.#lastReport] = [main, { from }, {}];
    this.#cures.delete("region");
    this.#cures.delete("layout");
    this.#replace({});
  }

  get #name(): string | undefined {
    return typeof this.#main === "string" ? undefined : this.#main.name;
  }

  get #import(): Import {
    return { ...this.#attempt, fileName: this.#name, borrowed: [...this.#borrowed] };
  }

  protected override render(): TemplateResult {
    const { scene, refusal, format, notes = [] } = this.#attempt;
    const isCharset = format === "charset";
    const body = html`
      <div class="choices">${this.#controls()}</div>
      <div class="outcome" aria-live="polite">
        ${refusal ? refusalOf(refusal.message, this.#name ? `Cannot open ${this.#name}: ` : "") : nothing}
        ${scene ? html`<tile-scope-preview .scene=${previewOf(this.#work, this.#import)} .showsSheet=${isCharset}></tile-scope-preview>` : nothing}
        ${scene || refusal ? nothing : html`<p class="hint">${this.#job.isBusy ? "Reading…" : "The level will show here."}</p>`}
        ${noteList("Changed or left out", notes)}
        ${scene && notes.length === 0 ? html`<p class="good">Nothing was changed or left out.</p>` : nothing}
      </div>`;
    const footer = html`
      <span class="hint">${this.#attempt.isWhole ? "A scene replaces everything." : `Your ${isEdit(this.#attempt) ? "map and all else" : "machine, code and switches"} will stay.`}</span>
      <button type="button" @click=${this.close}>Cancel</button>
      <button type="button" class=${scene ? "primary" : ""} aria-disabled=${!scene || this.#job.isBusy} ?autofocus=${this.#main !== ""} @click=${this.#accept}>Import</button>`;
    return this.frame(this.#name ? `Import ${this.#name}` : "Paste a level", body, footer);
  }

  #controls(): unknown[] {
    const { format, layers = [], levels = [], layer, level, refusal } = this.#attempt;
    // A file's choices arrive together, so that none moves from under a finger.
    if (typeof this.#main !== "string" && !this.#attempt.scene && !refusal) return [];
    const takes = this.#formats?.find(({ id }) => id === format)?.takes ?? [];
    const named = (
      label: string,
      names: string[],
      chosen: string | undefined,
      set: (name: string) => ImportOptions,
    ) => {
      const options = names.map((name) => [name, name] as const);
      return names.length > 1
        ? choice(label, options, chosen, (to) => this.#read(set(to)))
        : nothing;
    };
    const isAsked = (cure: string) => this.#showsMore || this.#cures.has(cure);
    const form: Form = {
      attempt: this.#attempt,
      choices: this.#choices,
      change: (changes) => this.#read(changes),
      replace: (changes) => this.#replace(changes),
      revision: this.#revision,
    };
    const showMore = () => {
      this.#showsMore = !this.#showsMore;
      void this.#loadFormats();
    };
    return [
      this.#source(),
      useChoice(usesOf(this.#main), this.#use, (use) => this.#restart(this.#main, undefined, use)),
      !this.#use && (this.#formats || refusal) ? this.#formatChoice() : nothing,
      named("Level", levels, level, (level) => ({ level, layer: undefined })),
      named("Layer", layers, layer, (layer) => ({ layer })),
      takes.includes("width")
        ? rawChoices(form, this.#work.layout, format === "bin" || isAsked("layout"))
        : nothing,
      artChoices(form),
      this.#missing(),
      borrowable(this.#work, this.#attempt).map((field) => this.#borrow(field)),
      isEdit(this.#attempt)
        ? nothing
        : html`<button type="button" class="link" aria-expanded=${this.#showsMore} @click=${showMore}>More choices</button>`,
      takes.includes("empty") && this.#showsMore
        ? numberField(form, "empty", "ID for empty cells", "one above the highest")
        : nothing,
      isAsked("region") && !isEdit(this.#attempt)
        ? regionChoice(form, this.#cures.has("region"))
        : nothing,
    ];
  }

  /** The pasted text, which can be corrected here, or the choice among several maps. */
  #source(): unknown {
    const main = this.#main;
    if (typeof main === "string") {
      const onInput = (event: Event) => {
        this.#main = (event.target as HTMLTextAreaElement).value;
        this.#read();
      };
      if (main.length > EDITABLE_LENGTH) return nothing;
      return html`<textarea aria-label="Text of the level" rows="8" wrap="off" spellcheck="false" ?autofocus=${main === ""} placeholder="Rows of numbers, assembly, BASIC, C, Tiled, LDtk, a scene or a link" .value=${main} @input=${onInput}></textarea>`;
    }
    const maps = mainsAmong(this.#files);
    if (maps.length < 2) return nothing;
    const options = maps.map(({ name }, at) => [at, name] as const);
    return choice("File", options, maps.indexOf(main), (at) => this.#restart(maps[at] ?? main));
  }

  #formatChoice(): unknown {
    const readable = this.#formats?.filter(({ reads }) => reads);
    if (!readable) return nothing;
    const chosen = this.#choices.from ?? this.#attempt.format;
    const options = readable.map(({ id, name }): [string, string] => [id, name]);
    if (!readable.some(({ id }) => id === chosen)) options.unshift(["", "Choose a format"]);
    return choice("Read as", options, chosen, (from) =>
      this.#restart(this.#main, (from as FormatId) || undefined),
    );
  }

  #missing(): unknown {
    const { missing = [], scene, format, tileset } = this.#attempt;
    const ask = () => pickFiles((files) => this.#add(files));
    if (scene && !tileset && takesTileset(format)) {
      return html`<button type="button" class="link" @click=${ask}>Add a tileset…</button>`;
    }
    if (missing.length === 0) return nothing;
    return html`
      <p class="remark">It refers to ${listed(missing.slice(0, 6).map(fileName))}${missing.length > 6 ? ", and more" : ""}.</p>
      <button type="button" @click=${ask}>Add files…</button>`;
  }

  #borrow(field: Borrowable): TemplateResult {
    return checkbox(BORROW_LABELS[field], this.#borrowed.has(field), () => {
      if (!this.#borrowed.delete(field)) this.#borrowed.add(field);
      this.requestUpdate();
    });
  }

  #add(files: File[]): void {
    const { missing = [], format, tileset } = this.#attempt;
    const isNewArt = takesTileset(format) && files.every((file) => isArt(file) || isPalette(file));
    const isReplaced = (old: File) =>
      old === tileset ? files.some(isArt) : files.some(({ name }) => name === old.name);
    const isWanted = missing.length > 0 || isNewArt || (tileset && files.every(isPalette));
    this.#files = isWanted ? [...this.#files.filter((old) => !isReplaced(old)), ...files] : files;
    if (isWanted) this.#read();
    else this.#restart(mainsAmong(files)[0] ?? this.#main);
  }

  #onDrop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    this.#add(files);
  }

  #accept(): void {
    if (!this.#attempt.scene || this.#job.isBusy) return;
    this.close();
    if (accept(this.store, this.#import)) announce(this.store, this.#name);
  }
}

define("tile-scope-import", ImportDialog);
