// Pixel art as a path for each colour, which SVG and a canvas can both draw.

export type Layer = [colour: string, path: string];

export interface Picture {
  /** Equal for pictures that look alike. */
  key: string;
  width: number;
  height: number;
  /** A colour, or `sky` or `floor`, which follow the theme. */
  ground: string;
  layers: Layer[];
}

/** Of a built-in picture. */
export const SIDE = 16;

export const cssColour = (colour: number): string => `#${colour.toString(16).padStart(6, "0")}`;

/** The pixels of the rows that are this letter or digit. */
export function outline(rows: string[], letter: string): string {
  const runs = (row: string, y: number) =>
    [...row.matchAll(new RegExp(`${letter}+`, "g"))].map(
      (run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`,
    );
  return rows.flatMap(runs).join("");
}

/** Reads a file of fixtures/tiles: a palette of letters, then each picture under its heading. */
export function readSet(text: string): Map<string, () => Layer[]> {
  const [palette = "", ...drawings] = text.trim().split(/\r?\n\r?\n/);
  return new Map(
    drawings.map((drawing) => {
      const [heading = "", ...rows] = drawing.split(/\r?\n/);
      let layers: Layer[] | undefined;
      const traced = () => {
        layers ??= [...palette.matchAll(/(\w) (#\w+)/g)]
          .map(([, letter = "", colour = ""]): Layer => [colour, outline(rows, letter)])
          .filter(([, path]) => path);
        return layers;
      };
      return [heading, traced];
    }),
  );
}
