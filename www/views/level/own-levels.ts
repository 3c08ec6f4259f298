// The user's own levels in the Levels dialog: those that are saved, and those that were deleted.

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { attempt } from "../../state/attempt.ts";
import { type SavedLevel, type Shelf, titleOf } from "../../state/shelf.ts";
import type { Notice } from "../../state/state.ts";
import { pickFiles } from "../../ui/bundle.ts";
import type { Library } from "./library.ts";

export class OwnLevels {
  /**
   * The cards above, by ID. One that is deleted keeps its place until the dialog closes, so that
   * no other level slides under the pointer.
   */
  #cards: string[] = [];
  /** The level that is about to be deleted for good. */
  #doomed?: string;
  /** Their pictures are drawn only when they are asked for. */
  #showsDeleted = false;
  readonly #oldNotice?: Notice;

  constructor(
    readonly shelf: Shelf,
    readonly dialog: Library,
  ) {
    this.#oldNotice = dialog.store.state.notice;
  }

  render(): TemplateResult {
    const { shelf } = this;
    const levels = shelf.list();
    const isBelow = ({ id }: SavedLevel) => !this.#cards.includes(id);
    const newcomers = levels.filter((level) => isBelow(level) && !level.isDeleted);
    this.#cards.unshift(...newcomers.map(({ id }) => id));
    const above = this.#cards.flatMap((card) => levels.find(({ id }) => id === card) ?? []);
    const below = levels.filter(isBelow);
    const { current } = shelf;
    const list = (label: string, levels: SavedLevel[]) =>
      html`<ul class="own" aria-label=${label}>${repeat(
        levels,
        ({ id }) => id,
        (level) => (level.isDeleted ? this.#deleted(level) : this.#saved(level, current)),
      )}</ul>`;
    const onToggle = ({ target }: Event) => {
      this.#showsDeleted = (target as HTMLDetailsElement).open;
      this.dialog.redraw();
    };
    const openBackup = () => pickFiles((files) => this.#try(() => this.#openBackups(files)));
    return html`
      <div class="flow own-heading">
        <h3 tabindex="-1">Your levels</h3>
        <button type="button" class="link" @click=${() => this.#try(() => shelf.backUp())}>Back up all my work</button>
        <button type="button" class="link" @click=${openBackup}>Open a backup…</button>
      </div>
      <p class="hint">Whatever you edit is saved here, in this browser alone. A browser can clear its storage, so back up what matters.</p>
      <div aria-live="polite">${this.#remark()}</div>
      ${above.length > 0 ? list("Your levels", above) : nothing}
      ${below.length > 0 ? html`<details @toggle=${onToggle}><summary>Deleted levels (${below.length})</summary>${this.#showsDeleted ? list("Deleted levels", below) : nothing}</details>` : nothing}`;
  }

  /** The page's own notices are behind the dialog. */
  #remark(): TemplateResult | typeof nothing {
    const { notice } = this.dialog.store.state;
    const { failure } = this.shelf;
    const unsaved = failure && {
      text: `Your latest work is not saved: ${failure}.`,
      isError: true,
    };
    const remark = (notice !== this.#oldNotice && notice) || unsaved;
    if (!remark) return nothing;
    return html`<p class="remark ${remark.isError ? "error" : ""}"><span>${remark.text}</span></p>`;
  }

  #face(level: SavedLevel, status: string): TemplateResult {
    return html`
      <span class="picture">${this.dialog.picture(level)}</span>
      <span><b>${titleOf(level)}</b> <span class="hint">${level.width} × ${level.height}</span></span>
      <span class="hint">${status}</span>`;
  }

  #saved(level: SavedLevel, current?: string): TemplateResult {
    const { id } = level;
    const title = titleOf(level);
    const open = async () => {
      await this.shelf.open(id);
      this.dialog.close();
    };
    return html`
      <li data-id=${id}>
        <button type="button" class="card" aria-current=${id === current} @click=${() => this.#try(open)}>
          ${this.#face(level, id === current ? "Open now" : when(level))}
        </button>
        <span class="card-actions">
          <button type="button" class="link" aria-label="Duplicate ${title}" @click=${() => this.shelf.duplicate(id)}>Duplicate</button>
          <button type="button" class="link" aria-label="Delete ${title}" @click=${() => this.#setDeleted(id, true)}>Delete</button>
        </span>
      </li>`;
  }

  /** No button here is where Delete was, and the one that cannot be undone is where none led to it. */
  #deleted(level: SavedLevel): TemplateResult {
    const { id } = level;
    const title = titleOf(level);
    const isDoomed = id === this.#doomed;
    const doom = () => {
      this.#doomed = isDoomed ? undefined : id;
      this.dialog.redraw();
    };
    const erase = () => {
      this.shelf.erase(id);
      this.dialog.redraw("h3");
    };
    return html`
      <li data-id=${id} class="deleted">
        <div class="card">${this.#face(level, isDoomed ? "This cannot be undone" : `Deleted ${when(level)}`)}</div>
        <div class="rows choices" role="group" aria-label="${title}, deleted">
          ${
            isDoomed
              ? html`<button type="button" class="final" @click=${erase}>Delete it for good</button>`
              : html`<button type="button" class="primary" @click=${() => this.#setDeleted(id, false)}>Bring it back</button>`
          }
          <button type="button" @click=${doom}>${isDoomed ? "Cancel" : "Delete for good…"}</button>
        </div>
      </li>`;
  }

  #setDeleted(id: string, isDeleted: boolean): void {
    this.#doomed = undefined;
    this.shelf.setDeleted(id, isDeleted);
    this.dialog.redraw(`[data-id="${CSS.escape(id)}"] button`);
  }

  async #openBackups(files: File[]): Promise<void> {
    const [other] = await this.shelf.takeBackups(files);
    if (other)
      this.dialog.store.notify(
        `The file ${other.name} is not a backup. Import… opens levels.`,
        true,
      );
  }

  async #try(work: () => Promise<void>): Promise<void> {
    await attempt(this.dialog.store, work);
    this.dialog.redraw();
  }
}

function when({ time }: SavedLevel): string {
  return new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}
