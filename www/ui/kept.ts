import type { LitElement } from "lit";
import { Slot } from "../engine/handles.ts";

/** Gives what `make` made at the first call, which is freed when the component leaves the page. */
export function keptBy<Kept extends Disposable>(host: LitElement, make: () => Kept): () => Kept {
  const slot = new Slot<Kept>();
  // A move connects the component again before the microtask, and so loses nothing.
  const hostDisconnected = () => queueMicrotask(() => host.isConnected || slot.clear());
  host.addController({ hostDisconnected });
  return () => slot.held ?? slot.hold(make());
}
