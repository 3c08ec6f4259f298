// One byte: who wrote it, and breakpoints on it.

import { html, nothing, type TemplateResult } from "lit";
import { lineName } from "../../api/sentences/line-name.ts";
import { grouped, hexAddress } from "../../api/sentences/words.ts";
import { Job, type Work } from "../../engine/jobs.ts";
import { link, numberField } from "../../ui/controls.ts";
import { checkbox } from "../../ui/fields.ts";
import type { Session } from "./session.ts";
import { breakpoint, hex, type Tape } from "./tape.ts";
import { byteName, callName, isStray } from "./words.ts";

export class Inspector {
  address = 0;
  /** The step after the last write, once the search has ended; 0 if there was none. */
  #written?: number;
  #question: unknown[] = [];
  readonly #job = new Job();

  constructor(readonly session: Session) {}

  readonly inspect = (address: number): void => {
    this.address = this.session.tape?.timeline.resolve(address) ?? address;
    this.session.onChange();
  };

  cancel(): void {
    this.#job.cancel();
    this.#question = [];
  }

  render(tape: Tape, resultsAt?: number): TemplateResult {
    const { address, session } = this;
    const { cpu } = tape.outline;
    this.#ask(tape);
    const field = numberField(session.store, {
      label: "Byte to inspect",
      text: hexAddress(address),
      min: 0,
      max: cpu === "68000" ? 0xff_ffff : 0xffff,
      hex: true,
      set: this.inspect,
    });
    const { selected, cursor, replay, visit } = session.store.state;
    const pick = () => {
      session.pick(!session.picks);
      if (session.picks) this.inspect(tape.byteOf(cursor));
    };
    const shortcut = (name: string, at: number) => link(name, () => this.inspect(at));
    const watch = (trigger: "read" | "write") => {
      const point = breakpoint(address, trigger);
      const toggle = () => {
        if (!session.bytes.delete(point)) session.bytes.add(point);
        session.onChange();
      };
      return checkbox(`Break on ${trigger}`, session.bytes.has(point), toggle);
    };
    return html`
      <div class="flow row">
        <h3>Who wrote</h3>${field}
        ${shortcut("the cell", tape.byteOf(replay?.cursor ?? cursor))}${tape.isDiagnostic ? shortcut("the guard", tape.stored.ramEnd) : nothing}${resultsAt ? shortcut("the result", resultsAt + selected) : nothing}
        ${visit ? nothing : checkbox("Pick on the map", session.picks, pick)}
        <span class="flow row">${watch("read")}${watch("write")}</span>
      </div>
      <p class="answer" aria-live=${replay?.picks && !session.isPlaying ? "polite" : "off"}>${byteName(tape, address, resultsAt)} ${this.#answer(tape)}</p>`;
  }

  #ask(tape: Tape): void {
    const { address, session } = this;
    const [oldTape, oldAddress, oldStep] = this.#question;
    if (tape === oldTape && address === oldAddress && session.step === oldStep) return;
    const isKnown = tape === oldTape && address === oldAddress && this.#written !== undefined;
    this.cancel();
    this.#question = [tape, address, session.step];
    // A single step forward needs no search.
    if (isKnown && session.step - 1 === oldStep) {
      if (tape.seek(session.step).writes.some((write) => write.address === address))
        this.#written = session.step;
      return;
    }
    void this.#job.start(this.#searched(tape));
  }

  *#searched(tape: Tape): Work {
    const { address, session } = this;
    this.#written = undefined;
    this.#written = (yield* tape.search(session.step + 1, -1, [breakpoint(address, "write")])) ?? 0;
    session.onChange();
  }

  #answer(tape: Tape): unknown {
    const [step, { address, session }] = [this.#written, this];
    tape.seek(session.step);
    const holds = `holds ${hex(tape.number(address, 1), 8)}.`;
    if (step === undefined) return `${holds} Searching…`;
    const write = tape.seek(step).writes.find((each) => each.address === address);
    if (!write) return `${holds} Nothing has written it so far.`;
    const call = tape.callAt(step - 1);
    const where = write.place ? lineName(write.place) : "code with no source";
    const same = write.value === write.previous ? ", though it held that already" : "";
    return html`${holds} ${isStray(tape, address, step) ? html`<b class="bad">A stray write</b> by` : "Written by"}
      ${where}${call && step <= call.end ? `, in ${callName(call, session.store.state)}` : ""}${same}.
      <button type="button" class="link" @click=${() => session.goTo(step)}>Go to step ${grouped(step)}</button>`;
  }
}
