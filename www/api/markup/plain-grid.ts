// Reads a map as the Embed dialog writes it, so that most figures need not load the full reader.

/** The most rows or columns. A larger map is worth the download. */
const MAX_SIDE = 255;
const ROW = /^ *(0|[1-9]\d{0,2})( +(0|[1-9]\d{0,2}))+ *$/;

/** Whether numbers may be headings, which the full reader remarks on. */
const countsUp = ([first = 0, ...rest]: number[]) =>
  first <= 1 && rest.length > 2 && rest.every((number, index) => number === first + index + 1);

/** Gives nothing for text that the engine's `readGrid` would refuse, change or remark on. */
export function readPlainGrid(text: string): number[][] | undefined {
  const lines = text.split("\n", MAX_SIDE + 1);
  const isRow = (line: string) => line.length <= MAX_SIDE * 4 && ROW.test(line);
  if (lines.length > MAX_SIDE || !lines.every(isRow)) return undefined;
  const tiles = lines.map((line) => line.trim().split(/ +/).map(Number));
  const [top = []] = tiles;
  const isLevel = tiles.every((row) => row.length === top.length && Math.max(...row) <= 255);
  const left = tiles.map(([first = 0]) => first);
  return isLevel && !countsUp(top) && !countsUp(left) ? tiles : undefined;
}
