// Reads the colours of a picture: a tile's own, or a floor that other tiles stand on.

import type { Tile } from "../scene.ts";
import type { Layer, Picture } from "./picture.ts";

export type TilePicture = NonNullable<Tile["picture"]>;
type Traced = Omit<Picture, "ground">;

const traced = new WeakMap<TilePicture, Traced>();
let pictures = 0;

function trace({ width, palette, pixels }: TilePicture): Traced {
  const places = (pixels.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
  const paths: string[] = [];
  for (let start = 0, end = 1; start < places.length; start = end++) {
    const [place, x] = [places[start] as number, start % width];
    while (end % width !== 0 && places[end] === place) end++;
    paths[place] = `${paths[place] ?? ""}M${x} ${(start - x) / width}h${end - start}v1H${x}z`;
  }
  const layers = paths
    .map((path, place): Layer => [`#${palette.slice(8 * place, 8 * place + 8)}`, path])
    .filter(([colour]) => !colour.endsWith("00"));
  return { key: `own ${pictures++}`, width, height: places.length / width, layers };
}

/** The ground shows through its clear pixels. */
export function ownPicture(picture: TilePicture, ground: string): Picture {
  const known = traced.get(picture) ?? trace(picture);
  traced.set(picture, known);
  return { ...known, key: `${known.key} ${ground}`, ground };
}

/** The opaque colour that most of a picture has. */
export function mainColour({ layers, ground }: Picture): string {
  const area = ([, path]: Layer) =>
    [...path.matchAll(/h(\d+)/g)].reduce((sum, [, length]) => sum + Number(length), 0);
  const opaque = layers.filter(([colour]) => /^#\w{6}(ff)?$/i.test(colour));
  return opaque.toSorted((one, other) => area(other) - area(one))[0]?.[0] ?? ground;
}
