// A link to a game opens in small modules of its own, which must answer as the largest do.

import { expect, test } from "vitest";
import { machines, type Scene } from "../../www/api/index.ts";
import { GAMES } from "../../www/api/play/samples.ts";
import { loadEngine } from "../../www/engine/engine.ts";
import { loadGameDocuments } from "../../www/engine/game-document.ts";
import { onDemand } from "../../www/engine/module.ts";
import players from "../../www/generated/cpu-players.js";

const [whole, documents] = [await loadEngine(), await loadGameDocuments()];

/** Every question of a run, with its addresses and its cycles. */
function asked(play) {
  return Array.from({ length: 150 }, (_, frame) => {
    play.frame(frame % 30 < 12 ? 18 : frame % 50 < 40 ? 2 : 8);
    return [
      play.progress(),
      play.taken(0),
      [0, 1, 2, 3].map((corner) => play.question(corner)),
    ].join();
  });
}

const [platform, free, cells] = GAMES;
const long = platform.tiles?.map((row) => [...row, ...row, ...row]);
const SCENES: Scene[] = [
  { ...platform, tiles: long?.slice(6), spawns: [[251, 4]] },
  { ...free, cellSize: [12, 10] },
  { ...free, cellSize: [256, 1] },
  { ...cells, cellSize: undefined, spawns: undefined, closedExit: true },
];

test.each(["dragon-32", "c64", "zx-spectrum", "game-boy", "amiga-500"])(
  "the player for %s makes the calls of the largest engine",
  async (machine) => {
    const cpu = (await machines()).find(({ id }) => id === machine)?.cpu;
    const { Play } = await onDemand(...players[`${cpu}-player`])();
    for (const scene of SCENES.map((each) => ({ ...each, machine }))) {
      using editor = new documents.Editor(scene);
      using small = Play.simple(editor.gameBrief());
      using large = new whole.Play(scene, true);
      expect(asked(small)).toEqual(asked(large));
    }
  },
);

test("a game's documents' module packs as the largest does, and refuses what it cannot keep", () => {
  const picture = { width: 1, palette: "102030ff", pixels: "0000" };
  const regions = [{ tag: "hall", column: 1, row: 1, width: 2, height: 2 }];
  const own = { legend: [{ name: "a", property: 0, picture }], regions, faults: ["off-by-one"] };
  for (const scene of [...GAMES, own, {}].map((each) => ({ ...each, view: "play" }))) {
    expect(documents.packScene(scene)).toEqual(whole.packScene(scene));
  }
  for (const more of [{ edges: "wrap" }, { layout: "morton" }, { world: { walk: true } }]) {
    expect(() => documents.normalizeScene(more)).toThrow("needs a larger module");
  }
});

test("a scene that a player cannot run has no brief", () => {
  const unusual = [
    { faults: ["wrong-stride"] },
    { layout: "morton" },
    { edges: "wrap" },
    { origin: [8, 0] },
    { strategy: "shift" },
    { formula: "row" },
    { mapAt: 0x3000 },
    { sources: { "6809": " rts" } },
  ];
  for (const scene of unusual) {
    using editor = new whole.Editor(scene);
    expect(editor.gameBrief(), JSON.stringify(scene)).toBeUndefined();
  }
});
