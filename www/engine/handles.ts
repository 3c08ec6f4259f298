// The lifetime of WASM handles. One that serves a single call is declared with `using`, and one that
// outlives the call is kept in a Slot.

// Safari lacks this symbol. wasm-bindgen's classes look for it as they load, and the build's `using`
// falls back on the same one.
(Symbol as { dispose: symbol }).dispose ??= Symbol.for("Symbol.dispose");

/** Owns at most one handle, and frees it when the next one comes. */
export class Slot<Handle extends Disposable> {
  #held?: Handle;

  constructor(handle?: Handle) {
    this.#held = handle;
  }

  get held(): Handle | undefined {
    return this.#held;
  }

  hold<Next extends Handle | undefined>(next: Next): Next {
    const old = this.take();
    this.#held = next;
    if (old !== next) old?.[Symbol.dispose]();
    return next;
  }

  clear(): void {
    this.hold(undefined);
  }

  /** Gives the handle up unfreed: to its next owner, or after a panic, when freeing is unsafe. */
  take(): Handle | undefined {
    const handle = this.#held;
    this.#held = undefined;
    return handle;
  }

  [Symbol.dispose](): void {
    this.clear();
  }
}

/** What was thrown first. Freeing the handle that a panic struck throws too, and `using` wraps both. */
export function firstError(error: unknown): unknown {
  const isWrapped = error instanceof Error && "suppressed" in error;
  return isWrapped ? firstError(error.suppressed) : error;
}
