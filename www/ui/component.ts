// The base of everything inside <tile-scope>. All of it draws into that one shadow root, so that
// labels can point at each other and a host page can reach every part.

import { LitElement, unsafeCSS } from "lit";
import type { Store } from "../state/store.ts";

/** Where each store is drawn, so that a dialog can open there and share its theme. */
export const roots = new WeakMap<Store, ShadowRoot>();

const sheets = new Map<string, CSSStyleSheet | undefined>();

/** Each sheet is parsed once, and joins a root once, however many components ask. */
export function adopt(root: ShadowRoot | Document, texts: string[]): void {
  for (const text of texts) {
    const sheet = sheets.get(text) ?? unsafeCSS(text).styleSheet;
    sheets.set(text, sheet);
    if (sheet && !root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
  }
}

export class Component extends LitElement {
  /** Style sheets, as text. */
  static css: string[] = [];

  #connection?: AbortController;

  /** Starts listening outside the component, until the signal says that it has left the page. */
  protected connected?(signal: AbortSignal): void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = this.connected && new AbortController();
    if (this.#connection) this.connected?.(this.#connection.signal);
    // Leaving the page ended its jobs, and drawing starts them again.
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
  }

  /** For `connected`: watches a size or visibility for as long as the component is in the page. */
  protected observe(observer: ResizeObserver | IntersectionObserver, target: Element = this): void {
    observer.observe(target);
    this.#connection?.signal.addEventListener("abort", () => observer.disconnect());
  }

  /** The store of a figure that has left the page is freed. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override createRenderRoot(): HTMLElement {
    adopt(this.getRootNode() as ShadowRoot | Document, (this.constructor as typeof Component).css);
    return this;
  }
}

/** Does nothing the second time, as when a page loads the script twice. */
export function define(name: string, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}
