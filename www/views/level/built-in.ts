// Choosing one of the built-in pictures for a tile, by looking at them.

import { html, type TemplateResult } from "lit";
import { type LevelAndSettings, PROPERTY_BITS } from "../../api/level.ts";
import { rolesOf } from "../../api/looks/game-set.ts";
import { chosenBy, type Named, namedPictures, pictureNamed } from "../../api/looks/named.ts";
import { drawsLevel, hasGlyphs } from "../../api/looks/needs.ts";
import { type Picture, SIDE } from "../../api/looks/picture.ts";
import { tilePictureOf } from "../../api/looks/pixels.ts";
import { isFromSide } from "../../api/looks/rich.ts";
import type { Tile } from "../../api/scene.ts";
import type { Store } from "../../state/store.ts";
import { drawPicture } from "../../ui/pictures.ts";
import { roving } from "../../ui/roving.ts";
import { paintingOf } from "./painting.ts";

/** Names that nobody chose. */
const STOCK = /^(tile \d+|floor|wall|hazard|)$/;

function pictureOf({ name, layers }: Named, isSide: boolean): Picture {
  const ground = isSide || name === "sky" ? "sky" : "floor";
  return { key: name, width: SIDE, height: SIDE, ground, layers: layers() };
}

const copyOf = (named: Named) => tilePictureOf(SIDE, paintingOf(pictureOf(named, false)).colours);

function withUsualRules(tile: Tile, named: Named, isSide: boolean): Tile {
  const { blocking, hazard } = PROPERTY_BITS;
  const [role] = rolesOf(named, isSide);
  const bit = role === "blocks" ? blocking : role === "hurts" ? hazard : 0;
  return { ...tile, property: (tile.property & ~(blocking | hazard)) | bit, coin: role === "coin" };
}

/**
 * The tile with that picture. Where it can, it takes the picture's name, which costs a link next
 * to nothing. Otherwise it gets a copy. The rules of a tile that is in the level never change.
 */
export function withBuiltIn(scene: LevelAndSettings, id: number, named: Named): Tile {
  const [{ legend, cells }, isSide] = [scene.level, isFromSide(scene)];
  const { colour, glyphs, dither, line, inverted, picture, ...rules } = legend[id] as Tile;
  const isSpare = !cells.includes(id) && !(rules.property & PROPERTY_BITS.exit);
  const isNameFree = STOCK.test(rules.name) || Boolean(pictureNamed(rules.name));
  const tile = isSpare && isNameFree ? withUsualRules(rules, named, isSide) : rules;
  const renamed = { ...tile, name: isNameFree ? named.name : tile.name };
  const isChosen = chosenBy(renamed, isSide) === named && !drawsLevel(scene.settings.sheet);
  return isChosen ? renamed : { ...renamed, picture: copyOf(named) };
}

export function builtInPictures(store: Store): TemplateResult {
  const { level, brush, settings } = store.state;
  const [tile, isSide, all] = [
    level.legend[brush] as Tile,
    isFromSide(store.state),
    namedPictures(),
  ];
  const isShown = (named: Named) =>
    tile.picture
      ? JSON.stringify(tile.picture) === JSON.stringify(copyOf(named))
      : !hasGlyphs(tile, settings.sheet) && chosenBy(tile, isSide) === named;
  const shown = all.find(isShown);
  const choose = (named: Named) =>
    store.update({ legend: level.legend.with(brush, withBuiltIn(store.state, brush, named)) });
  const button = (named: Named) => html`
    <button type="button" title=${named.name} aria-label=${named.name} aria-pressed=${named === shown} tabindex=${named === (shown ?? all[0]) ? 0 : -1} @click=${() => choose(named)}>${drawPicture(pictureOf(named, isSide))}</button>`;
  return html`
    <div class="flow swatches built-in" role="toolbar" aria-label="Built-in pictures" @keydown=${roving}>${all.map(button)}</div>
    <p class="hint">A tile that you have not named takes the picture’s name. If it is not in the level yet, it takes the usual rules too.</p>`;
}
