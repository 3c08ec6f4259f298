// The list of lessons with the pupil's progress, and the teacher's tools.

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { define } from "../../../ui/component.ts";
import { toggle } from "../../../ui/controls.ts";
import { markAttempt, solvedIn } from "../attempt.ts";
import { newSeed } from "../dice.ts";
import { pose } from "../lesson.ts";
import { BUILT_IN, type Entry } from "../library.ts";
import { proofread } from "../proofread.ts";
import "./hand-in.ts";
import { lessonFileButton, useLessonFile } from "./lesson-file.ts";
import { CLASS, mistakeNote, Page, phrase } from "./page.ts";

/** A teacher's file on its way in. */
interface Opening {
  name: string;
  mistake?: string;
  /** For a lesson that pupils can take despite its mistake. */
  goOn?: () => void;
}

class LessonList extends Page {
  static override properties = {
    mistake: { attribute: false },
    solved: { state: true },
    isForgetting: { state: true },
    opening: { state: true },
  };
  declare mistake?: string;
  /** How many questions the best attempt at each lesson solves, and whether it has other numbers. */
  declare solved?: Record<string, { count: number; isElsewhere: boolean }>;
  declare isForgetting?: boolean;
  declare opening?: Opening;

  protected override updated(changed: PropertyValues): void {
    if (changed.has("classroom")) void this.#count();
  }

  protected override render(): TemplateResult {
    const { entries, classSeed, go, progress } = this.classroom;
    const cards = (endless: boolean) =>
      entries.filter(({ file }) => file.isEndless === endless).map((entry) => this.#card(entry));
    const setSeed = (on: boolean) => go({ seed: on ? newSeed() : undefined });
    return html`
      <h2 tabindex="-1">Lessons</h2>
      <p class="hint">Each takes about ten minutes: predict, try, explain, repair. The first five need no assembly and no hex.</p>
      ${mistakeNote(this.mistake)}
      <ul class="bare cards">${cards(false)}</ul>
      <h3>Keep going</h3>
      <ul class="bare cards">${cards(true)}</ul>
      <div class="halves">
        <section class="pane">
          <tile-scope-hand-in .classroom=${this.classroom}></tile-scope-hand-in>
          ${progress.work.length > 0 || progress.pupil ? this.#forget() : nothing}
        </section>
        <section class="pane">
          <h3>For teachers</h3>
          <p class="hint">Open a lesson and share its link. Each pupil gets numbers of their own.</p>
          <div class="buttons">
            <button type="button" @click=${() => go({ id: CLASS })}>Mark a class</button>
            ${lessonFileButton("Open your own lesson…", ([file]) => file && this.#open(file))}
          </div>
          <div class="news" aria-live="polite">${this.opening && this.#opening(this.opening)}</div>
          ${toggle("Same numbers for everyone", classSeed !== undefined, setSeed)}
        </section>
      </div>`;
  }

  #card(entry: Entry): TemplateResult {
    const { id, file } = entry;
    const asked = file.steps.filter(({ question }) => question).length;
    const { count: solved = 0, isElsewhere = false } = this.solved?.[id] ?? {};
    const isDone = solved > 0 && solved === asked;
    const number = BUILT_IN.indexOf(entry) + 1;
    return html`
      <li class="pane ${isDone ? "done" : ""}">
        <span class="number" aria-hidden="true">${isDone ? "✓" : file.isEndless ? "∞" : number || "★"}</span>
        <button type="button" class="bare" @click=${() => this.classroom.go({ id })}>${file.title}</button>
        <span class="hint">${phrase(file.introduction.trim().split(/\n\s*\n/)[0] ?? "")}</span>
        ${solved > 0 ? html`<span class="good score">${solved} of ${asked} solved${isElsewhere ? ", with other numbers" : ""}</span>` : nothing}
      </li>`;
  }

  #forget(): TemplateResult {
    const ask = (isForgetting: boolean) => () => Object.assign(this, { isForgetting });
    return html`<p class="buttons forget">
      <button type="button" class="link" @click=${ask(!this.isForgetting)}>${this.isForgetting ? "Keep my answers" : "Start again as someone else"}</button>
      ${this.isForgetting ? html`<button type="button" @click=${this.classroom.forget}>Delete all my answers</button>` : nothing}
    </p>`;
  }

  #opening({ name, mistake, goOn }: Opening): TemplateResult {
    if (!mistake) return html`<p class="remark">Trying ${name} with many pupils’ numbers…</p>`;
    return html`${mistakeNote(mistake)}${goOn ? html`<p><button type="button" @click=${goOn}>Open it anyway</button></p>` : nothing}`;
  }

  async #count(): Promise<void> {
    const { classroom } = this;
    const solved: NonNullable<LessonList["solved"]> = {};
    for (const work of classroom.progress.work) {
      const entry = classroom.entries.find(({ id }) => id === work.id);
      if (!entry) continue;
      const count = solvedIn(await markAttempt(entry, work));
      if (classroom !== this.classroom) return;
      const isElsewhere = work.seed !== (classroom.classSeed ?? classroom.progress.seed);
      const lead = count - (solved[entry.id]?.count ?? 0);
      if (lead > 0 || (lead === 0 && !isElsewhere)) solved[entry.id] = { count, isElsewhere };
      this.solved = { ...this.solved, ...solved };
    }
  }

  async #open(file: File): Promise<void> {
    const opening: Opening = { name: file.name };
    this.opening = opening;
    opening.mistake = await useLessonFile(file, async (text) => {
      const { id, file: lesson } = this.classroom.desk.open(text);
      await pose(lesson, 1);
      opening.goOn = () => this.classroom.go({ id, text });
      await proofread(lesson);
    });
    // The teacher may have chosen another file, or moved on.
    if (this.opening !== opening || !this.isConnected) return;
    if (!opening.mistake) opening.goOn?.();
    this.opening = opening.mistake ? { ...opening } : undefined;
  }
}

define("tile-scope-lesson-list", LessonList);
