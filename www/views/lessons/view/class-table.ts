// The teacher's table: who solved what, and which mistakes were common.

import { html, nothing, type TemplateResult } from "lit";
import { asRefusal } from "../../../api/error.ts";
import type { Scene } from "../../../api/scene.ts";
import { capitalized, counted, listed } from "../../../api/sentences/words.ts";
import type { Work } from "../../../engine/jobs.ts";
import { abortable } from "../../../engine/pacing.ts";
import { define } from "../../../ui/component.ts";
import { PaneJob } from "../../../ui/lifetime.ts";
import { saveFile } from "../../../ui/save-file.ts";
import { isSolved, type StepMark } from "../attempt.ts";
import { BUILT_IN } from "../library.ts";
import { type ClassMarks, classCsv, commonMistakes, markClass } from "../marking.ts";
import { lessonFileButton, useLessonFile } from "./lesson-file.ts";
import { linkTo, mistakeNote, Page } from "./page.ts";

const SIGNS = { "first try": "✓", solved: "✓", unsolved: "✕", "not tried": "–" };

class ClassTable extends Page {
  static override properties = {
    marks: { state: true },
    mistake: { state: true },
    share: { state: true },
  };
  /** A hand-in that was opened as a link. */
  declare handIn?: Scene;
  declare marks?: ClassMarks;
  declare mistake?: string;
  /** How much of the class is marked, from 0 to 1. */
  declare share?: number;

  readonly #job = new PaneJob(this);

  protected override async connected(): Promise<void> {
    const kept = this.classroom.desk.paste;
    const opened = this.handIn ? await linkTo(this.handIn) : "";
    await this.#mark(kept.includes(opened) ? kept : `${kept}\n${opened}`.trim());
  }

  protected override render(): TemplateResult {
    const { marks } = this;
    const { isBusy } = this.#job;
    const { paste, lessons } = this.classroom.desk;
    const titles = [...new Set(lessons.map(({ file }) => `“${file.title}”`))];
    const save = () => marks && saveFile("class.csv", classCsv(marks));
    const summary = isBusy
      ? "Checking every answer…"
      : marks?.pupils.length
        ? `${counted(marks.pupils.length, "pupil")} marked.`
        : "";
    return html`
      <div class="flow title"><h2 tabindex="-1">Mark a class</h2>${this.back()}</div>
      <section class="pane">
        <label for="links">Paste the class’s hand-in links. Other words around them do no harm.</label>
        <textarea id="links" rows="4" wrap="off" spellcheck="false" .value=${paste} @input=${(event: Event) => this.#mark((event.target as HTMLTextAreaElement).value)}></textarea>
        <div class="buttons">
          <b aria-live="polite">${summary}</b>
          ${isBusy ? html`<progress aria-label="Pupils marked" .value=${this.share ?? 0}></progress>` : nothing}
          ${marks?.pupils.length && !isBusy ? html`<button type="button" @click=${save}>Download CSV</button>` : nothing}
          ${lessonFileButton("Add your own lessons…", (files) => this.#add(files), true)}
          ${titles.length > 0 ? html`<span class="hint">Open here: ${listed(titles)}</span>` : nothing}
        </div>
        ${mistakeNote([this.mistake ?? [], marks?.problems ?? []].flat().join("\n"))}
        <div class="news" aria-live="polite">${marks?.notes.map((note) => html`<p class="remark">${note}</p>`)}</div>
      </section>
      ${marks?.lessons.map((entry) => this.#lesson(marks, entry))}`;
  }

  async #add(files: File[]): Promise<void> {
    const { desk } = this.classroom;
    const mistakes = [];
    for (const file of files) mistakes.push(await useLessonFile(file, (text) => desk.open(text)));
    await this.#mark(desk.paste, mistakes.filter(Boolean).join("\n") || undefined);
  }

  #mark(text: string, mistake?: string): Promise<void> {
    [this.classroom.desk.paste, this.mistake, this.share] = [text, mistake, 0];
    return this.#job.start(this.#marked(text));
  }

  *#marked(text: string): Work {
    const { desk } = this.classroom;
    const marking = (signal: AbortSignal) =>
      markClass(text, [...desk.lessons, ...BUILT_IN], {
        signal,
        open: (lesson) => desk.open(lesson),
        onProgress: (done, pupils) => {
          if (!signal.aborted) this.share = done / pupils;
        },
      });
    try {
      this.marks = yield* abortable(marking);
    } catch (error) {
      [this.marks, this.mistake] = [undefined, `${capitalized(asRefusal(error).message)}.`];
    }
  }

  #lesson(marks: ClassMarks, { id, file, title }: ClassMarks["lessons"][number]): TemplateResult {
    const asked = file.steps.flatMap(({ title, question }, at) =>
      question ? [{ title, at }] : [],
    );
    const marksAt = (at: number) => marks.pupils.map(({ lessons }) => lessons.get(id)?.steps[at]);
    const mistakes = commonMistakes(marks, id);
    return html`
      <section class="pane tiled marks">
        <h3>${title}</h3>
        <div class="sheet" tabindex="0" role="group" aria-label="Marks for ${title}">
          <table>
            <thead><tr><th>Pupil</th>${asked.map(({ title }) => html`<th>${title}</th>`)}</tr></thead>
            <tbody>
              ${marks.pupils.map(({ name, lessons }) => html`<tr><th scope="row"><bdi>${name}</bdi></th>${asked.map(({ at }) => cell(lessons.get(id)?.steps[at]))}</tr>`)}
            </tbody>
            <tfoot><tr><th scope="row">Solved</th>${asked.map(({ at }) => html`<td>${marksAt(at).filter(isSolved).length}</td>`)}</tr></tfoot>
          </table>
        </div>
        <div>
          <h4>Common mistakes</h4>
          ${mistakes.length === 0 ? html`<p class="hint">None that the lesson knows.</p>` : nothing}
          ${mistakes.map(
            ({ step, name, pupils }) => html`
              <details>
                <summary><b>${counted(pupils.length, "pupil")}</b> · ${file.steps[step]?.title}: ${name}</summary>
                <p class="hint">${pupils.join(", ")}</p>
              </details>`,
          )}
        </div>
      </section>`;
  }
}

function cell(mark?: StepMark): TemplateResult {
  const { outcome = "not tried", hints = 0 } = mark ?? {};
  const aside = [outcome === "solved" && "later", hints > 0 && counted(hints, "hint")]
    .filter(Boolean)
    .join(", ");
  return html`<td class=${outcome.replace(" ", "-")}><span role="img" aria-label=${outcome}>${SIGNS[outcome]}</span> <small>${aside}</small></td>`;
}

define("tile-scope-class", ClassTable);
