// Measures a figure at the widths of articles, for its `height` attribute.

const WIDTHS = Array.from({ length: 47 }, (_, step) => 280 + step * 20);

/** How much taller than its content a figure may be, in exchange for a shorter attribute. */
const SLACK = 40;

export function heightAt(figure: HTMLElement, width: number): number {
  figure.style.width = `${width}px`;
  const { height } = figure.getBoundingClientRect();
  figure.style.width = "";
  return Math.ceil(height);
}

/** Such as "700 600:420". Each step holds the tallest that the figure gets within it. */
export function measureHeights(figure: HTMLElement): string {
  const heights = WIDTHS.map((width) => heightAt(figure, width));
  const steps: { width: number; least: number; most: number }[] = [];
  for (const [at, width] of WIDTHS.entries()) {
    // The height between two measured widths is that of one or the other.
    const height = Math.max(...heights.slice(at, at + 2));
    const last = steps.at(-1);
    if (last && Math.max(last.most, height) - Math.min(last.least, height) <= SLACK) {
      [last.least, last.most] = [Math.min(last.least, height), Math.max(last.most, height)];
    } else steps.push({ width, least: height, most: height });
  }
  return steps.map(({ width, most }, at) => (at ? `${width}:${most}` : most)).join(" ");
}
