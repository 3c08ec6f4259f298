// Each fault that is switched on: its symptom, its cause, and the fix as a diff.

import { html, nothing, type TemplateResult } from "lit";
import { TilescopeError } from "../../api/error.ts";
import { FAULT_NAMES } from "../../api/explain/fault-names.ts";
import type { Fault } from "../../api/scene.ts";
import { define } from "../../ui/component.ts";
import { Pane } from "../pane.ts";
import { DESCRIPTIONS } from "./descriptions.ts";
import css from "./faults.css?inline";
import { type DiffLine, fix } from "./fix.ts";
import { showFault, shows } from "./reveal.ts";

interface Study {
  diff: DiffLine[];
  isHidden: boolean;
}

export class FaultsPane extends Pane {
  static override css = [css];

  #studies = new Map<Fault, Study>();
  #studied = -1;
  #studying?: AbortController;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#studying?.abort();
    this.#studied = -1;
  }

  protected override render(): TemplateResult {
    const faults = this.state.settings.faults ?? [];
    return html`
      <div class="heading">
        <h2>Faults</h2>
        <span class="hint">${faults.length > 0 ? "what you see, why, and the fix" : "switch one on to read about it"}</span>
      </div>
      ${faults.map((fault) => this.#fault(fault))}`;
  }

  protected override updated(): void {
    const { revision, progress } = this.state;
    if (revision === this.#studied) return;
    this.#studying?.abort();
    if (progress !== undefined) return;
    this.#studied = revision;
    this.#studying = new AbortController();
    const { signal } = this.#studying;
    this.#study(signal).catch((error) => {
      // The results pane says why a scene cannot be built.
      if (!signal.aborted && !(error instanceof TilescopeError)) throw error;
    });
  }

  async #study(signal: AbortSignal): Promise<void> {
    const { scene } = this.store;
    const listings = this.state.outcome?.listings ?? [];
    const applied = listings.flatMap(({ faulty }) => faulty.map(([, fault]) => fault));
    for (const fault of scene.faults ?? []) {
      const diff = await fix(scene, fault);
      const isHidden = applied.includes(fault) && !(await shows(scene, fault, signal));
      signal.throwIfAborted();
      this.#studies.set(fault, { diff, isHidden });
      this.requestUpdate();
    }
  }

  #fault(fault: Fault): TemplateResult {
    const { symptom, cause } = DESCRIPTIONS[fault];
    const { diff = [], isHidden } = this.#studies.get(fault) ?? {};
    const name = FAULT_NAMES[fault];
    const refusal = this.state.outcome?.report.notes.find(
      (note) => note.includes(fault) || note.startsWith("Faults do not"),
    );
    const line = ({ kind, text }: DiffLine) =>
      kind === "added"
        ? html`<ins>+ ${text}</ins>`
        : kind === "removed"
          ? html`<del>− ${text}</del>`
          : html`<span>  ${text}</span>`;
    const hidden = html`
      <p class="remark">This level hides it.
        <button type="button" class="link" @click=${() => showFault(this.store, fault)}>Load a level that shows it</button>
      </p>`;
    return html`
      <div class="study">
        <div>
          <h3>${name} <code>${fault}</code></h3>
          <dl><dt>Symptom</dt><dd>${symptom}</dd><dt>Cause</dt><dd>${cause}</dd></dl>
          ${isHidden ? hidden : nothing}
          ${refusal ? html`<p class="remark">${refusal}</p>` : nothing}
        </div>
        ${this.state.plain || (refusal && diff.length === 0) ? nothing : html`<pre tabindex="0" role="group" aria-label="The fix for ${name}"><code>${diff.map(line)}</code></pre>`}
      </div>`;
  }
}

define("tile-scope-faults", FaultsPane);
