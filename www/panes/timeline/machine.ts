// The registers, flags, context and stack at a step.

import { html, type TemplateResult } from "lit";
import { hex, type Tape } from "./tape.ts";
import { fieldsOf } from "./words.ts";

type Inspect = (address: number) => void;

const CALLS = /^[^;]*\b(jsr|l?bsr|call|rst)\b/i;
const DEEPEST = 6;

export function registersView(tape: Tape, step: number): TemplateResult {
  const before = tape.seek(step - 1).registers;
  const { registers } = tape.seek(step);
  const items = tape.outline.registers.map(({ name, bits, role }, index) => {
    const [value = 0, old = 0] = [registers[index], before[index]];
    if (
      role === "hidden" ||
      name === "AF" ||
      (/^[BCDEHL]$/.test(name) && /z80|sm83/.test(tape.outline.cpu))
    )
      return [];
    if (/^[a-z]/.test(role)) {
      return item(name, hex(value, bits), value !== old && role !== "counter");
    }
    const flags = [...role].map((letter, at) => {
      const mask = 1 << (role.length - 1 - at);
      return letter === "-"
        ? []
        : item(letter, value & mask ? "1" : "0", Boolean((value ^ old) & mask));
    });
    return html`<span class="flow flags">${flags}</span>`;
  });
  return html`<div class="flow values" role="group" aria-label="Registers and flags">${items}</div>`;
}

function item(name: string, text: string, changed: boolean): TemplateResult {
  return html`<span><i>${name}</i> ${changed ? html`<mark>${text}</mark>` : text}</span>`;
}

export function contextView(tape: Tape, step: number, inspect: Inspect): TemplateResult {
  const { writes } = tape.seek(step);
  const fields = fieldsOf(tape).map(({ name, address, size: bytes }) => {
    // Of the scratch bytes, the first hold a pointer.
    const size = Math.min(bytes, tape.wordSize);
    const isWritten = writes.some(
      (write) => write.address >= address && write.address < address + size,
    );
    return html`<button type="button" class="bare" @click=${() => inspect(address)}>${item(name, hex(tape.number(address, size), size * 8), isWritten)}</button>`;
  });
  return html`<div class="flow values" role="group" aria-label="Context">${fields}</div>`;
}

/** The label and line of the call that would return to an address. */
function caller(tape: Tape, returnTo: number): string | undefined {
  const statement = tape.statementAt(returnTo - 1);
  if (!statement || statement.address + statement.length !== returnTo) return undefined;
  const lines = statement.listing.text.split(/\r\n?|\n/).slice(0, statement.line);
  if (!CALLS.test(lines.at(-1) ?? "")) return undefined;
  const label = lines.map((line) => /^(\w+):/.exec(line)?.[1]).findLast(Boolean);
  return `returns to ${label ?? "its caller"}, after line ${statement.line}`;
}

export function stackView(tape: Tape, step: number, inspect: Inspect): TemplateResult {
  const { cpu, stackAt, stackEnd } = tape.outline;
  // The 6502 points below its stack, and pushes an address one short of the return.
  const short = Number(cpu === "6502");
  let at = tape.seek(step).sp + short;
  const entries = [];
  while (at >= stackAt && at < stackEnd && entries.length < DEEPEST) {
    const address = at;
    const name = caller(tape, tape.number(at, tape.wordSize) + short);
    const size = name ? tape.wordSize : cpu === "6809" || short ? 1 : 2;
    entries.push(
      html`<button type="button" class="bare" @click=${() => inspect(address)}>${hex(tape.number(at, size), size * 8)} <i>${name}</i></button>`,
    );
    at += size;
  }
  const none = at === stackEnd ? "empty" : "not in its usual place";
  return html`<div class="flow values" role="group" aria-label="Stack">${entries.length ? entries : html`<i>${none}</i>`}</div>`;
}
