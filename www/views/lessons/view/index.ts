// The Lessons view: the list, a lesson, its worksheet, or the teacher's table.

import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { asRefusal } from "../../../api/error.ts";
import { loadEngine } from "../../../engine/engine.ts";
import { storePaneOf, type View } from "../../../panes/pane.ts";
import { define } from "../../../ui/component.ts";
import sharedCss from "../../../ui/shared.css?inline";
import { deskOf } from "../desk.ts";
import { BUILT_IN, type Entry } from "../library.ts";
import { progressOf } from "../progress.ts";
import "./class-table.ts";
import css from "./lessons.css?inline";
import "./list.ts";
import { CLASS, type Classroom } from "./page.ts";
import "./lesson-page.ts";

export async function lessonView(): Promise<View> {
  await loadEngine();
  return (store) =>
    html`<tile-scope-lessons .store=${store} .state=${store.state}></tile-scope-lessons>`;
}

class Lessons extends storePaneOf("revision", "settings") {
  static override css = [sharedCss, css];

  #hasNavigated = false;

  protected override connected(signal: AbortSignal): void {
    const progress = progressOf(this.store);
    progress.refresh();
    progress.addEventListener("change", () => this.requestUpdate(), { signal });
    window.addEventListener("storage", () => progress.refresh(), { signal });
  }

  protected override render(): TemplateResult {
    const { id, text, seed, work } = this.state.settings.lesson ?? {};
    const progress = progressOf(this.store);
    const own = text ? this.#ownLesson(text) : undefined;
    const classroom: Classroom = {
      store: this.store,
      progress,
      desk: deskOf(this.store),
      entries: own?.entry ? [own.entry, ...BUILT_IN] : BUILT_IN,
      classSeed: seed,
      takesFocus: this.#hasNavigated,
      go: (changes) => {
        this.#hasNavigated = true;
        this.store.update({ lesson: { text, seed, ...changes } }, { merge: true });
      },
      forget: () => {
        this.#hasNavigated = true;
        progress.forget();
      },
    };
    const entry = classroom.entries.find((each) => each.id === id);
    const page = () => {
      if (work || id === CLASS)
        return html`<tile-scope-class .classroom=${classroom} .handIn=${work && this.store.scene}></tile-scope-class>`;
      if (entry)
        return html`<tile-scope-lesson .classroom=${classroom} .entry=${entry}></tile-scope-lesson>`;
      const mistake = own?.mistake ?? (id && `There is no lesson called “${id}”.`);
      return html`<tile-scope-lesson-list .classroom=${classroom} .mistake=${mistake}></tile-scope-lesson-list>`;
    };
    // A new pupil has a new seed, and so a page with nothing of the last one's left in it.
    const key = [id, seed, own?.entry?.id, work && this.state.revision, progress.seed];
    return html`${keyed(key.join(), page())}`;
  }

  #ownLesson(text: string): { entry?: Entry; mistake?: string } {
    try {
      return { entry: deskOf(this.store).open(text) };
    } catch (error) {
      return { mistake: `This link’s lesson has a mistake: ${asRefusal(error).message}` };
    }
  }
}

define("tile-scope-lessons", Lessons);
