// A code box holds slow text back until the typing pauses. Whatever cannot wait for that, such as
// undo or a page that is about to go, collects it here.

/** Each of these puts one box's text into its scene. */
export const unfinishedTyping = new Set<() => void>();

export function finishTyping(): void {
  for (const finish of unfinishedTyping) finish();
}
