// A game's clock, buttons, records and link, with the real engines.

import { readdirSync, readFileSync } from "node:fs";
import crc32 from "crc-32";
import { describe, expect, test, vi } from "vitest";
import { decodeLink, encodeLink, type Scene } from "../../www/api/index.ts";
import { takenApart } from "../../www/api/level.ts";
import { opensGame } from "../../www/api/link.ts";
import { BUTTONS, gameMaker } from "../../www/api/play/game.ts";
import { obstacleIn } from "../../www/api/play/reach.ts";
import { clock, MOST_FRAMES, recordOf, replayed } from "../../www/api/play/record.ts";
import { GAMES } from "../../www/api/play/samples.ts";
import { loadEngine } from "../../www/engine/engine.ts";
import { finished } from "../../www/engine/jobs.ts";
import { sharedGame, withArtInUse } from "../../www/panes/game-link.ts";
import { Store } from "../../www/state/store.ts";
import { Buttons } from "../../www/views/play/buttons.ts";
import { Pace } from "../../www/views/play/pace.ts";
import { Session } from "../../www/views/play/session.ts";
import { staging } from "../../www/views/play/staging.ts";
import { ROOM } from "../walk-room.ts";

const engine = await loadEngine();
const { left, right, up, down, jump } = BUTTONS;
const MACHINES = ["dragon-32", "c64", "zx-spectrum", "game-boy", "amiga-500"];

const frozen = (name: string) => readFileSync(`fixtures/frozen/${name}`, "utf8");
const storeOf = (scene: Scene) => new Store(engine, { ...scene, view: "play" }, () => {});
const makerOf = (scene: Scene) =>
  finished(gameMaker({ cpu: engine.machineOf(scene).cpu, scene: () => scene }));
const timeOf = async (scene: Scene, play = scene.play) =>
  (await finished(replayed(await makerOf(scene), play)))?.time;

function random(seed: number) {
  let state = seed;
  return (limit: number) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

test.each([24, 30, 59.94, 60, 75, 144, 240])("ten seconds at %d Hz are 600 frames", (rate) => {
  const pace = new Pace();
  let frames = -pace.due(0);
  for (let tick = 0; tick <= 10 * rate; tick++) frames += pace.due((tick * 1000) / rate);
  expect(Math.abs(frames + 1 - 600)).toBeLessThanOrEqual(1);
});

test("a stall slows the game, and does not leap ahead", () => {
  const pace = new Pace();
  expect([pace.due(0), pace.due(5000)]).toEqual([1, 6]);
});

describe("buttons", () => {
  const frames = (buttons: Buttons, count: number) =>
    Array.from({ length: count }, () => buttons.next());

  test("every tap between two frames counts, in order", () => {
    const buttons = new Buttons();
    for (const held of [right, 0, right, 0, down, 0]) buttons.hold("key", held);
    expect(frames(buttons, 5)).toEqual([right, 0, right, down, 0]);
  });

  test("a button stays down while any finger or key holds it", () => {
    const buttons = new Buttons();
    buttons.hold(1, left);
    buttons.hold(2, jump);
    expect(frames(buttons, 3)).toEqual([left, left | jump, left | jump]);
    buttons.hold(2, 0);
    expect(buttons.next()).toBe(left);
  });

  test("a gamepad has the standard mapping, a dead zone and Start", () => {
    const pad = (axes: number[], ...pressed: number[]) => [
      { axes, buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: pressed.includes(at) })) },
    ];
    const buttons = new Buttons();
    const held = (...state: Parameters<typeof pad>) => [buttons.poll(pad(...state)), buttons.held];
    expect(held([0.2, -0.2])).toEqual([false, 0]);
    expect(held([-0.9, 0.7], 0)).toEqual([false, left | down | jump]);
    expect(held([0, 0], 12, 15, 9)).toEqual([true, up | right]);
    expect(held([0, 0], 9)).toEqual([false, 0]);
  });
});

describe("a time to beat", () => {
  test("is kept as stretches of at most 255 frames", () => {
    const frames = [...Array(300).fill(right), right | jump, 0, 0];
    expect(recordOf(frames)).toEqual({ time: 303, inputs: "02ff022d12010002" });
    expect([clock(3599), clock(3916, true)]).toEqual(["0:59", "1:05.26"]);
  });

  test.each(GAMES)("of $name is borne out on every CPU", async (game) => {
    for (const machine of MACHINES) {
      expect(await timeOf({ ...game, machine }), machine).toBe(game.play?.time);
    }
    const coins = game.tiles?.flat().filter((id) => game.legend?.[id].coin).length;
    expect(game.description).toContain(` ${coins} coins`);
  });

  test("is rejected once the time, the inputs or the level is altered", async () => {
    const steps = [right, 0, right, 0, right];
    const [honest, { inputs }] = [recordOf(steps), recordOf(steps)];
    expect(await timeOf(ROOM, honest)).toBe(5);
    const altered = [
      { inputs, time: 4 },
      { inputs, time: 6 },
      { time: 5 },
      { inputs },
      recordOf(steps.slice(0, 4)),
      recordOf([...steps, 0]),
      { time: 5, inputs: `${inputs}0` },
      { time: 5, inputs: "not hex!" },
      { time: MOST_FRAMES + 1, inputs: "00ff".repeat(60_000) },
    ];
    for (const play of altered) expect(await timeOf(ROOM, play), `${play.time}`).toBeUndefined();
    expect(await timeOf({ ...ROOM, closedExit: true }, honest)).toBeUndefined();
  });
});

describe("the frozen rules", () => {
  const games = readdirSync("fixtures/frozen").filter((file) => /-play-.*json$/.test(file));

  test.each(games)("still bear out the time in %s", async (file) => {
    const scene = JSON.parse(frozen(file));
    expect(await timeOf(scene)).toBe(scene.play.time);
  });

  // These reach what a good run avoids: hazards, corners and the edges.
  test.each(frozen("runs.txt").trim().split("\n"))("still give %s", async (line) => {
    const [checksum, file, edges, seed, column, row] = line.split(" ");
    const spawns = [[Number(column), Number(row)]];
    using game = (await makerOf({ ...JSON.parse(frozen(file)), edges, spawns })).make();
    const [next, path] = [random(Number(seed)), []];
    while (path.length < 4000) {
      const buttons = next(32) & ~(next(3) && left);
      for (let frames = 1 + next(30); frames > 0; frames--) {
        game.frame(buttons);
        path.push([game.player, game.taken.length]);
      }
    }
    expect(game.player.hurts + game.player.steps).toBeGreaterThan(0);
    const numbers = path.flatMap(([{ at, hurts, hasWon }, coins]) => [at, hurts, hasWon, coins]);
    expect((crc32.str(numbers.join()) >>> 0).toString(16)).toBe(checksum);
  });
});

describe("a session", () => {
  async function playing(scene: Scene) {
    const store = storeOf(scene);
    const session = new Session(store, () => {});
    const follow = () => session.follow(staging(store, [], []));
    const steps = (...ways: number[]) => {
      for (const buttons of ways.flatMap((way) => [way, 0])) session.frame(buttons);
    };
    await follow();
    return { store, session, follow, steps };
  }

  test("keeps a first or a better time in the scene, and never a worse one", async () => {
    const { store, session, follow, steps } = await playing(ROOM);
    const times = [];
    for (const detour of [[left, right], [up, left, right], []]) {
      session.restart();
      steps(...detour, right, right, right);
      await follow();
      times.push([store.scene.play?.time, session.ghost?.time, session.beaten]);
    }
    expect(times).toEqual([
      [9, 9, undefined],
      [9, 9, 9],
      [5, 5, 9],
    ]);
  });

  test("goes on through a switch without keeping the time, and starts again in another level", async () => {
    const { store, session, follow, steps } = await playing({ ...ROOM, closedExit: true });
    steps(right, right, right);
    expect(session.event?.text).toBe("The exit is closed.");
    store.update({ closedExit: false, name: "Opened" });
    await follow();
    steps(right);
    expect([session.event?.text, store.scene.play]).toEqual(["You won in 3 steps.", undefined]);
    store.paint(0, [0]);
    await follow();
    expect([session.player?.at, session.isAssisted]).toEqual([[1, 1], false]);
  });

  test("takes the place of a rejected time with any real one", async () => {
    const { store, session, steps } = await playing({ ...ROOM, play: { time: 1, inputs: "0201" } });
    await vi.waitUntil(() => session.rival === "rejected");
    steps(right, right, right);
    expect(store.scene.play?.time).toBe(5);
  });
});

describe("sharing", () => {
  const legend = [0, 1, 2, 4, 0].map((property, id) => ({
    name: `${id}`,
    property,
    coin: id === 4,
  }));
  const drawn = (text: string, more: Scene = {}): Scene => ({
    tiles: text.split(" ").map((row) => [...row].map((letter) => ".#^Eo".indexOf(letter))),
    legend,
    spawns: [[0, 0]],
    ...more,
  });

  test.each([
    ["..E", {}, undefined],
    [".#E", {}, "cannot be reached from the start"],
    [".#E", { edges: "wrap" }, undefined],
    [".#E", { play: { movement: "platform" } }, undefined],
    [".#. #.E", {}, "cannot be reached from the start"],
    [".^^E", {}, undefined],
    [".^^^E", {}, "cannot be reached from the start"],
    [".^E", { play: { movement: "free" } }, "cannot be reached from the start"],
    ["#.E", { play: { movement: "free" } }, "cannot be reached from the start"],
    ["..E ###", { play: { movement: "free" }, spawns: [[0, 1]] }, undefined],
    ["#.#E", { spawns: undefined }, "cannot be reached from the start"],
    [".E#o", {}, "The coin at column 3, row 0"],
    ["..E", { closedExit: true }, "The exit is closed"],
  ])("%s with %j has the obstacle %s", (text, more, words) => {
    const found = obstacleIn(takenApart(engine, drawn(text, more)));
    expect(found).toEqual(words && expect.stringContaining(words));
  });

  test("warns of a platform level that nobody has finished, and drops a time that does not count", async () => {
    const [game] = GAMES;
    expect(await sharedGame(storeOf(game))).toMatchObject({
      warnings: [],
      scene: { play: game.play },
    });
    const forged = await sharedGame(storeOf({ ...game, play: { ...game.play, time: 60 } }));
    expect(forged.warnings).toEqual([expect.stringContaining("Nobody has finished")]);
    expect([forged.time, forged.scene.play]).toEqual([undefined, { movement: "platform" }]);
  });

  test("a link to a game says so in its first bytes, and no other does", async () => {
    const scenes = [{ ...GAMES[0], view: "play" }, { view: "play" }, GAMES[0], { view: "formula" }];
    const links = await Promise.all(scenes.map((scene) => encodeLink(scene)));
    expect(await Promise.all([...links, "2.cut"].map(opensGame))).toEqual([
      true,
      true,
      false,
      false,
      false,
    ]);
    expect(await decodeLink(links[0])).toEqual(scenes[0]);
  });

  /** The first screens of the platform game with sky above them, and every tile of a set of 16. */
  function typical(): Scene {
    const { tiles = [], legend = [], play, ...rest } = GAMES[0];
    const rows = [tiles[0], tiles[0], ...tiles].map((row) => row.slice(0, 64).map((id) => id % 16));
    for (let id = 0; id < 16; id++) rows[2 + (id % 3)][4 * id] = id;
    const movement = play?.movement;
    return { ...rest, view: "play", tiles: rows, legend: legend.slice(0, 16), play: { movement } };
  }

  /** Our own drawings, as an import would give them. */
  function drawings() {
    const [palette, ...all] = readFileSync("fixtures/tiles/games.txt", "utf8").trim().split("\n\n");
    const colours = Object.fromEntries(palette.split("\n").map((line) => line.split(" #")));
    return all
      .filter((drawing) => drawing.includes("\n"))
      .map((drawing) => {
        const letters = [...drawing.split("\n").slice(1).join("")];
        const used = [...new Set(letters)];
        const pixels = Buffer.from(letters.map((letter) => used.indexOf(letter))).toString("hex");
        const paints = used.map((letter) =>
          colours[letter] ? `${colours[letter]}ff` : "00000000",
        );
        return { width: 16, palette: paints.join(""), pixels };
      });
  }

  test("a level of 64 × 15 with 16 tiles fits 2,000 characters, and 4,000 with its own art", async () => {
    const [scene, pictures] = [typical(), drawings()];
    const lengthOf = async (scene: Scene) =>
      (await encodeLink(scene, "https://example.org/tilescope/")).length;
    expect(new Set(scene.tiles?.flat()).size).toBe(16);
    expect(await lengthOf(scene)).toBeLessThanOrEqual(2000);

    expect(pictures.length).toBeGreaterThan(20);
    const tileset = pictures.map((picture, id) => ({
      name: "spare",
      property: 0,
      ...scene.legend?.[id],
      picture,
    }));
    const shared = withArtInUse({ ...scene, legend: tileset });
    expect(shared.legend?.filter((tile) => tile.picture)).toEqual(tileset.slice(0, 16));
    expect(shared.legend).toHaveLength(tileset.length);
    expect(await lengthOf(shared)).toBeLessThanOrEqual(4000);
  });

  test("an unused tile loses only its picture, and keeps its ID", () => {
    const [picture] = drawings();
    const tile = (name: string) => ({ name, property: 1, picture });
    const { legend } = withArtInUse({ tiles: [[1]], legend: [tile("a"), tile("b")] });
    expect(legend).toEqual([{ name: "a", property: 1 }, tile("b")]);
  });
});
