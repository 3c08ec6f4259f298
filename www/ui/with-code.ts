import { html } from "lit";

/** The assembler quotes source in backticks. */
export function withCode(text: string): unknown[] {
  return text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? html`<code>${part}</code>` : part));
}
