// The pictures for games, and which tiles they suit. A figure with only a house in it fetches neither.

import { PROPERTY_BITS } from "../level.ts";
import type { Tile } from "../scene.ts";
import type { Named } from "./named.ts";

export { default as drawings } from "../../../fixtures/tiles/games.txt?raw";

const ANY = " or any";

/** Of `open`, `blocks`, `hurts` and `coin`. The first is the picture's usual role. */
export function rolesOf({ roles }: Named, isFromSide: boolean): string[] {
  const [side = "", above = side] = roles.replace(ANY, "").split(" / ");
  return (isFromSide ? side : above).split(", ");
}

function roleOf({ property, coin }: Tile): string {
  if (property & PROPERTY_BITS.hazard) return "hurts";
  if (property & PROPERTY_BITS.blocking) return "blocks";
  return coin ? "coin" : "open";
}

/** The name of the picture that a tile gets, or "". None hides a coin, or makes a wall look like a path. */
export function fittingName(tile: Tile, named: Named | undefined, isFromSide: boolean): string {
  const role = roleOf(tile);
  if (named && rolesOf(named, isFromSide).includes(role)) return named.name;
  if (role === "coin") return role;
  return named?.roles.endsWith(ANY) ? named.name : "";
}
