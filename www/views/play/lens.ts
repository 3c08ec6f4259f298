// X-ray as the user works it: its switch, the pinned corner, and the way into a call.

import { html, nothing, type TemplateResult } from "lit";
import { once } from "../../engine/module.ts";
import { attempt, fetched } from "../../state/attempt.ts";
import { button, toggle } from "../../ui/controls.ts";
import type { Driver } from "./driver.ts";
import type { Inquiry } from "./inquiry.ts";
import type { Session, Started } from "./session.ts";
import { findings, type XRay, xRayOf } from "./x-ray.ts";

const loadInquiry = once(() => import("./inquiry.ts"));

export class Lens {
  isOn = false;
  /** Of the last frame. */
  xRay?: XRay;
  /** Where the card lies on the picture. */
  isOnLeft = false;
  readonly #changed: () => void;
  #isWanted?: boolean;
  #pinned?: number;
  #inquiry?: Inquiry;
  #hasAsked = false;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  follow(session: Session, startsOn: boolean): void {
    this.isOn = this.#isWanted ?? startsOn;
    if (this.isOn && session.game?.full && !this.#hasAsked) {
      this.#hasAsked = true;
      // If it cannot be fetched, the card goes without a diagnosis.
      loadInquiry().then(this.#changed, () => {});
    }
    this.#inquiry ??= loadInquiry.loaded && new loadInquiry.loaded.Inquiry();
    const isShown = this.isOn && session.isStarted();
    this.xRay = isShown ? xRayOf(session, this.#pinned, this.#inquiry) : undefined;
  }

  /** `across` is the player's place on the picture, from 0 to 1. */
  keepClearOf(across: number): void {
    this.isOnLeft = across > (this.isOnLeft ? 0.4 : 0.62);
  }

  toggle(): TemplateResult {
    return toggle("X-ray", this.isOn, (isOn) => {
      this.#isWanted = isOn;
      this.#changed();
    });
  }

  card(session: Started, driver: Driver): unknown {
    const [{ xRay }, { store, isPaused }] = [this, session];
    if (!xRay) return nothing;
    const question = xRay.chosen?.question;
    const pin = (corner?: number) =>
      driver.handler(() => {
        this.#pinned = corner;
        this.#changed();
      });
    const stepInto = () =>
      attempt(store, async () => {
        driver.pause(true);
        if (question) await (await fetched(loadInquiry())).stepInto(session, question);
      });
    const step = driver.handler(() => (isPaused ? driver.nextFrame() : driver.pause(true)));
    const stepping = html`
      <p class="choices">
        ${button(isPaused ? "Next frame" : "Pause on this frame", step)}
        ${question?.cycles === undefined || store.state.plain ? nothing : button("Step into this call", stepInto)}
      </p>`;
    return html`
      <section class="x-ray ${this.isOnLeft ? "on-left" : ""}" part="pane routine" aria-label="What the routine saw">
        ${findings(session, xRay, pin, this.#pinned)}
        ${question ? stepping : nothing}
      </section>`;
  }
}
