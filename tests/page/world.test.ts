// What the World view says of a walk, a route and a line of sight.

import { expect, test } from "vitest";
import type { Scene } from "../../www/api/index.ts";
import { loadWorld } from "../../www/api/world.ts";
import { loadEngine } from "../../www/engine/engine.ts";
import { Store } from "../../www/state/store.ts";
import { Session } from "../../www/views/world/session.ts";
import { walkWords } from "../../www/views/world/words.ts";
import { ROOM } from "../walk-room.ts";

const [engine, module] = await Promise.all([loadEngine(), loadWorld()]);

const WAYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

function sessionOf(scene: Scene): Session {
  const follow = () => session.follow(800, engine);
  const store = new Store(engine, { ...ROOM, ...scene, view: "world" }, follow);
  const session = new Session(store, module, () => {});
  follow();
  return session;
}

const walkOf = (scene: Scene) => sessionOf({ ...scene, world: { walk: true } });

/** What the view says after the last of these steps. */
function go({ walker, shown }: Session, ways: string): string {
  for (const way of ways.split(" ")) walker.step(WAYS[way]);
  return walkWords(walker, shown.level).sentence;
}

test("walls block, hazards hurt, a closed exit is shut and an open one wins", () => {
  const session = walkOf({ closedExit: true });
  expect(go(session, "up")).toBe("Blocked by wall.");
  expect(go(session, "right down")).toBe("Ouch: hazard costs a life.");
  expect(go(session, "up right right")).toBe("The exit is closed.");
  expect(session.walker.player).toMatchObject({ column: 3, row: 1, lives: 2 });
  session.store.update({ closedExit: false });
  expect(go(session, "right")).toBe("You won in 5 steps.");
});

test("the broken stride makes a phantom wall, and hides a real one", () => {
  const session = walkOf({ faults: ["wrong-stride"] });
  expect(go(session, "left")).toBe("A phantom wall: the routine saw wall where there is floor.");
  expect(session.walker.player).toMatchObject({ column: 1, row: 1 });
  // With rows of 2, the wall at (1, 2) is byte 5: floor.
  session.store.update({ stride: 2 });
  expect(go(session, "down")).toBe(
    "You walked straight through: the routine saw floor where there is wall.",
  );
  expect(session.walker.player).toMatchObject({ column: 1, row: 2 });
});

test("the user's own routine answers, and one that loops is named", () => {
  const session = walkOf({ sources: { 6809: "tile_get: bra tile_get\n" } });
  expect(go(session, "right")).toContain("it was looping at line 1");
  expect(session.walker.player).toMatchObject({ column: 1, row: 1 });
});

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

test("a wrapped edge leads to the other side, and a clamped one nowhere", () => {
  const level = { tiles: [[0, 0, 0]], spawns: [[0, 0]], layout: "row*4 + column" } as Scene;
  const wrapped = walkOf({ ...level, edges: "wrap" });
  expect(go(wrapped, "left")).toBe("You stepped onto floor.");
  expect(wrapped.walker.player).toMatchObject({ column: 2, row: 0 });
  expect(go(walkOf({ ...level, edges: "clamp" }), "left")).toBe("That is the edge of the map.");
});

test("the cell that was read by mistake is found through the layout", () => {
  const tiles = [
    [0, 0, 0],
    [0, 0, 0],
  ];
  const scene = { tiles, spawns: [[0, 0]], layout: "column-major", formula: "row*width + column" };
  const session = walkOf(scene as Scene);
  // Column 1, row 0 is sought at offset 1, which holds column 0, row 1.
  go(session, "right");
  expect(session.walker.misread(3)).toBe(3);
});
