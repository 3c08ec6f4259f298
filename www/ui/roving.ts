// A group of buttons with one tab stop, in which the arrows move.

export function roving(event: KeyboardEvent): void {
  const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const perRow = () =>
    buttons.filter(({ offsetTop }) => offsetTop === buttons[0]?.offsetTop).length;
  const targets: Record<string, () => number> = {
    ArrowLeft: () => at - 1,
    ArrowRight: () => at + 1,
    ArrowUp: () => at - perRow(),
    ArrowDown: () => at + perRow(),
    Home: () => 0,
    End: () => buttons.length - 1,
  };
  const target = targets[event.key];
  if (!target || at < 0 || event.altKey) return;
  event.preventDefault();
  buttons[target()]?.focus();
}
