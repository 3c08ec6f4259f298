import { basename } from "node:path";
import { expect, test } from "vitest";
import {
  encodeLink,
  exportLevel,
  type FormatId,
  formats,
  importLevel,
  readScene,
} from "../../www/api/index.ts";
import { previewOf } from "../../www/panes/files/accepting.ts";
import { tryReading } from "../../www/panes/files/reading.ts";
import { mapsAmong } from "../../www/ui/bundle.ts";

const tiles = [
  [1, 1, 1],
  [0, 2, 3],
];
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");

test.each<[FormatId, string]>([
  ["csv", "\ufeff1;1;1\r\n0;2;3\r\n;;\r\n"],
  ["csv", "Data 1\n111\n023"],
  ["csv", "byte 0, byte 1, byte 2\n1,1,1,\n0,2,3"],
  ["asm", "room:\n\t!BYTE $01,$01,$01 ; top\n\t!BYTE $00,$02,$03"],
  ["basic", "900 data 1,1,1\n910 DATA0,2,3"],
  ["c", "char map[] =\n{\n1,1,1,\n0,2,3\n};"],
  ["asm", "room:\n.dw $0001 $0001 $0001\n.dw $0000 $0002 $0003"],
  ["nss", "NSTssTXT\r\nVarNameW=3\r\nVarNameH=2\r\nNameTable=01[3]000203\r\n"],
  ["json", "// a level\n[[1,1,1],[0,2,3],]"],
  ["json", '{"description": "x = {1} fcb 2 \\"layers\\": 3", "tiles": [[1,1,1],[0,2,3]]}'],
])("%s is recognised without a name: %j", async (format, text) => {
  for (const input of [text, utf16(text.replace("\ufeff", ""))]) {
    expect(await importLevel(input)).toMatchObject({ format, scene: { tiles } });
    expect((await readScene(input)).scene.tiles).toEqual(tiles);
  }
});

test("what we write is recognised by its name, and text also without one", async () => {
  const both = (await formats()).filter(
    (f) => f.reads && f.writes && !["charset", "png"].includes(f.id),
  );
  expect(both).toHaveLength(9);
  for (const { id, extension, isText } of both) {
    const { bytes } = await exportLevel({ tiles }, id);
    for (const name of [`Level.${extension.toUpperCase()}`, ...(isText ? [undefined] : [])]) {
      const width = id === "bin" ? 3 : undefined;
      expect(await importLevel(bytes, { name, width })).toMatchObject({
        format: id,
        scene: { tiles },
      });
    }
  }
});

test("a nametable is told by its name, even if its cells could be text", async () => {
  const { scene } = await readScene(new Uint8Array(1024).fill(0x20), { name: "Title.NAM" });
  expect(scene.tiles).toEqual(Array(30).fill(Array(32).fill(0x20)));
});

test("GBMB's own files are not taken for raw bytes", async () => {
  await expect(importLevel("GBO1\0\0\0\0", { width: 4 })).rejects.toThrow("export the map as C");
});

test("a grid's empty cells bring their tile by either way in", async () => {
  for (const read of [readScene, importLevel]) {
    const { scene } = await read("0,-1");
    expect(scene.legend[1]).toEqual({ name: "empty", property: 0, empty: true });
  }
});

test("a scene always comes with its tiles", async () => {
  const { scene } = await importLevel(await encodeLink({ name: "Standard" }));
  expect([scene.name, scene.tiles[1]]).toEqual(["Standard", [3, 0, 1, 2, 3, 0, 1]]);
});

test("assembly is in the syntax of the scene's machine", async () => {
  const { bytes } = await exportLevel({ tiles, machine: "c64" }, "asm");
  expect(new TextDecoder().decode(bytes)).toContain("!byte $00,$02,$03");
});

test("a refusal names the option that cures it", async () => {
  const row = Array.from({ length: 4100 }, (_, column) => column % 7);
  for (const text of [row.join(), JSON.stringify({ tiles: [row] })]) {
    await expect(importLevel(text)).rejects.toMatchObject({
      cure: "region",
      report: { size: [4100, 1] },
    });
    expect((await importLevel(text, { region: [281, 0, 2, 1] })).scene.tiles).toEqual([[1, 2]]);
  }
  await expect(importLevel(Uint8Array.of(1, 2))).rejects.toMatchObject({ cure: "width" });
  await expect(importLevel("1,2", { empty: 256 })).rejects.toThrow("from 0 to 255");
  await expect(importLevel('{"machine": "eniac"}')).rejects.toThrow("eniac");
});

test("a tileset comes from a record or a function, and is reported if missing", async () => {
  const map = `<map><tileset firstgid="1" source="art/set.tsj"/>
    <layer name="a" width="1" height="1"><data encoding="csv">1</data></layer></map>`;
  const tileset = '{"tiles": [{"id": 0, "type": "grass"}]}';
  expect((await importLevel(map)).missing).toEqual(["art/set.tsj"]);
  const byPath = async (path: string) => (path === "art/set.tsj" ? tileset : undefined);
  for (const files of [{ "Set.tsj": utf16(tileset) }, byPath]) {
    const { scene, missing } = await importLevel(map, { files });
    expect([scene.legend, missing]).toEqual([[{ name: "grass", property: 0 }], []]);
  }
});

const TILED = {
  "maps/room.tmx": `<map orientation="orthogonal" tilewidth="8" tileheight="8">
    <tileset firstgid="1"><tile id="0" type="rock"/></tileset>
    <layer name="a" width="2" height="1"><data encoding="csv">1,0</data></layer>
    <objectgroup><object template="../cast/hero.tj" x="8" y="8"/></objectgroup></map>`,
  "../cast/hero.tj": '{"tileset": {"firstgid": 1, "source": "set.tsx"}, "object": {"gid": 1}}',
  "../cast/set.tsx": '<tileset tilewidth="8" tileheight="8"><tile id="0" type="spawn"/></tileset>',
  "game.tiled-project":
    '{"propertyTypes": [{"name": "rock", "members": [{"name": "solid", "value": true}]}]}',
};

test("a template's own tileset is sought too, and each file once", async () => {
  const sought = [];
  const files = (path) => {
    sought.push(path);
    return TILED[path];
  };
  const { scene } = await importLevel(TILED["maps/room.tmx"], { files });
  expect([scene.spawns, sought]).toEqual([[[1, 0]], ["../cast/hero.tj", "../cast/set.tsx"]]);
});

test("the page finds the map among its template, tileset and project", async () => {
  const files = Object.entries(TILED).map(([path, text]) => new File([text], basename(path)));
  const [map, ...others] = files;
  expect(mapsAmong(files)).toEqual([map]);
  const { scene, notes } = await tryReading(map, others, {});
  expect([scene.spawns, scene.legend[0].property]).toEqual([[[1, 0]], 1]);
  expect(notes.join()).not.toContain("did not use");
});

test("a map that is imported again can keep its legend, and its empty cells stay empty", async () => {
  const [rock, lava] = [
    { name: "rock", property: 1 },
    { name: "lava", property: 2 },
  ];
  const air = { name: "air", property: 0, empty: true };
  const kept = async (legend, cells) => {
    const read = await tryReading(TILED["maps/room.tmx"].replace("1,0", cells), [], {});
    return previewOf({ legend }, { ...read, borrowed: ["legend"] }).legend;
  };
  expect(await kept([rock, air], "1,0")).toEqual([rock, air]);
  expect(await kept([rock, air], "2,0")).toEqual([rock, { name: "tile 1", property: 0 }, air]);
  expect(await kept([lava, rock], "1,0")).toEqual([lava, { ...air, name: "empty" }]);
});
