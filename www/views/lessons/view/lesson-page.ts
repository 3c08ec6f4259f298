// One lesson, a step at a time.

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { asRefusal } from "../../../api/error.ts";
import type { LessonAnswer } from "../../../api/scene.ts";
import { define } from "../../../ui/component.ts";
import { type Deed, isSolved, markAttempt, record } from "../attempt.ts";
import { type Lesson, pose, type Step } from "../lesson.ts";
import type { Entry } from "../library.ts";
import "./figure.ts";
import "./hand-in.ts";
import { mistakeNote, Page, prose } from "./page.ts";
import type { Answered } from "./question.ts";
import "./question.ts";
import "./worksheet.ts";

class LessonPage extends Page {
  static override properties = {
    lesson: { state: true },
    at: { state: true },
    mistake: { state: true },
    showsWorksheet: { state: true },
  };
  declare entry: Entry;
  declare lesson?: Lesson;
  /** The step on show. One past the last is the ending. */
  declare at: number;
  declare mistake?: string;
  declare showsWorksheet?: boolean;

  readonly #solved = new Set<number>();
  /** In an endless lesson: how many questions have come, and how many were right at once. */
  #round = 0;
  #rightAtOnce = 0;
  #practice: LessonAnswer = {};
  readonly #firstRound = Date.now() % 1_000_000;

  protected override connected(): void {
    this.#pose().catch((error) => this.#fail(error));
  }

  /** Another tab, or a backup, may have solved a step. */
  protected override updated(changed: PropertyValues): void {
    if (!changed.has("classroom") || !this.lesson || this.entry.file.isEndless) return;
    this.#findSolved(this.lesson.seed).then(
      () => this.requestUpdate(),
      (error) => this.#fail(error),
    );
  }

  protected override render(): TemplateResult {
    const { lesson, entry, at } = this;
    const step = lesson?.steps[at];
    const body = () => {
      if (!lesson) return nothing;
      if (this.showsWorksheet)
        return html`<tile-scope-worksheet .classroom=${this.classroom} .entry=${entry} .seed=${lesson.seed}></tile-scope-worksheet>`;
      return html`${entry.file.isEndless ? nothing : this.#steps(lesson)} ${keyed(`${lesson.seed} ${at}`, step ? this.#step(step) : this.#ending(lesson))}`;
    };
    return html`
      <div class="flow title">
        <h2 tabindex="-1">${entry.file.title}</h2>
        ${this.#round > 0 ? html`<span class="hint">${this.#rightAtOnce} of ${this.#round} right first time</span>` : nothing}
        <span class="buttons">
          ${this.back()}
          <button type="button" class="link" @click=${() => Object.assign(this, { showsWorksheet: !this.showsWorksheet })}>${this.showsWorksheet ? "Back to the lesson" : "Worksheet"}</button>
        </span>
      </div>
      ${mistakeNote(this.mistake)} ${body()}`;
  }

  async #pose(): Promise<void> {
    const { entry, classroom } = this;
    const { steps, isEndless } = entry.file;
    const seed = classroom.classSeed ?? classroom.progress.seed;
    if (isEndless) {
      const lesson = await pose(
        entry.file,
        (classroom.classSeed ?? this.#firstRound) + this.#round * 1000,
      );
      this.#practice = {};
      this.#solved.clear();
      Object.assign(this, { lesson, at: this.#round % steps.length });
      return;
    }
    const isBegun = await this.#findSolved(seed);
    const open = steps.findIndex(({ question }, at) => question && !this.#solved.has(at));
    Object.assign(this, {
      lesson: await pose(entry.file, seed),
      at: !isBegun ? 0 : open < 0 ? steps.length : open,
    });
  }

  /** Returns whether there is any work with these numbers. */
  async #findSolved(seed: number): Promise<boolean> {
    const { entry, classroom } = this;
    const work = classroom.progress.work.find((each) => each.id === entry.id && each.seed === seed);
    if (!work) return false;
    const { steps } = await markAttempt(entry, work);
    for (const [at, mark] of steps.entries()) if (isSolved(mark)) this.#solved.add(at);
    return true;
  }

  #fail(error: unknown): void {
    this.mistake = `This lesson has a mistake: ${asRefusal(error).message}`;
  }

  #steps({ steps }: Lesson): TemplateResult {
    const tab = ({ title }: Step, at: number) => {
      const isDone = this.#solved.has(at);
      return html`<li><button type="button" class=${isDone ? "done" : ""} aria-current=${at === this.at ? "step" : nothing} @click=${() => this.#show(at)}>
        <span aria-hidden="true">${isDone ? "✓" : at + 1}</span> ${title}${isDone ? html`<span class="visually-hidden">, solved</span>` : nothing}
      </button></li>`;
    };
    return html`<ol class="flow bare steps" aria-label="Steps">${steps.map(tab)}</ol>`;
  }

  #step({ title, prose: text, figure, question }: Step): TemplateResult {
    const { at, entry, lesson } = this;
    const isDone = this.#solved.has(at);
    const answer = entry.file.isEndless
      ? this.#practice
      : this.classroom.progress.answer(entry.id, lesson?.seed ?? 0, at + 1);
    const canGo = isDone || !question;
    const next = html`<button type="button" class=${canGo ? "primary" : "link"} @click=${() => this.#next()}>${canGo ? "Next" : "Skip"}</button>`;
    return html`
      <div class="rows step ${figure ? "" : "alone"}">
        <div class="words">
          <h3 tabindex="-1" class=${entry.file.steps.length > 1 ? "" : "visually-hidden"}>${title}</h3>
          ${prose(text)}
        </div>
        ${figure ? html`<tile-scope-lesson-figure .figure=${figure} .isRevealed=${isDone}></tile-scope-lesson-figure>` : nothing}
        ${question ? html`<tile-scope-question class="pane" .question=${question} .record=${answer} .isSolved=${isDone} .next=${next} .onAnswer=${this.#onAnswer} .onHint=${this.#onHint} .onError=${(error: unknown) => this.#fail(error)}></tile-scope-question>` : html`<p class="onward">${next}</p>`}
      </div>`;
  }

  #ending({ steps }: Lesson): TemplateResult {
    const asked = steps.filter(({ question }) => question).length;
    const lessons = this.classroom.entries.filter(({ file }) => !file.isEndless);
    const following = this.entry.id.startsWith("own-")
      ? undefined
      : lessons[lessons.findIndex(({ id }) => id === this.entry.id) + 1];
    return html`
      <div class="halves">
        <section class="pane">
          <h3 tabindex="-1">${this.#solved.size === asked ? "Lesson complete" : "The end of the lesson"}</h3>
          <p>You solved ${this.#solved.size} of ${asked}.${this.#solved.size < asked ? " You can go back to any step." : ""}</p>
          ${following ? html`<button type="button" @click=${() => this.classroom.go({ id: following.id })}>Next lesson: ${following.file.title}</button>` : nothing}
        </section>
        <tile-scope-hand-in class="pane" .classroom=${this.classroom}></tile-scope-hand-in>
      </div>`;
  }

  readonly #onAnswer = ({ text, isRight }: Answered): void => {
    const { entry, at } = this;
    if (this.#solved.has(at)) return;
    if (entry.file.isEndless)
      this.#practice = { ...this.#practice, tries: [...(this.#practice.tries ?? []), text] };
    else this.#record({ text });
    if (isRight) this.#solved.add(at);
    this.requestUpdate();
  };

  readonly #onHint = (hints: number): void => {
    if (this.entry.file.isEndless) this.#practice = { ...this.#practice, hints };
    else this.#record({ hints });
    this.requestUpdate();
  };

  #record(deed: Deed): void {
    const { classroom, entry, lesson, at } = this;
    if (lesson)
      record(classroom.progress, entry.id, lesson, at, deed).catch((error) => this.#fail(error));
  }

  async #next(): Promise<void> {
    if (!this.entry.file.isEndless) return this.#show(this.at + 1);
    this.#rightAtOnce += Number(this.#solved.size > 0 && this.#practice.tries?.length === 1);
    this.#round++;
    await this.#pose().catch((error) => this.#fail(error));
    await this.#show(this.at);
  }

  async #show(at: number): Promise<void> {
    this.at = at;
    await this.updateComplete;
    this.focusHeading("h3");
  }
}

define("tile-scope-lesson", LessonPage);
