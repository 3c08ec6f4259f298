// Where a grid scrolls to, along one axis.

/**
 * Just far enough to show the cells that begin at `starts`, and two beside them. If they are far off,
 * they go in the middle. A cell is left out if it does not fit beside those before it.
 */
export function into(starts: number[], size: number, scrolled: number, room: number): number {
  let [first = 0] = starts;
  let last = first;
  for (const start of starts) {
    const [from, to] = [Math.min(first, start), Math.max(last, start)];
    if (to + size - from <= room) [first, last] = [from, to];
  }
  const length = last + size - first;
  const spare = Math.max(0, Math.min(2 * size, (room - length) / 2));
  const least = Math.min(Math.max(scrolled, first + length + spare - room), first - spare);
  return Math.abs(least - scrolled) > 2 * size ? first + (length - room) / 2 : least;
}
