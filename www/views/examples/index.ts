// The Examples view: a gallery of cards, each of which opens a scene.

import { html, type TemplateResult } from "lit";
import { prepareAllLooks } from "../../api/looks/all.ts";
import { expanded } from "../../api/scene.ts";
import { loadDocuments } from "../../engine/documents.ts";
import { awaited, type Work } from "../../engine/jobs.ts";
import { type View, viewOf } from "../../panes/pane.ts";
import { attempt } from "../../state/attempt.ts";
import { define } from "../../ui/component.ts";
import { PaneJob } from "../../ui/lifetime.ts";
import { type Card, type Shelf, shelves } from "./cards.ts";
import css from "./examples.css?inline";
import { thumbnailOf } from "./thumbnail.ts";

let gallery: Shelf[] = [];

export async function examplesView(): Promise<View> {
  [gallery] = await Promise.all([shelves(), prepareAllLooks(), loadDocuments()]);
  return (store) =>
    html`<tile-scope-examples .store=${store} .state=${store.state}></tile-scope-examples>`;
}

class ExamplesView extends viewOf() {
  static override css = [css];

  readonly #pictures = new Map<Card, unknown>();
  readonly #job = new PaneJob(this);

  protected override willUpdate(): void {
    this.#job.follow([], () => this.#drawn());
  }

  *#drawn(): Work {
    for (const card of gallery.flatMap(({ cards }) => cards)) {
      this.#pictures.set(card, yield* awaited(thumbnailOf(card)));
      this.requestUpdate();
    }
  }

  #open({ scene }: Card): void {
    const { store } = this;
    const { host } = this.getRootNode() as ShadowRoot;
    void attempt(store, async () => {
      const { language } = scene.view === "formula" ? store.state.settings : scene;
      store.replace({ ...(await expanded(scene)), language });
      // The card may have been far down the gallery.
      if (host.getBoundingClientRect().top < 0) host.scrollIntoView({ block: "end" });
    });
  }

  protected override render(): TemplateResult {
    const card = (card: Card) => html`
      <li class="pane" part="card">
        <div class="thumbnail" aria-hidden="true">${this.#pictures.get(card)}</div>
        <h3><button type="button" @click=${() => this.#open(card)}>${card.title}</button></h3>
        <p>${card.words}</p>
      </li>`;
    const shelf = ({ title, words, cards }: Shelf) => html`
      <div class="heading"><h2>${title}</h2> <span class="hint">${words}</span></div>
      <ul>${cards.map(card)}</ul>`;
    return html`
      <p>Choose a card to open it. Undo then brings your own level back.</p>
      ${gallery.map(shelf)}`;
  }
}

define("tile-scope-examples", ExamplesView);
