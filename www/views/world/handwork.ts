// What the user has changed in a generated world, and the same changes made to another.

import type { Region, Scene, Tile } from "../../api/scene.ts";

type Spawn = NonNullable<Scene["spawns"]>[number];
type Painted = [column: number, row: number, id: number];

interface ListChanges<Item> {
  added: Item[];
  removed: Item[];
  /** None of the generated items is left, so the user wants none. */
  isCleared: boolean;
}

export interface Handwork {
  cells: Painted[];
  spawns: ListChanges<Spawn>;
  regions: ListChanges<Region>;
  /** The whole legend, if any of it was changed. */
  legend?: Tile[];
}

const textOf = (value: unknown) => JSON.stringify(value);

function without<Item>(items: Item[], others: Item[]): Item[] {
  const unwanted = new Set(others.map(textOf));
  return items.filter((item) => !unwanted.has(textOf(item)));
}

function changes<Item>(generated: Item[] = [], own: Item[] = []): ListChanges<Item> {
  const removed = without(generated, own);
  const isCleared = removed.length > 0 && removed.length === generated.length;
  return { added: without(own, generated), removed, isCleared };
}

function changed<Item>(generated: Item[] = [], list: ListChanges<Item>): Item[] {
  const { added, removed, isCleared } = list;
  return [...(isCleared ? [] : without(generated, [...removed, ...added])), ...added];
}

/** Whether a place or a tile ID means in the level what it means to the generator. */
function corresponds(own: Scene, generated: Scene): boolean {
  const size = ({ tiles = [] }: Scene) => `${tiles[0]?.length} × ${tiles.length}`;
  const names = own.legend?.map(({ name }) => name) ?? [];
  // A tile may be renamed, but removing one moves the later names down.
  const keepsId = ({ name }: Tile, id: number) =>
    names[id] === name || (id < names.length && !names.includes(name));
  return size(own) === size(generated) && (generated.legend ?? []).every(keepsId);
}

/**
 * Undefined once the level has been resized or has lost a tile. A painted cell that the generator
 * happens to agree with, or that lies beyond the edge, is known only from the `earlier` handwork.
 */
export function handworkOf(own: Scene, generated: Scene, earlier?: Handwork): Handwork | undefined {
  if (!corresponds(own, generated)) return undefined;
  const { tiles = [], legend = [] } = own;
  const isUnseen = ([column, row, id]: Painted) =>
    id < legend.length &&
    [own, generated].every(({ tiles }) => (tiles?.[row]?.[column] ?? id) === id);
  const cells = earlier?.cells.filter(isUnseen) ?? [];
  tiles.forEach((ids, row) => {
    ids.forEach((id, column) => {
      if (id !== generated.tiles?.[row]?.[column]) cells.push([column, row, id]);
    });
  });
  return {
    cells,
    spawns: changes(generated.spawns, own.spawns),
    regions: changes(generated.regions, own.regions),
    legend: textOf(legend) === textOf(generated.legend) ? undefined : legend,
  };
}

export function isUntouched({ cells, spawns, regions, legend }: Handwork): boolean {
  const lists = [cells, spawns.added, spawns.removed, regions.added, regions.removed];
  return !legend && lists.every((list) => list.length === 0);
}

/** `cut` counts the cells, spawn points and regions that do not fit the world. */
export function withHandwork(generated: Scene, work: Handwork): { level: Scene; cut: number } {
  const tiles = generated.tiles?.map((ids) => [...ids]) ?? [];
  const holds = ([column, row]: Spawn | Painted) => tiles[row]?.[column] !== undefined;
  const cells = work.cells.filter(holds);
  for (const [column, row, id] of cells) tiles[row]?.splice(column, 1, id);
  const spawns = changed(generated.spawns, work.spawns);
  const regions = changed(generated.regions, work.regions);
  const level = {
    tiles,
    legend: work.legend ?? generated.legend,
    spawns: spawns.filter(holds),
    regions: regions.filter(({ column, row, width, height }) =>
      holds([column + width - 1, row + height - 1]),
    ),
    recipe: generated.recipe,
  };
  const wanted = work.cells.length + spawns.length + regions.length;
  return { level, cut: wanted - cells.length - level.spawns.length - level.regions.length };
}
