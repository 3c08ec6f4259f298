// A step's live figure: a <tile-scope> of its own, so a lesson can use any view.

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import type { Scene } from "../../../api/scene.ts";
import { Component, define } from "../../../ui/component.ts";
// A figure reads its attributes with this. It comes with the lessons, so that they need no network later.
import "../../../api/markup/in-page.ts";
import type { Figure } from "../figure.ts";

class LessonFigure extends Component {
  static override properties = { isRevealed: { attribute: false }, isEdited: { state: true } };
  declare figure: Figure;
  declare isRevealed: boolean;
  declare isEdited?: boolean;

  get #scene(): Scene {
    return this.isRevealed ? this.figure.revealedScene : this.figure.scene;
  }

  protected override render(): TemplateResult {
    const { panes, reveal, controls, showsHex, hidesExplanation } = this.figure;
    const shown = this.isRevealed ? [...panes, ...reveal] : panes;
    return html`
      <tile-scope
        class=${hidesExplanation && !this.isRevealed ? "unexplained" : ""}
        playground="none"
        panes=${shown.join(" ")}
        controls=${controls.join(" ")}
        ?plain=${!showsHex}
        .scene=${this.#scene}
        @tilescope-change=${this.#onChange}
      ></tile-scope>
      <p class="hint put-back">${this.isEdited ? html`The question is about the figure as it was. <button type="button" class="link" @click=${this.#putBack}>Put the figure back</button>` : nothing}</p>`;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has("isRevealed")) this.#select();
  }

  #onChange(event: Event): void {
    // The page around the lesson hears only of its own element.
    event.stopPropagation();
    const tiles = (event.currentTarget as HTMLElementTagNameMap["tile-scope"]).scene.tiles;
    this.isEdited = `${tiles}` !== `${this.figure.scene.tiles}`;
  }

  #putBack(): void {
    const element = this.querySelector("tile-scope");
    if (element) element.scene = this.#scene;
    this.#select();
  }

  #select(): void {
    const cell = (this.isRevealed && this.figure.revealedCell) || this.figure.selected;
    if (cell) this.querySelector("tile-scope")?.select(...cell);
  }
}

define("tile-scope-lesson-figure", LessonFigure);
