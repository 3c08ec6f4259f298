// What the World view says of a route and a line of sight, and the pictures that it gives its screen.

import { expect, test } from "vitest";
import type { Scene } from "../../www/api/index.ts";
import { prepareAllLooks } from "../../www/api/looks/all.ts";
import { loadWorld } from "../../www/api/world.ts";
import { loadEngine } from "../../www/engine/engine.ts";
import { Store } from "../../www/state/store.ts";
import { Session } from "../../www/views/world/session.ts";
import { screenPictures, tilesetOf } from "../../www/views/world/tileset.ts";
import { ROOM } from "../walk-room.ts";

const [engine, module] = await Promise.all([loadEngine(), loadWorld(), prepareAllLooks()]);

function sessionOf(scene: Scene): Session {
  const follow = () => session.follow(800);
  const store = new Store(engine, { ...ROOM, ...scene, view: "world" }, follow);
  const session = new Session(store, module, () => {});
  follow();
  return session;
}

test("a route goes round what costs more, and cover hides its end", () => {
  const legend = [
    { name: "floor", property: 0 },
    { name: "wall", property: 1, cover: true },
    { name: "hazard", property: 2, cost: 9 },
    { name: "exit", property: 4 },
  ];
  const ends = { from: { column: 1, row: 1 }, to: { column: 1, row: 3 } };
  const session = sessionOf({ legend, world: { route: ends, sight: ends } });
  const said = () => session.measures.map(({ sentence }) => sentence);
  expect(said()).toEqual([
    "The cheapest route costs 4. It takes 4 steps, with 4 on floor.",
    "A cannot see B: wall at column 1, row 2 is in the way.",
  ]);
  session.moveEnd("to", { column: 4, row: 1 });
  expect(said()).toEqual([
    "The cheapest route costs 3. It takes 3 steps, with 2 on floor and 1 on exit.",
    "A can see B.",
  ]);
});

/** The first two pixels of tile 0, on a screen with this many to a cell's side. */
function cornerOf(scene: Scene, side: number, isInColour: boolean) {
  const { store, isGlyphArt } = sessionOf({ ...scene, tiles: [[0]], spawns: undefined });
  const [, pixels] = tilesetOf(screenPictures(store.state, isInColour), [side, side]);
  return [isGlyphArt, Buffer.from(pixels.subarray(0, 8)).toString("hex")];
}

test("glyphs glow in amber or their ink, and a sheet or a picture shows as it is", () => {
  const tile = { colour: "#fa0000", glyphs: ["80".repeat(8)] };
  expect(cornerOf({ legend: [tile] }, 8, false)).toEqual([true, "ffb000ff120e08ff"]);
  expect(cornerOf({ legend: [tile] }, 8, true)).toEqual([true, "fa0000ff120e08ff"]);
  const sheet = { tileWidth: 1, tileHeight: 1, characters: "40" };
  expect(cornerOf({ legend: [tile], sheet }, 8, true)).toEqual([false, "320000fffa0000ff"]);
  // Two of the picture's pixels share each of the screen's.
  const picture = { width: 16, palette: "000000ff204060ff", pixels: "0001".padEnd(32, "01") };
  expect(cornerOf({ legend: [{ picture }] }, 8, true)).toEqual([false, "102030ff204060ff"]);
});

test("the screen's cells have the level's shape, and room for its pictures' pixels", () => {
  // 800 pixels hold the 160 of the smallest viewport 4 times over, and 3 when rows are taller.
  expect(sessionOf({}).fit).toEqual({ width: 640, cell: [16, 16] });
  expect(sessionOf({ cellSize: [8, 12] }).fit).toEqual({ width: 480, cell: [24, 36] });
});
