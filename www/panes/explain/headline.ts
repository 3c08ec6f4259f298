// What the routine is, and how far that is known; or else why there is nothing to say.

import { html, nothing, type TemplateResult } from "lit";
import { withCode } from "../../ui/with-code.ts";
import type { Inquiry } from "./inquiry.ts";

const title = (text: string) => html`<h2 part="summary">${withCode(text)}</h2>`;
const remark = (text: string) => html`<p class="coverage hint">${text}</p>`;

export function headline({ answer, good, problem, isBusy }: Inquiry): TemplateResult {
  const kept = good ? remark("The grey picture is the last one that could be drawn.") : undefined;
  if (problem?.otherMachine) return title("One step first");
  if (problem?.errors[0]) {
    const advice = "If the text is right as it stands, choose its CPU and its assembler above it.";
    return html`${title("This does not assemble yet")}${kept ?? remark(advice)}`;
  }
  if (problem) return html`${title("This cannot be called yet")}${kept ?? nothing}`;
  if (!answer) return title("Working it out…");
  const { summary, explanation, convention, coverage, findings } = answer;
  if (!convention)
    return html`${title(summary)}<p class="coverage account" part="explanation">${withCode(explanation)}</p>${kept ?? nothing}`;
  const isProved = coverage.exhaustive && !findings[0];
  const isDraft = isBusy && !coverage.exhaustive && answer.scene;
  return html`${title(summary)}<p class="coverage ${isProved ? "proved" : "hint"}" part="coverage">${isDraft ? "Checking it against every call…" : coverage.domain}</p>`;
}
