import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { GAME } from "../tiled-game.ts";
import { temporaryFile, tilescope } from "./tilescope.ts";

test("convert prints the result, and its notes apart", () => {
  const args = ["convert", "-", "--to", "json", "--empty", "9", "--region", "0,0,2,2"];
  const { status, stdout, stderr } = tilescope(args, "-1,0,1\n-2147483644,4,-1\n");
  expect([status, JSON.parse(stdout).tiles.flat()]).toEqual([0, [9, 0, 4, 4]]);
  expect(stderr).toContain("standard input: note: dropped the flip of 1 tile");
});

test("raw bytes need a width, and the output's ending gives its format", () => {
  const input = temporaryFile("level.bin", Uint8Array.of(1, 1, 1, 0, 2, 3));
  const output = join(dirname(input), "room.tmj");
  expect(tilescope(["convert", input, "-o", output])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/level\.bin: .*--width/),
  });
  expect(tilescope(["convert", input, "-o", output, "--width", "3"]).status).toBe(0);
  const { layers, tilesets } = JSON.parse(readFileSync(output, "utf8"));
  expect(layers[0].data).toEqual([2, 2, 2, 1, 3, 4]);
  expect(existsSync(join(dirname(output), tilesets[0].image))).toBe(true);
});

test("any level file is a SCENE, and finds its tileset beside it", () => {
  const map = temporaryFile(
    "room.tmx",
    `<map><tileset firstgid="1" source="set.tsx"/>
      <layer name="a" width="2" height="1"><data encoding="csv">1,2</data></layer></map>`,
  );
  writeFileSync(join(dirname(map), "set.tsx"), '<tileset><tile id="1" type="moss"/></tileset>');
  const link = tilescope(["link", map]).stdout.trim();
  const { tiles, legend } = JSON.parse(tilescope(["convert", link, "--to", "json"]).stdout);
  expect([tiles, legend[1].name]).toEqual([[[0, 1]], "moss"]);
});

test("a map finds its Tiled project in a folder above", () => {
  const project = temporaryFile(
    "game.tiled-project",
    '{"propertyTypes": [{"name": "lava", "members": [{"name": "hazard", "value": true}]}]}',
  );
  const map = join(dirname(project), "maps", "room.tmx");
  mkdirSync(dirname(map));
  writeFileSync(
    map,
    `<map><tileset firstgid="1"><tile id="0" type="lava"/></tileset>
      <layer name="a" width="1" height="1"><data encoding="csv">1</data></layer></map>`,
  );
  const { legend } = JSON.parse(tilescope(["convert", map, "--to", "json"]).stdout);
  expect(legend).toEqual([{ name: "lava", property: 2 }]);
});

test("a Tiled map finds its image, unless it is to be written as bare numbers", () => {
  const map = temporaryFile("hop.tmx", GAME["hop.tmx"]);
  const image = join(dirname(map), "hop.png");
  writeFileSync(image, GAME["hop.png"]);
  const { legend } = JSON.parse(tilescope(["convert", map, "--to", "json"]).stdout);
  expect(legend.filter((tile) => tile.coin && tile.picture)).toHaveLength(1);
  const numbers = tilescope(["convert", map, "--to", "csv"]).stdout;
  expect(numbers).toBe("-1,-1,-1,-1,-1,2\n0,0,0,0,0,0\n");

  const options = ["--tileset", image, "--cell-size", "8x16", "--first-tile", "2"];
  const scene = JSON.parse(tilescope(["convert", "-", "--to", "json", ...options], "0,").stdout);
  expect([scene.cellSize, scene.legend[0].picture.palette]).toEqual([[8, 16], "ffcc00ff"]);
});

test.each([
  [["--to", "ctm"], "not a format that can be written"],
  [["--to", "csv", "--from", "gif"], 'unknown format "gif"'],
  [["--to", "csv", "--region", "1,2"], "four numbers"],
  [["--to", "csv", "--cell-size", "big"], "--cell-size takes whole numbers from 1 to 256"],
  [["--to", "csv", "--width", "wide"], "--width takes whole numbers"],
])("convert %j is refused", (options, message) => {
  const { status, stderr } = tilescope(["convert", "-", ...options], "1,2");
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test("--layout writes bytes as they lie in the machine's memory, and reads them back", () => {
  const grid = temporaryFile("level.csv", "1,2\n3,0\n");
  const raw = join(dirname(grid), "level.bin");
  const layout = ["--layout", '{"offset": "(column*height + row)*2", "bits": 16}'];
  tilescope(["convert", grid, "-o", raw, ...layout, "--machine", "c64"]);
  expect([...readFileSync(raw)]).toEqual([1, 0, 3, 0, 2, 0, 0, 0]);
  const back = tilescope(["convert", raw, "--to", "json", "--width", "2", ...layout]);
  const scene = JSON.parse(back.stdout);
  expect([scene.tiles.flat(), scene.layout.bits]).toEqual([[1, 2, 3, 0], 16]);
  expect(back.stderr).toContain("low byte first");
});
