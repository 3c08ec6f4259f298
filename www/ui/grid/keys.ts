// Where the keys of the ARIA grid pattern lead.

export interface GridPlace {
  columns: number;
  rows: number;
  cursor: number;
}

/** The cell that a key moves to, if it is one of the grid's. `down` is how far Down moves. */
export function keyTarget(
  event: KeyboardEvent,
  { columns, rows, cursor }: GridPlace,
  down = columns,
): number | undefined {
  const [column, last] = [cursor % columns, columns * rows - 1];
  const vertical = (by: number) => {
    const room = Math.floor((by < 0 ? cursor : last - cursor) / down);
    return cursor + Math.sign(by) * Math.min(Math.abs(by), room) * down;
  };
  const targets: Record<string, number> = {
    ArrowLeft: cursor - Number(column > 0),
    ArrowRight: cursor + Number(column < columns - 1),
    ArrowUp: vertical(-1),
    ArrowDown: vertical(1),
    PageUp: vertical(-10),
    PageDown: vertical(10),
    Home: event.ctrlKey ? 0 : cursor - column,
    End: event.ctrlKey ? last : cursor - column + columns - 1,
  };
  return event.altKey || event.metaKey ? undefined : targets[event.key];
}
