import { expect, test } from "vitest";
import { decodeLink, encodeLink, exportLevel, importLevel } from "../../www/api/index.ts";
import { formatOf } from "../../www/api/read.ts";
import { previewOf } from "../../www/panes/files/accepting.ts";
import { tryArt, tryReading } from "../../www/panes/files/reading.ts";
import { mainsAmong } from "../../www/panes/files/roles.ts";
import { GAME, png } from "../tiled-game.ts";

const [map, image] = Object.entries(GAME).map(([name, content]) => new File([content], name));
const colourOf = ({ picture: { palette, pixels } }) =>
  palette.substr(8 * Number.parseInt(pixels.slice(0, 2), 16), 8);

test("a level of 64 × 15 with sixteen tiles of its own fits a link of 4,000 characters", async () => {
  let seed = 1;
  const random = (count: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  // Each tile is speckled with four of twenty colours, which deflates worse than real art does.
  const shade = (x: number) => (x >> 4) + (random(2) && 1 + random(3));
  const tileset = png(256, 16, (x) => ((shade(x) * 0x0b3571) << 8) | 255);
  const cell = (at: number) => (at >= 64 * 12 ? 1 + random(2) : random(8) ? 0 : 3 + random(14));
  const cells = Array.from({ length: 64 * 15 }, (_, at) => cell(at));
  const tmx = `<map tilewidth="16" tileheight="16">
    <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="a.png"/></tileset>
    <layer width="64" height="15"><data encoding="csv">${cells}</data></layer></map>`;
  const { scene } = await importLevel(tmx, { files: { "a.png": tileset } });
  const link = await encodeLink(scene);
  expect((await decodeLink(link)).legend.filter((tile) => tile.picture)).toHaveLength(16);
  expect(link.length).toBeLessThan(4000);
});

test("a game comes back whole from our own Tiled files", async () => {
  const { scene } = await importLevel(GAME["hop.tmx"], { files: GAME });
  expect(scene).toMatchObject({ name: "Hop", cellSize: [16, 16], play: { movement: "platform" } });
  for (const format of ["tmx", "tmj"] as const) {
    const { bytes, companions } = await exportLevel(scene, format);
    const files = Object.fromEntries(companions.map(({ name, bytes }) => [name, bytes]));
    expect((await importLevel(bytes, { files })).scene).toEqual(scene);
  }
});

test.each([
  ["text", "push.txt", "#####\n#@$.#\n#####\n"],
  ["text", undefined, 'level = [\n  "WWWWWW",\n  "W P  W",\n  "WWWWWW"\n]'],
  ["text", undefined, "; 1\n\n  ####\n###  #\n#@$. #\n######"],
  ["csv", undefined, "111\n1x1\n111"],
  ["csv", undefined, "#######\n# Cave\n#######\n1,2\n3,x"],
  ["csv", undefined, "Dear Ada,\nhere is my level... at last!!!\nEnjoy..."],
  ["p8", undefined, "pico-8 cartridge\nversion 41\n__lua__\nt={}"],
  ["p8png", "Hop.P8.png", "\x89PNG\r\n\x1a\n\0"],
])("%s is the format of %s, %j", (format, name, text) => {
  expect(formatOf(text, name)).toBe(format);
});

test("an image of another kind is not taken for raw bytes", async () => {
  const refused = importLevel(Uint8Array.of(255, 216, 255, 0), { name: "shot.JPG" });
  await expect(refused).rejects.toThrow("save this one as a PNG");
});

test("the page gives a file of numbers the tileset that comes with it", async () => {
  const [chr, grid] = [new File([], "a.chr"), new File(["2,0"], "a.csv")];
  expect([mainsAmong([chr, image, grid]), mainsAmong([image])]).toEqual([[grid], [image]]);
  const { scene } = await tryReading(grid, [image], {});
  expect([2, 0].map((id) => colourOf(scene.legend[id]))).toEqual(["00aa44ff", "884400ff"]);
});

test("an image alone repaints the open level, unless it shows a level itself", async () => {
  const legend = [
    { name: "air", property: 0 },
    { name: "rock", property: 1 },
  ];
  const work = { name: "Mine", tiles: [[1, 0]], legend, spawns: [[1, 0]] };
  const repainted = previewOf(work, await tryArt(work, [image], undefined, {}));
  expect(repainted).toMatchObject({ ...work, cellSize: [16, 16] });
  expect(colourOf(repainted.legend[1])).toBe("ffcc00ff");

  const isBrick = (column: number, row: number) => row > column ** 2 % 7;
  const wall = png(256, 32, (x, y) =>
    isBrick(x >> 3, y >> 3) ? ((x % 8) + 1) * ((y % 8) + 1) * 0x0300 + 255 : 255,
  );
  const { scene } = await tryArt(work, [new File([wall], "shot.png")], undefined, {});
  expect(scene.tiles.map((row) => row.slice(0, 3))).toEqual([
    [0, 0, 0],
    [1, 0, 0],
    [1, 1, 0],
    [1, 1, 0],
  ]);
});

test("a new level drops the old time to beat, and the user's code keeps its cell size", async () => {
  const work = { play: { movement: "free", time: 9 }, sources: { z80: "ret" } };
  const grid = await tryReading("1,2", [], {});
  expect(previewOf(work, grid).play).toBeUndefined();
  const again = previewOf({ ...work, legend: [{}] }, { ...grid, borrowed: ["legend"] });
  expect(again.play).toEqual({ movement: "free" });
  const read = await tryReading(map, [image], {});
  expect(previewOf(work, read).cellSize).toEqual([16, 16]);
  expect(previewOf(work, { ...read, borrowed: ["placement"] }).cellSize).toBeUndefined();
});
