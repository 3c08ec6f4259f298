// Draws a dense grid's cells on a canvas, since the browser cannot restyle a thousand in a frame.
// The style sheets still decide the look: each kind of cell is read off a hidden element.

export interface CellFace {
  className: string;
  style?: string;
  content: unknown;
}

interface Sprite {
  pixels: Uint32Array;
  side: number;
}

export class CellCanvas {
  readonly canvas = document.createElement("canvas");
  readonly samples = document.createElement("div");
  readonly #styles = new Map<string, CSSStyleDeclaration>();
  readonly #sprites = new Map<string, Sprite>();
  /** What each cell of the canvas shows now. */
  #shown: CellFace[] = [];
  /** Copying pixels into this, and it to the canvas once, is far quicker than a call for each cell. */
  #image = new ImageData(1, 1);
  #shape = "";

  constructor(redraw: () => void) {
    this.samples.className = "samples";
    // A change of theme has no event, but the colour transition that it starts has one.
    this.samples.addEventListener("transitionend", () => {
      this.#shape = "";
      redraw();
    });
  }

  /** `faces` run row by row, and `size` is a cell's side in CSS pixels. */
  draw(faces: CellFace[], columns: number, size: number): void {
    const side = Math.round(size * devicePixelRatio);
    const shape = `${side} ${columns} ${faces.length}`;
    if (side < 2 || faces.length === 0) {
      this.#shape = "";
      return;
    }
    if (shape !== this.#shape) {
      [this.#shape, this.#shown] = [shape, []];
      this.#sprites.clear();
      this.canvas.width = side * columns;
      this.canvas.height = (side * faces.length) / columns;
      this.#image = new ImageData(this.canvas.width, this.canvas.height);
    }
    const { width, data } = this.#image;
    const pixels = new Uint32Array(data.buffer);
    let [top, bottom] = [Infinity, 0];
    faces.forEach((face, at) => {
      if (isAlike(face, this.#shown[at])) return;
      this.#shown[at] = face;
      const key = `${face.className}|${face.style}|${face.content}`;
      const sprite = this.#sprites.get(key) ?? this.#sprite(face, side, side / size);
      this.#sprites.set(key, sprite);
      const y = Math.floor(at / columns) * side;
      stamp(sprite, pixels, y * width + (at % columns) * side, width);
      [top, bottom] = [Math.min(top, y), y + side];
    });
    if (bottom === 0) return;
    this.canvas.getContext("2d")?.putImageData(this.#image, 0, 0, 0, top, width, bottom - top);
  }

  #styleOf({ className, style = "" }: CellFace): CSSStyleDeclaration {
    let computed = this.#styles.get(className + style);
    if (!computed) {
      const sample = this.samples.appendChild(document.createElement("span"));
      sample.className = `cell ${className}`;
      sample.style.cssText = style;
      computed = getComputedStyle(sample);
      this.#styles.set(className + style, computed);
    }
    return computed;
  }

  #sprite(face: CellFace, side: number, scale: number): Sprite {
    const style = this.#styleOf(face);
    const inner = side - Math.round(scale);
    const sprite = new OffscreenCanvas(inner, inner);
    const context = sprite.getContext("2d", {
      willReadFrequently: true,
    }) as OffscreenCanvasRenderingContext2D;
    const fill = (colour: string, x: number, y: number, width: number, height: number) => {
      context.fillStyle = colour;
      context.fillRect(x, y, width, height);
    };
    fill(style.backgroundColor, 0, 0, inner, inner);
    // A right border stands for a dot in the corner.
    const dot = Number.parseFloat(style.borderRightWidth) * scale;
    fill(style.borderRightColor, inner - dot, 0, dot, dot);
    const strike = style.textDecorationLine === "line-through" ? scale : 0;
    fill(style.color, 0, inner >> 1, inner, strike);
    const fontSize = Number.parseFloat(style.fontSize) * scale;
    context.font = `${style.fontStyle} ${style.fontWeight} ${fontSize}px ${style.fontFamily}`;
    context.textAlign = "center";
    context.fillText(`${face.content}`, inner / 2, Math.round(inner / 2 + fontSize * 0.36), inner);
    const pixels = new Uint32Array(context.getImageData(0, 0, inner, inner).data.buffer);
    return { pixels, side: inner };
  }
}

function isAlike(face: CellFace, old?: CellFace): boolean {
  return (
    face.className === old?.className && face.style === old.style && face.content === old.content
  );
}

/** A line is only a few pixels long, so a loop is quicker than `set`. */
function stamp({ pixels, side }: Sprite, onto: Uint32Array, start: number, stride: number): void {
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) onto[start + y * stride + x] = pixels[y * side + x] as number;
  }
}
