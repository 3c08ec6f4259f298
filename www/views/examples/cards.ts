// The gallery's cards: what each opens, what it says, and what its picture shows.

import listing from "../../../fixtures/basic/routines.bas?raw";
import house from "../../../fixtures/levels/house.json" with { type: "json" };
import routine from "../../../fixtures/lookups/z80.asm?raw";
import starter from "../../../fixtures/sheets/starter.txt?raw";
import { exampleOf } from "../../api/formula/example.ts";
import { layouts } from "../../api/layouts.ts";
import { BLOCKS, STANDARD_WELL } from "../../api/lines/screen.ts";
import { GAMES } from "../../api/play/samples.ts";
import { PLAIN } from "../../api/presets.ts";
import type { Scene } from "../../api/scene.ts";
import { capitalized } from "../../api/sentences/words.ts";
import { type GeneratorName, generators } from "../../api/world.ts";
import { outline, type Picture } from "../../ui/pictures.ts";

export interface Card {
  title: string;
  words: string;
  scene: Scene;
  /** Lines of source, or pixel art. Without either, the picture is the scene's level. */
  source?: string[];
  art?: Picture;
}

export interface Shelf {
  title: string;
  words: string;
  cards: Card[];
}

const HOUSE = house as Scene;
const BLOCK_COLOURS = ["#4fc3e8", "#f2d03b", "#a96bd8", "#58b062", "#e5584d", "#4a7cf0", "#f5921f"];

const WORLDS: Record<GeneratorName, string> = {
  caves:
    "Every cell looks at its neighbours and follows most of them, so noise settles into walls.",
  terrain: "Steer the camera over it, or ask for the cheapest route between two towns.",
  rooms: "The map is cut in two again and again, and each piece gets a room.",
  walk: "The digger turns at random, so whatever it digs can be reached.",
  network: "A tile map need not be a landscape: a route here is a packet’s.",
};

function pixelArt(rows: string[], layers: [colour: string, letter: string][]): Picture {
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const paths = layers.map(([colour, letter]): [string, string] => [colour, outline(rows, letter)]);
  return { key: "", width, height, ground: "#16181d", layers: paths };
}

const ON_MACHINES: Card[] = [
  {
    title: "The standard level",
    words:
      "Seven columns and five rows, with four tiles in turn. A real CPU reads all 35 cells and makes nine checks, which gives 44 bytes. Break the stride, and half of them change.",
    scene: {},
  },
  {
    title: "Explain any routine",
    words:
      "Paste a lookup from your own game. Tilescope calls it until it knows the arguments and the formula, and then draws where each cell lies.",
    scene: { view: "explain", machine: "zx-spectrum" },
    source: routine.split("\n").slice(0, 8),
  },
  {
    title: "BASIC on the VIC-20",
    words:
      "The same lookup as a listing that you can edit and run. An array of floats takes five bytes for each cell, and the machine has little memory to spare.",
    scene: { view: "basic" },
    source: listing
      .split("\n")
      .filter((line) => /^1[01]\d\d /.test(line))
      .slice(0, 8),
  },
  {
    title: "Line clearing",
    words:
      "A well of ten columns stands in a C64 screen of forty. Clear its full lines, then take the well’s width for the stride and watch the scenery fall.",
    scene: { view: "lines" },
    art: pixelArt(
      STANDARD_WELL,
      BLOCK_COLOURS.map((colour, at) => [colour, BLOCKS.charAt(at)]),
    ),
  },
  {
    title: "Tiles made of characters",
    words:
      "Each tile is three characters wide and three high, cut from one sheet. Follow a pixel to its character and its tile, and draw tiles of your own.",
    scene: { view: "tiles" },
    art: pixelArt(starter.trim().split(/\s+/).slice(0, 72), [["#ffb000", "#"]]),
  },
];

export async function shelves(): Promise<Shelf[]> {
  const [presets, makers] = await Promise.all([layouts(), generators()]);
  return [
    {
      title: "Layouts",
      words: "Beside each level, its cells are shaded from the first byte, pale, to the last.",
      cards: presets.map((preset) => ({
        title: preset.title,
        words: `${preset.why} ${preset.notice}`,
        scene: preset.name === PLAIN ? { ...HOUSE, view: "formula" } : exampleOf(preset),
      })),
    },
    {
      title: "Machines and their code",
      words: "Each of these has something to break.",
      cards: ON_MACHINES,
    },
    {
      title: "Games",
      words: "The CPU decides every collision, and each has a time to beat.",
      cards: GAMES.map((game) => ({
        title: `${game.name}`,
        words: `${game.description}`,
        scene: { ...game, view: "play" },
      })),
    },
    {
      title: "Generated worlds",
      words: "A seed and a few settings make each of these, so its link stays short.",
      cards: makers.map(({ name, description }) => ({
        title: capitalized(name),
        words: `${description} ${WORLDS[name]}`,
        scene: { view: "world", world: { colour: true }, recipe: { generator: name } },
      })),
    },
  ];
}
