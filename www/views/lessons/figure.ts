// A step's scene block, as the scene and the attributes of a live figure.

import { TilescopeError } from "../../api/error.ts";
import { words } from "../../api/markup/names.ts";
import { partsOf } from "../../api/markup/view-parts.ts";
import type { Scene } from "../../api/scene.ts";
import { FAULTS } from "../../api/sentences/fault-names.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Dice } from "./dice.ts";
import { all, atLine, type Block, isYes, one, refuse, type Setting } from "./file.ts";
import type { Scope } from "./scope.ts";

export interface Figure {
  scene: Scene;
  panes: string[];
  /** More panes, once the question is answered. */
  reveal: string[];
  controls: string[];
  selected?: [column: number, row: number];
  /** The cell to select once the question is answered. */
  revealedCell?: [column: number, row: number];
  /** The scene to show once the question is answered. */
  revealedScene: Scene;
  showsHex: boolean;
  /** The sentence beside the verdict, which would give a puzzle away. */
  hidesExplanation: boolean;
}

const FILLS: Record<string, (index: number, roll: Dice) => number> = {
  // Mostly floor and wall, so that it looks like a level.
  random: (_, roll) => [0, 0, 0, 0, 1, 1, 1, 2, 2, 3][roll(0, 9)] ?? 0,
  stripes: (index) => index % 4,
  floor: () => 0,
};

export function filled(width: number, height: number, tile: (index: number) => number): number[][] {
  const row = (at: number) =>
    Array.from({ length: width }, (_, column) => tile(at * width + column));
  return Array.from({ length: height }, (_, at) => row(at));
}

/** `base` is the scene of the block's `link`. */
export function buildFigure(
  engine: Engine,
  block: Block,
  base: Scene,
  scope: Scope,
  roll: Dice,
): Figure {
  const text = (name: string) => {
    const setting = one(block, name);
    return setting && atLine(setting, () => scope.fill(setting.value));
  };
  const names = (name: string, known: string[]) => {
    const given = words(text(name) ?? null);
    const stranger = given?.find((word) => !known.includes(word));
    if (stranger)
      refuse(one(block, name) ?? block, `unknown name "${stranger}" (known: ${known.join(", ")})`);
    return given;
  };
  const legend = all(block, "tile").map((setting) => {
    const [, name = "", property = ""] =
      /^(.*?)\s*,\s*(.*)$/.exec(setting.value) ??
      refuse(setting, 'expected a name and a property, such as "wall, 1"');
    return { name, property: atLine(setting, () => scope.values(property)[0]) };
  });
  const viewport = text("viewport")?.replace(/\s*(by|x|×)\s*/i, "x");
  const given = {
    tiles: tilesOf(engine, block, scope, roll) ?? base.tiles,
    legend: legend.length > 0 ? legend : base.legend,
    machine: text("machine") ?? base.machine,
    strategy: text("strategy") ?? base.strategy,
    faults: names("faults", FAULTS) ?? base.faults,
    stride: text("stride") ?? base.stride,
    closedExit: one(block, "closed-exit") ? isYes(one(block, "closed-exit")) : base.closedExit,
    view: text("view") ?? base.view,
    world: viewport ? { ...base.world, viewport } : base.world,
    // At address 0, a byte's address is its number in the map.
    mapAt: text("map-at") ?? (one(block, "link") || one(block, "machine") ? base.mapAt : 0),
  };
  const scene = atLine(block, () =>
    engine.normalizeScene({ ...base, ...given, lesson: undefined }),
  );
  if (scene.view === "lesson") refuse(block, "a lesson cannot show another lesson");
  const cell = (name: string) => {
    const setting = one(block, name);
    return setting && (numbers(setting, scope, 2, "2, 1") as [number, number]);
  };
  const faults = names("reveal-faults", FAULTS);
  const { panes, controls } = partsOf(scene);
  return {
    scene,
    panes: names("panes", panes) ?? panes.slice(0, 1),
    reveal: names("reveal", panes) ?? [],
    controls: names("controls", controls) ?? [],
    selected: cell("selected"),
    revealedCell: cell("reveal-cell"),
    revealedScene: faults
      ? atLine(block, () => engine.normalizeScene({ ...scene, faults }))
      : scene,
    showsHex: isYes(one(block, "hex")),
    hidesExplanation: /^(hidden|no|off)$/i.test(text("explanation") ?? ""),
  };
}

function numbers(setting: Setting, scope: Scope, count: number, example: string): number[] {
  const values = atLine(setting, () => scope.values(setting.value));
  return values.length === count
    ? values
    : refuse(setting, `expected ${count} numbers, such as "${example}"`);
}

function tilesOf(engine: Engine, block: Block, scope: Scope, roll: Dice): number[][] | undefined {
  const [size, rows, fill] = [one(block, "size"), all(block, "row"), one(block, "fill")];
  let tiles: number[][] | undefined;
  if (rows[0]) {
    // Each row stays on its own line of the file, so that the reader's messages name the right one.
    const lines = new Array<string>(rows.at(-1)?.line ?? 0).fill("");
    for (const row of rows) lines[row.line - 1] = atLine(row, () => scope.fill(row.value));
    tiles = engine.readGrid(lines.join("\n")).tiles;
  } else if (size) {
    const [width = 0, height = 0] = numbers(
      { ...size, value: size.value.replace(/\s+(by|x)\s+|×|(?<=\d)x(?=\d)/i, ",") },
      scope,
      2,
      "7 by 5",
    );
    if (!(width >= 1 && width <= 255 && height >= 1 && height <= 255))
      refuse(size, `a map cannot be ${width} by ${height}`);
    const name = fill?.value.toLowerCase() ?? "random";
    const tile = Object.hasOwn(FILLS, name) ? FILLS[name] : undefined;
    if (!tile)
      refuse(fill ?? size, `unknown fill "${name}" (known: ${Object.keys(FILLS).join(", ")})`);
    tiles = filled(width, height, (index) => tile(index, roll));
  }
  for (const put of all(block, "put")) {
    const [column = 0, row = 0, tile = 0] = numbers(put, scope, 3, "column, row, tile");
    atLine(put, () => {
      const line = tiles?.[row];
      if (line?.[column] === undefined)
        throw new TilescopeError(
          tiles
            ? `column ${column}, row ${row} is outside this ${tiles[0]?.length} × ${tiles.length} map`
            : "put needs a map: give this block a size or rows",
        );
      line[column] = tile;
    });
  }
  return tiles;
}
