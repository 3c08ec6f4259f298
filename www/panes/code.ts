// The source that ran, open at the line that matters for the selected result.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Finding, Listing, Place } from "../generated/engine.js";
import { define } from "../ui/component.ts";
import css from "./code.css?inline";
import { storePaneOf } from "./pane.ts";

interface Focus extends Place {
  hint: string;
}

/** Laying out a whole source would take much of an edit's frame, so at first only these are drawn. */
const LINES_IN_VIEW = 5;

export class CodePane extends storePaneOf(
  "outcome",
  "finding",
  "selected",
  "level",
  "settings",
  "machine",
  "problem",
  "progress",
  "opened",
) {
  static override css = [css];
  static override properties = { isTall: { state: true }, hasStepper: { attribute: false } };
  declare hasStepper: boolean;
  declare isTall: boolean;

  #scrolledTo = "";
  /** The source that the reader has reached for, which is drawn whole. */
  #browsed?: string;

  protected override render(): TemplateResult {
    const { listing, focus } = this.#shown();
    const tall = Boolean(this.isTall);
    const explains = this.state.opened.includes("faults");
    const edits = this.state.opened.includes("editor");
    if (this.querySelector(".source:is(:hover, :focus)")) this.#browsed = listing?.text;
    const isWhole = tall || this.#browsed === listing?.text;
    const lines = () => (listing ? sourceLines(listing, isWhole, focus?.line) : nothing);
    const browse = () => {
      this.#browsed = listing?.text;
      this.requestUpdate();
    };
    return html`
      <div class="heading">
        <h2>Code</h2>
        <span class="hint">${focus?.hint}</span>
        ${listing?.faulty.length ? html`<button type="button" class="link" aria-expanded=${explains} @click=${() => this.store.open("faults", !explains)}>Why, and the fix</button>` : nothing}
        <button type="button" class="link" aria-expanded=${tall} @click=${() => {
          this.isTall = !tall;
        }}>${tall ? "Show less" : "Show more"}</button>
        <button type="button" class="link" aria-expanded=${edits} @click=${() => this.store.open("editor", !edits)}>Edit code</button>
      </div>
      <div class="with-stepper">
      <div class="source ${tall ? "tall" : ""}" tabindex="0" role="group" aria-label="Assembly source" @pointerenter=${browse} @focus=${browse}>
        ${guard([listing?.text, focus?.line, isWhole], lines)}
      </div>
      ${this.hasStepper && this.state.outcome ? html`<tile-scope-stepper .store=${this.store} .state=${this.state} .place=${focus}></tile-scope-stepper>` : nothing}
      </div>`;
  }

  protected override firstUpdated(): void {
    // Comments wrap anew when the box narrows, as it does when the stepper arrives.
    new ResizeObserver(this.#scrollToLine).observe(this.querySelector(".source") as Element);
  }

  protected override updated(): void {
    if (this.state.outcome && !customElements.get("tile-scope-stepper")) {
      // It follows the first result. If it cannot be fetched, the next change tries again.
      setTimeout(() => import("./timeline/stepper.ts").catch(() => {}));
    }
    const { listing, focus } = this.#shown();
    const target = `${this.#browsed === listing?.text} ${focus?.unit} ${focus?.line} ${listing?.text.length}`;
    if (target === this.#scrolledTo) return;
    this.#scrolledTo = target;
    requestAnimationFrame(this.#scrollToLine);
  }

  readonly #scrollToLine = (): void => {
    const box = this.querySelector<HTMLElement>(".source");
    const line = box?.querySelector<HTMLElement>("[aria-current]");
    // Two lines above it, or ten.
    if (box && line) box.scrollTop = line.offsetTop - (this.isTall ? 200 : 40);
  };

  #shown(): { listing?: Listing; focus?: Focus } {
    const { outcome, settings, machine } = this.state;
    const focus = this.#focus();
    const own = settings.sources?.[machine.cpu];
    const unbuilt: Listing | undefined = own
      ? { unit: "user", text: own, faulty: [], notes: [], skipped: [] }
      : undefined;
    const listings = this.state.problem ? undefined : outcome?.listings;
    return {
      focus,
      listing: listings?.find(({ unit }) => unit === focus?.unit) ?? listings?.at(-1) ?? unbuilt,
    };
  }

  #focus(): Focus | undefined {
    const { outcome, problem, finding, selected, level } = this.state;
    const [error] = problem?.errors ?? [];
    if (error) return { unit: "user", line: error.line, hint: "the line that does not assemble" };
    const stop = outcome?.report.stop?.place;
    if (stop) return { ...stop, hint: "where the run stopped" };

    const faulty = outcome?.listings.find(({ unit }) => unit === "routines")?.faulty ?? [];
    const suspect = suspects(selected - level.cells.length, finding);
    // The address is worked out last in the source, and every result depends on it.
    const [line] = faulty.find(([, fault]) => suspect.test(fault)) ?? faulty.at(-1) ?? [];
    if (line) return { unit: "routines", line, hint: "the line with the fault" };
    const place = finding?.did?.place;
    return (
      place && {
        ...place,
        hint: `the instruction that ${finding.wrote ? "wrote" : "read"} the byte`,
      }
    );
  }
}

/** Matches the faults that can explain a result. `check` is negative for a cell. */
function suspects(check: number, finding?: Finding): RegExp {
  if (check === 2) return /unguarded|unchecked|off-by/;
  if (check === 0 || check === 1) return /unchecked|off-by/;
  if (check > 5) return /pixels/;
  const isRightByte = finding?.did?.address === finding?.should;
  return isRightByte && !finding?.call?.valid ? /zero/ : /stride|axes|wrap|carry/;
}

function sourceLines({ text, faulty }: Listing, isWhole: boolean, current = 0): TemplateResult[] {
  const lines = text.split(/\r\n?|\n/);
  // Where `//` starts the comments, a semicolon may part two statements.
  const beforeComment = /^([^;\n]*\s)?\/\//m.test(text)
    ? /^("[^"]*"|(?!\/\/).)*/
    : /^("[^"]*"|[^;])*/;
  const count = isWhole ? lines.length : LINES_IN_VIEW;
  const skipped = Math.max(Math.min(current - 3, lines.length - count), 0);
  return lines.slice(skipped, skipped + count).map((line, index) => {
    const number = skipped + index + 1;
    const code = beforeComment.exec(line)?.[0].trimEnd();
    const isFaulty = faulty.some(([at]) => at === number);
    return html`<div data-line=${number} class=${isFaulty ? "faulty" : ""} aria-current=${number === current ? "true" : nothing}>${isFaulty ? html`<span class="visually-hidden">Faulty line: </span>` : nothing}${code}<i>${line.slice(code?.length)}</i></div>`;
  });
}

define("tile-scope-code", CodePane);
