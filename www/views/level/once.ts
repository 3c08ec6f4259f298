// A button that removes one of a list has the next one under the pointer at once.

/** A listener for `click` that takes a double click as one. */
export function once(act: (event: MouseEvent) => unknown): (event: MouseEvent) => unknown {
  return (event) => event.detail !== 2 && act(event);
}
