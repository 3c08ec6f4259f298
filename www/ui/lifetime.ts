// Jobs that last for as long as a component is in the page.

import type { LitElement } from "lit";
import { Job, type Work } from "../engine/jobs.ts";

/** A component's job, which redraws it between slices and at the end. */
export class PaneJob {
  /** How much of the work in hand is done. */
  percent = 0;
  readonly #host: LitElement;
  readonly #job = new Job();
  #inputs?: unknown[];

  constructor(host: LitElement) {
    this.#host = host;
    host.addController({ hostDisconnected: () => this.forget() });
  }

  get isBusy(): boolean {
    return this.#job.isBusy;
  }

  /** Starts the work, unless it was last started for the same inputs. */
  follow(inputs: unknown[], work: () => Work): void {
    if (this.#inputs?.every((input, at) => input === inputs[at])) return;
    this.#inputs = inputs;
    void this.start(work());
  }

  async start(work: Work): Promise<void> {
    const redraw = () => this.#host.requestUpdate();
    const onPause = (percent: number) => {
      if (percent !== this.percent) redraw();
      this.percent = percent;
    };
    this.percent = 0;
    const ending = this.#job.start(work, { onPause });
    redraw();
    if (this.isBusy) await ending.then(redraw);
  }

  stop(): void {
    this.#job.cancel();
    this.#host.requestUpdate();
  }

  /** Cancels the work, and lets `follow` start it again. */
  forget(): void {
    this.#job.cancel();
    this.#inputs = undefined;
  }
}
