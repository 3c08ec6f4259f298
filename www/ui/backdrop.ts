// The sky behind a level that is seen from the side: layers that slide past at their own speeds.

type Pen = OffscreenCanvasRenderingContext2D;

/** In a layer's own pixels. Each repeats sideways. */
const WIDTH = 320;
const HEIGHT = 160;

const SKIES = ["#a6d6f5", "#b1dcf6", "#bde2f7", "#c9e8f8", "#d6eef8", "#e2f3f7"];
const CLOUDS = [
  [152, 24],
  [12, 34],
  [84, 50],
  [196, 12],
  [274, 16],
];
const PEAKS = [
  [22, 66],
  [84, 74],
  [186, 46],
  [258, 58],
];

function box(pen: Pen, colour: string, x: number, y: number, width: number, height = HEIGHT): void {
  pen.fillStyle = colour;
  pen.fillRect(x, Math.round(y), width, height);
}

function disc(pen: Pen, colour: string, x: number, y: number, radius: number): void {
  for (let down = -radius; down < radius; down++) {
    const half = Math.round(Math.sqrt(radius ** 2 - (down + 0.5) ** 2));
    box(pen, colour, x - half, y + down, 2 * half, 1);
  }
}

function sky(pen: Pen): void {
  SKIES.forEach((colour, band) => {
    box(pen, colour, 0, band * 18, WIDTH);
    for (let x = 0; x < WIDTH; x += 2) box(pen, colour, x, band * 18 - 1, 1, 1);
  });
  disc(pen, "#d9eefa", 118, 20, 13);
  disc(pen, "#fff3bd", 118, 20, 10);
}

function distance(pen: Pen): void {
  for (const [x = 0, y = 0] of CLOUDS) {
    for (const [across = 0, up = 0, radius = 0] of [
      [0, 0, 4],
      [7, 3, 6],
      [15, 1, 5],
      [21, -1, 3],
    ]) {
      disc(pen, "#fff", x + across, y - up, radius);
    }
    box(pen, "#fff", x, y, 22, 4);
    box(pen, "#e4f2fb", x - 1, y + 3, 24, 1);
  }
  for (const [peak = 0, top = 0] of PEAKS) {
    for (let away = -90; away < 90; away++) {
      const [x, y] = [(peak + away + WIDTH) % WIDTH, top + Math.round(Math.abs(away) * 0.9)];
      box(pen, away < 0 ? "#b7d2ea" : "#a8c5e2", x, y, 1);
      const snow = top + 9 + Math.abs(((x >> 1) & 3) - 2) - y;
      if (snow > 0) box(pen, away < 0 ? "#fff" : "#e4eff9", x, y, 1, snow);
    }
  }
}

function hills(pen: Pen): void {
  for (let x = 0; x < WIDTH; x++) {
    const wave = (count: number) => Math.sin((2 * Math.PI * count * x) / WIDTH + count);
    box(pen, "#a5d3bd", x, 104 + 6 * wave(3) + 3 * wave(7), 1);
    box(pen, "#88c4a4", x, 121 + 5 * wave(4), 1);
  }
}

let layers: [picture: OffscreenCanvas, speed: number][] | undefined;

function painted(paint: (pen: Pen) => void): OffscreenCanvas {
  const canvas = new OffscreenCanvas(WIDTH, HEIGHT);
  paint(canvas.getContext("2d") as Pen);
  return canvas;
}

/** Fills a canvas. `scrolled` is how far its level has moved, in the canvas's pixels. */
export function drawBackdrop(pen: CanvasRenderingContext2D | Pen, scrolled: number): void {
  layers ??= [
    [painted(sky), 0],
    [painted(distance), 0.15],
    [painted(hills), 0.35],
  ];
  const { width, height } = pen.canvas;
  const scale = Math.ceil(height / HEIGHT);
  const [across, down] = [WIDTH * scale, HEIGHT * scale];
  pen.imageSmoothingEnabled = false;
  for (const [picture, speed] of layers) {
    const first = -Math.round(Math.max(scrolled, 0) * speed) % across;
    for (let x = first; x < width; x += across) pen.drawImage(picture, x, 0, across, down);
  }
}
