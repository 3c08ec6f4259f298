// The link to a level that shows hidden faults. It appears only once a run has found such a level.

import { nothing } from "lit";
import type { Fault, Scene } from "../../api/scene.ts";
import { abortable } from "../../engine/pacing.ts";
import { define } from "../../ui/component.ts";
import { link } from "../../ui/controls.ts";
import { PaneJob } from "../../ui/lifetime.ts";
import { storePaneOf } from "../pane.ts";
import { revealingScene } from "./reveal.ts";

class Offer extends storePaneOf("settings") {
  static override properties = { faults: {} };
  /** Separated by spaces. */
  declare faults: string;

  readonly #job = new PaneJob(this);
  #found?: Scene;

  protected override render(): unknown {
    const { settings } = this.state;
    this.#job.follow([settings, this.faults], () => this.#search(settings));
    const found = this.#found;
    return found ? link("Load a level that shows it", () => this.#load(found)) : nothing;
  }

  *#search(settings: Scene) {
    const faults = this.faults.split(" ") as Fault[];
    this.#found = undefined;
    // Without the rest of the engine there is nothing to offer.
    this.#found = yield* abortable((signal) =>
      revealingScene(settings, faults, signal).catch(() => undefined),
    );
  }

  #load(scene: Scene): void {
    const { store } = this;
    const { faults } = store.state.settings;
    if (!store.replace(scene)) return;
    const alone = scene.faults?.length === faults?.length ? "" : ", with the other faults off";
    store.notify(`This level shows it${alone}. Undo brings yours back.`);
  }
}

define("tile-scope-fault-offer", Offer);
