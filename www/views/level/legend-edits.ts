// Adding and removing tiles, and marking the empty one. No other tile's cells change in look or meaning.

import { type Art, artOf, cssColour, drawsLevel, hasGlyphs, loadedArt } from "../../api/art.ts";
import { CharacterSheet } from "../../api/character-sheet.ts";
import type { LevelAndSettings } from "../../api/level.ts";
import { pictureNamed } from "../../api/looks/named.ts";
import { tintOf } from "../../api/looks/plain.ts";
import { emptyTile, type Sheet, type Tile } from "../../api/scene.ts";
import { tileName } from "../../api/sentences/sums.ts";
import { counted } from "../../api/sentences/words.ts";
import type { Store } from "../../state/store.ts";
import { rowsOf } from "../../ui/block.ts";
import { looks } from "../../ui/tiles.ts";
import { glyphsOf } from "./glyphs.ts";
import { removing } from "./hand.ts";
import type { Workbench } from "./workbench.ts";

export const MOST_TILES = 256;

/** For new tiles, in turn. */
const COLOURS = ["#5aa9f0", "#e8c15a", "#c58af0", "#5fd0c0", "#f07f8a", "#a3cf5a", "#d9a273"];

const EMPTY: Tile = { name: "empty", property: 0, empty: true };

export function addTile(bench: Workbench): void {
  const { legend } = bench.store.state.level;
  let number = legend.length;
  while (legend.some(({ name }) => name === `tile ${number}`)) number++;
  const tile = { name: `tile ${number}`, property: 0, colour: COLOURS[number % COLOURS.length] };
  if (bench.store.update({ legend: [...legend, tile] })) bench.take(legend.length);
}

/** A new tile's colour only tells it from others. It would muddy the picture that a meaning brings. */
export function changedTile(old: Tile, fields: Partial<Tile>): Tile {
  const tile = { ...old, ...fields };
  const hasMeaning = tile.coin || tile.property > 0 || pictureNamed(tile.name);
  const isNewColour = !fields.colour && COLOURS.includes(tile.colour ?? "");
  return hasMeaning && isNewColour && !hasGlyphs(tile) ? { ...tile, colour: undefined } : tile;
}

/** Only one tile can be the empty one. */
export function markEmpty(store: Store, marked: number | undefined): void {
  const { legend } = store.state.level;
  store.update({ legend: legend.map((tile, id) => ({ ...tile, empty: id === marked })) });
}

/** Erases the chosen tile's cells. IDs have no gaps, so the tiles after it move down by one. */
export function removeTile(bench: Workbench): void {
  const { store } = bench;
  const { brush: removed, level, settings } = store.state;
  const { legend } = level;
  const name = tileName(removed, legend);
  const used = level.cells.filter((id) => id === removed).length;
  const erased = emptyTile(level);
  // Its cells would be erased to itself, so an empty tile takes its place and no ID changes.
  const isReplaced = removed === erased && used > 0;
  if (isReplaced && legend[removed]?.empty) {
    const have = `${counted(used, "cell")} ${used === 1 ? "is" : "are"}`;
    store.notify(`The empty tile cannot be removed while ${have} empty.`, true);
    return;
  }

  const order = <Item>(items: Item[], blank: Item) =>
    isReplaced ? items.with(removed, blank) : items.toSpliced(removed, 1);
  const later = isReplaced ? 0 : legend.length - 1 - removed;
  const sheet = isReplaced || later > 0 ? withTable(store, removed, order) : settings.sheet;
  if (sheet !== settings.sheet && settings.sheet?.published64 && !settings.sheet.definitions) {
    const cure = "Switch it off in Tiles first, or the sheet would keep its wrong pictures.";
    store.notify(`The published mistake is on. ${cure}`, true);
    return;
  }
  const idFor = (id: number) => id - Number(later > 0 && id > removed);
  const cells = level.cells.map((id) => idFor(id === removed ? erased : id));
  const kept = later > 0 ? pinned(store.state, removed) : legend;
  const fields = { tiles: rowsOf({ ...level, cells }), legend: order(kept, EMPTY), sheet };
  if (!bench.hand.carry(() => store.update(fields), removing(removed, !isReplaced))) return;

  const ground = tileName(emptyTile(fields), fields.legend);
  const effects = [
    `Removed ${name}.`,
    used > 0 && `Its ${counted(used, "cell")} became ${ground}.`,
    later > 0 && `${counted(later, "later tile")} moved down by one ID.`,
    removed === erased && !isReplaced && `The Eraser paints ${ground}.`,
    sheet?.definitions &&
      !settings.sheet?.definitions &&
      "The sheet got a table of tiles, so that no character had to move.",
  ];
  store.notify(effects.filter(Boolean).join(" "));
}

/** Tints and stand-ins follow from the ID. A tile that would look otherwise one ID down is given its own. */
function pinned(scene: LevelAndSettings, removed: number): Tile[] {
  const { legend } = scene.level;
  if (drawsLevel(scene.settings.sheet)) return legend;
  const [before, after] = [artOf(legend), artOf(legend.toSpliced(removed, 1))];
  const pictures = looks(scene);
  return legend.map((tile, id) => {
    if (id <= removed) return tile;
    if (!hasGlyphs(tile)) {
      const colour = tintOf(id);
      return pictures(id)?.key.endsWith(colour) ? { ...tile, colour } : tile;
    }
    const [was, is] = [before[id] as Art, after[id - 1] as Art];
    return {
      ...tile,
      ...(was.ink !== is.ink && { colour: cssColour(was.ink) }),
      ...(`${was.pixels}` !== `${is.pixels}` && { glyphs: glyphsOf(legend)[id] }),
    };
  });
}

/** The scene's sheet with its tiles in a new order, which takes a table. The characters stay. */
function withTable(
  { state }: Store,
  removed: number,
  order: (tiles: number[][], blank: number[]) => number[][],
): Sheet | undefined {
  const { sheet } = state.settings;
  if (!sheet?.characters && !sheet?.definitions) return sheet;
  const set = new CharacterSheet(loadedArt(), sheet);
  const { tileCount, tileWidth, tileHeight } = set.layout;
  if (removed >= tileCount) return sheet;
  const length = Math.min(tileCount, MOST_TILES + 1);
  const tiles = Array.from({ length }, (_, tile) => set.charactersOf(tile));
  const blank = Array<number>(tileWidth * tileHeight).fill(set.firstBlank);
  const definitions = order(tiles, blank).slice(0, MOST_TILES);
  // Without a row, the table would be none, and the layout's tiles would show.
  return { ...sheet, definitions: definitions.length > 0 ? definitions : [blank] };
}
