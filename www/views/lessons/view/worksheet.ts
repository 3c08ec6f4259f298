// A lesson on paper: versions with different numbers, and then the answer key for each.

import { html, nothing, type TemplateResult } from "lit";
import { run } from "../../../api/run.ts";
import { define } from "../../../ui/component.ts";
import { numberBox } from "../../../ui/entry-fields.ts";
import type { Figure } from "../figure.ts";
import { sizeOf } from "../functions/kit.ts";
import { type Lesson, pose, type Question, type Step } from "../lesson.ts";
import type { Entry } from "../library.ts";
import { Page, phrase, prose } from "./page.ts";
import css from "./worksheet.css?inline";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const GUARD = 0xa5;

/** A longer line of bytes would fill the page. */
const LONGEST_LINE = 64;

class Worksheet extends Page {
  static override css = [css];
  static override properties = { versions: { state: true } };
  declare entry: Entry;
  declare seed: number;
  declare versions?: { lesson: Lesson; figures: unknown[] }[];

  protected override connected(): void {
    void this.#make(1);
  }

  protected override render(): TemplateResult {
    const { versions = [] } = this;
    const { store } = this.classroom;
    const count = numberBox(store, "Versions", [versions.length || 1, 1, 40], (to) =>
      this.#make(to),
    );
    const sheet = (kind: string, { title, seed }: Lesson, body: unknown) => html`
      <article class="paper"><h3>${kind}${title} <small>version ${seed}</small></h3>${body}</article>`;
    return html`
      <div class="buttons screen-only">
        <label>Versions ${count}</label>
        <button type="button" class="primary" @click=${() => print()}>Print</button>
        <span class="hint">Each version has its own numbers. The answer keys come last.</span>
      </div>
      ${versions.map(({ lesson, figures }) => sheet("", lesson, [html`<p class="blank">Name</p>`, lesson.steps.map((step, at) => task(step, at, figures[at]))]))}
      ${versions.map(({ lesson }) => sheet("Answer key: ", lesson, lesson.steps.map(key)))}`;
  }

  async #make(count: number): Promise<void> {
    const versions = [];
    for (let version = 0; version < count; version++) {
      const lesson = await pose(this.entry.file, this.seed + version);
      versions.push({
        lesson,
        figures: await Promise.all(lesson.steps.map(({ figure }) => figure && drawn(figure))),
      });
    }
    this.versions = versions;
  }
}

function task({ title, prose: text, question }: Step, at: number, figure: unknown): TemplateResult {
  return html`<section><h4>${at + 1}. ${title}</h4>${prose(text)}${figure}${question ? [html`<p><b>${phrase(question.ask)}</b></p>`, blanks(question)] : nothing}</section>`;
}

function blanks({ form }: Question): unknown {
  if (form.type === "numbers")
    return html`<div class="blanks">${form.labels.map((label) => html`<p class="blank">${label}</p>`)}</div>`;
  if (form.type === "options")
    return html`<ol type="A">${form.options.map(({ text }) => html`<li>${phrase(text)}</li>`)}</ol>`;
  return html`<pre>${form.start}</pre><p class="blank">Repaired</p>`;
}

function key({ title, question }: Step, at: number): unknown {
  if (!question) return nothing;
  const { form, solution, mistakes, because } = question;
  const shown = (answer: string) => {
    if (form.type === "numbers") return answer.split(",").join(", ");
    if (form.type === "options")
      return LETTERS[form.options.findIndex((option) => option.answer === answer)];
    if (form.type === "formula") return answer;
    const lines = answer
      .split("\n")
      .filter((line, index) => line !== form.start.split("\n")[index]);
    return lines.map((line) => line.replace(/;.*/, "").trim()).join(" / ") || "unchanged";
  };
  return html`
    <section>
      <h4>${at + 1}. ${title}: <code>${shown(solution)}</code></h4>
      <p>${phrase(because)}</p>
      <ul>${mistakes.map(({ answer, explanation }) => html`<li><code>${shown(answer)}</code> ${explanation}</li>`)}</ul>
    </section>`;
}

/** A figure as tables of numbers, with results from a real run. */
async function drawn({ scene, panes, selected }: Figure): Promise<TemplateResult> {
  if ((scene.view ?? "lookup") !== "lookup") {
    return html`<p><i>The figure for this step is on screen only.</i></p>`;
  }
  const { width, height } = sizeOf(scene);
  const { results, expected, checks } = await run(scene);
  const cells = expected.slice(0, width * height);
  const grid = (caption: string, values: number[], marked?: number) => {
    const columns = Array.from({ length: width }, (_, column) => column);
    const row = (at: number) =>
      html`<tr><th>${at}</th>${columns.map((column) => html`<td class=${at * width + column === marked ? "marked" : ""}>${values[at * width + column]}</td>`)}</tr>`;
    return html`<table><caption>${caption}</caption><tr><td class="corner"></td>${columns.map((column) => html`<th>${column}</th>`)}</tr>${Array.from({ length: height }, (_, at) => row(at))}</table>`;
  };
  const failed = checks.filter(
    (_, check) => results[cells.length + check] !== expected[cells.length + check],
  );
  const showsLine = panes.includes("memory") && cells.length <= LONGEST_LINE;
  return html`
    <div class="tables">
      ${grid("The map", cells, selected && selected[1] * width + selected[0])}
      ${panes.includes("results") ? grid("What the routine read", results) : nothing}
    </div>
    ${panes.includes("results") && failed.length > 0 ? html`<p>Checks that fail: ${failed.join("; ")}.</p>` : nothing}
    ${showsLine ? html`<p class="bytes">${[...cells, GUARD].map((byte, at) => html`<span>${byte}<small>${at < cells.length ? at : "guard"}</small></span>`)}</p>` : nothing}`;
}

define("tile-scope-worksheet", Worksheet);
