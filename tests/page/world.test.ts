// What the World view says of a route and a line of sight.

import { expect, test } from "vitest";
import type { Scene } from "../../www/api/index.ts";
import { prepareAllLooks } from "../../www/api/looks/all.ts";
import { loadWorld } from "../../www/api/world.ts";
import { loadEngine } from "../../www/engine/engine.ts";
import { Store } from "../../www/state/store.ts";
import { Session } from "../../www/views/world/session.ts";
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
