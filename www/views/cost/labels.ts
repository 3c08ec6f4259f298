// Puts each point's label where it covers no point and no other label.

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

interface Point {
  x: number;
  y: number;
  text: string;
}

interface Label {
  x: number;
  y: number;
  anchor: "start" | "end";
}

const LETTER_WIDTH = 7.5;
const LINE_HEIGHT = 14;
const DOT_RADIUS = 5;

/** Offsets from the point, nearest first. */
const PLACES = [0, -1, 1, -2, 2, -3, 3, -4, 4].flatMap((line) =>
  [1, -1].map((side) => ({ across: side * (line ? 14 : 8), down: line * LINE_HEIGHT })),
);

function around(x: number, y: number, across: number, down: number): Box {
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

const overlap = (a: Box, b: Box) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export function placeLabels(points: Point[], area: Box, avoided: Box[]): Label[] {
  const taken = [...avoided, ...points.map(({ x, y }) => around(x, y, DOT_RADIUS, DOT_RADIUS))];
  const isFree = (box: Box) =>
    box.left >= area.left &&
    box.right <= area.right &&
    box.top >= area.top &&
    box.bottom <= area.bottom &&
    !taken.some((other) => overlap(box, other));
  return points.map((point) => {
    if (!point.text) return { x: point.x, y: point.y, anchor: "start" };
    const half = (point.text.length * LETTER_WIDTH) / 2;
    for (const { across, down } of PLACES) {
      const [x, y] = [point.x + across, point.y + down];
      const box = around(x + Math.sign(across) * half, y, half, LINE_HEIGHT / 2);
      if (!isFree(box)) continue;
      taken.push(box);
      return { x, y, anchor: across > 0 ? "start" : "end" };
    }
    return { x: point.x, y: point.y, anchor: "start" };
  });
}
