// What happens to all of a page's figures at once: scrolling, printing, stray keys and presses, and a
// crash of the engine.

import { firstError } from "../engine/handles.ts";
import { watchPresses } from "../ui/dismiss.ts";
import { type Figure, figureOf } from "./figure.ts";
import { watchUndoKeys } from "./undo.ts";

/** The figures that are in the document. */
export const figures = new Set<Figure>();

let visibility: IntersectionObserver | undefined;

function listen(): IntersectionObserver {
  const print = () => {
    for (const figure of figures) figure.print();
  };
  watchPresses();
  watchUndoKeys();
  addEventListener("beforeprint", print);
  matchMedia("print").addEventListener("change", ({ matches }) => matches && print());
  addEventListener("error", ({ error }) => recoverFrom(error));
  addEventListener("unhandledrejection", ({ reason }) => recoverFrom(reason));
  const onView = (entries: IntersectionObserverEntry[]) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) figureOf(target).appear();
  };
  // Starting a little early means that the reader never scrolls onto a figure that is changing.
  return new IntersectionObserver(onView, { rootMargin: "50% 0px" });
}

/** A panic arrives as a trap. The host may have WASM of its own, so the stack must be ours. */
function recoverFrom(thrown: unknown): void {
  const error = firstError(thrown);
  if (!globalThis.WebAssembly || !(error instanceof WebAssembly.RuntimeError)) return;
  if (!error.stack?.includes(import.meta.url.replace(/[^/]*$/, ""))) return;
  for (const figure of figures) figure.recover();
}

export function join(host: Element): void {
  visibility ??= listen();
  visibility.observe(host);
  figures.add(figureOf(host));
}

export function leave(host: Element): void {
  visibility?.unobserve(host);
  figures.delete(figureOf(host));
}

/** An element can be defined before the parser has reached its children. */
export async function parsed(): Promise<void> {
  if (document.readyState !== "loading") return;
  await new Promise((go) => document.addEventListener("readystatechange", go, { once: true }));
}
