// Turns a pupil's work into a link for the teacher.

import { html, nothing, type TemplateResult } from "lit";
import { CHAT_LIMIT } from "../../../api/link.ts";
import { define } from "../../../ui/component.ts";
import { linkTo, Page } from "./page.ts";

class HandIn extends Page {
  static override properties = { made: { state: true } };
  /** `of` is the hand-in as JSON. A link is shown only while it holds all that there is. */
  declare made?: { link?: string; message: string; of: string };

  /** It is part of another page, which places the focus. */
  protected override firstUpdated(): void {}

  protected override render(): TemplateResult {
    const { progress } = this.classroom;
    const { link, message } = this.made?.of === JSON.stringify(progress.handIn()) ? this.made : {};
    const where = progress.isKept
      ? "Your answers stay in this browser until you hand them in."
      : "Your answers cannot be kept here, so hand in before you leave this page.";
    return html`
      <h3>Hand in</h3>
      <p class="hint">${where}</p>
      <form class="buttons" @submit=${this.#handIn}>
        <label>Your name <input name="pupil" maxlength="60" autocomplete="name" .value=${progress.pupil}></label>
        <button class="primary">Hand in</button>
      </form>
      <p aria-live="polite">${message}</p>
      ${link ? html`<input class="wide" readonly aria-label="Your hand-in link" .value=${link} @focus=${(event: Event) => (event.target as HTMLInputElement).select()}>` : nothing}`;
  }

  async #handIn(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { progress } = this.classroom;
    progress.pupil = String(new FormData(event.target as HTMLFormElement).get("pupil")).trim();
    const of = JSON.stringify(progress.handIn());
    if (!progress.pupil || progress.work.length === 0) {
      this.made = {
        message: progress.pupil ? "Answer a question first." : "Type your name first.",
        of,
      };
      return;
    }
    const link = await linkTo(progress.handIn());
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    const long =
      link.length > CHAT_LIMIT
        ? " It is long, so use mail or a form: a chat program may cut it."
        : "";
    this.made = {
      link,
      of,
      message: `${copied ? "Link copied. Send it" : "Copy this link, and send it"} to your teacher.${long}`,
    };
  }
}

define("tile-scope-hand-in", HandIn);
