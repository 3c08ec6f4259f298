// Tiles as the face of a grid's cell, with no lines or numbers over them.

import { placeOf } from "./block.ts";
import type { Face } from "./grid/model.ts";
import { type Picture, paintPicture } from "./pictures.ts";

/** The pictures lie in rows of `across`. `gap` is left round them, in CSS pixels. */
export function picturesFace(pictures: (Picture | undefined)[], across = 1, gap = 0): Face {
  return {
    key: `${across} ${pictures.map((picture) => picture?.key)}`,
    paint(context, [width, height], { colours }) {
      const [wide, tall] = [(width - gap) / across, ((height - gap) * across) / pictures.length];
      pictures.forEach((picture, at) => {
        if (!picture) return;
        const [column, row] = placeOf(at, across);
        context.save();
        context.translate(gap / 2 + column * wide, gap / 2 + row * tall);
        context.fillStyle = colours[picture.ground] ?? picture.ground;
        context.fillRect(0, 0, wide, tall);
        paintPicture(context, picture, wide, tall, 1 / devicePixelRatio);
        context.restore();
      });
    },
  };
}

/** One colour all over. */
export function flat(colour: string): Picture {
  return { key: colour, width: 1, height: 1, ground: colour, layers: [] };
}
