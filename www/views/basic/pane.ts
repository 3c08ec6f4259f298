// What the BASIC view's own panes have in common.

import { html, type PropertyDeclarations, type TemplateResult } from "lit";
import type { Setup } from "../../api/basic/setup.ts";
import { Component } from "../../ui/component.ts";
import type { Bench } from "./bench.ts";
import type { Moment } from "./computer.ts";

export class BenchPane extends Component {
  static override properties: PropertyDeclarations = {
    setup: { attribute: false },
    moment: { attribute: false },
  };
  declare bench: Bench;
  declare setup: Setup;
  declare moment?: Moment;
}

export function choice<Value extends string>(
  label: string,
  options: [Value, string][],
  chosen: Value,
  choose: (value: Value) => unknown,
): TemplateResult {
  const onChange = ({ target }: Event) => choose((target as HTMLSelectElement).value as Value);
  return html`<select aria-label=${label} @change=${onChange}>
    ${options.map(([value, text]) => html`<option value=${value} .selected=${value === chosen}>${text}</option>`)}
  </select>`;
}

/** Brings the listing and the screen's controls to a user who has started stepping elsewhere. */
export function goToStepper(from: Element): void {
  from.closest("tile-scope-basic")?.querySelector<HTMLElement>(".transport .step")?.focus();
}
