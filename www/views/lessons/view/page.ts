// What the pages of the Lessons view share.

import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { encodeLink } from "../../../api/link.ts";
import type { Lesson, Scene } from "../../../api/scene.ts";
import { playground } from "../../../state/playground.ts";
import type { Store } from "../../../state/store.ts";
import { Component } from "../../../ui/component.ts";
import type { Desk } from "../desk.ts";
import { markdown } from "../file.ts";
import type { Entry } from "../library.ts";
import type { Progress } from "../progress.ts";

/** The ID that opens the teacher's table. */
export const CLASS = "class";

export interface Classroom {
  store: Store;
  progress: Progress;
  desk: Desk;
  /** A teacher's own lesson, if one is open, and then ours. */
  entries: Entry[];
  /** The seed that the link gives to everyone. */
  classSeed?: number;
  /** False until the user has moved about, so that a page never takes the focus as it loads. */
  takesFocus: boolean;
  go(to: Lesson): void;
  /** Clears the progress, and the page with it, for the next pupil. */
  forget(): void;
}

export class Page extends Component {
  static override properties: PropertyDeclarations = { classroom: { attribute: false } };
  declare classroom: Classroom;

  protected override firstUpdated(): void {
    if (this.classroom.takesFocus) this.focusHeading();
  }

  protected focusHeading(selector = "h2"): void {
    this.querySelector<HTMLElement>(selector)?.focus();
  }

  protected back(): TemplateResult {
    return html`<button type="button" class="link" @click=${() => this.classroom.go({})}>All lessons</button>`;
  }
}

// A link in a lesson opens beside it, and tells the other site nothing.
markdown.renderer.rules.link_open = (tokens, index, options, _, renderer) => {
  tokens[index]?.attrSet("target", "_blank");
  tokens[index]?.attrSet("rel", "noreferrer");
  return renderer.renderToken(tokens, index, options);
};

/** The Markdown parser has escaped all HTML in these. */
export const prose = (text: string): unknown => unsafeHTML(markdown.render(text));
export const phrase = (text: string): unknown => unsafeHTML(markdown.renderInline(text));

export function mistakeNote(text?: string): unknown {
  return text ? html`<p class="remark error" role="alert"><span>${text}</span></p>` : nothing;
}

/** In an embed with no playground, a link is just its fragment, which the teacher's table takes too. */
export function linkTo(scene: Scene): Promise<string> {
  return encodeLink(scene, playground.address);
}
