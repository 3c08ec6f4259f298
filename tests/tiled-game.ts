// A small platform level as Tiled saves one, and the images that tests of importing need.

import { deflateSync } from "node:zlib";
import crc32 from "crc-32";

/** `colour` gives each pixel as 0xRRGGBBAA. */
export function png(width: number, height: number, colour: (x: number, y: number) => number) {
  const words = (...numbers: number[]) => {
    const bytes = Buffer.alloc(4 * numbers.length);
    for (const [at, number] of numbers.entries()) bytes.writeUInt32BE(number >>> 0, 4 * at);
    return bytes;
  };
  const chunk = (kind: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(kind), data]);
    return Buffer.concat([words(data.length), body, words(crc32.buf(body))]);
  };
  const line = (y: number) => words(...Array.from({ length: width }, (_, x) => colour(x, y)));
  const lines = Array.from({ length: height }, (_, y) => [Buffer.of(0), line(y)]);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", Buffer.concat([words(width, height), Buffer.of(8, 6, 0, 0, 0)])),
    chunk("IDAT", deflateSync(Buffer.concat(lines.flat()))),
    chunk("IEND", Buffer.of()),
  ]);
}

/** Brown ground, a yellow coin and a green door. */
const COLOURS = [0x884400ff, 0xffcc00ff, 0x00aa44ff];

/** Holding right wins it: the player starts at column 0, the coin is at 2, and the exit at 5. */
export const GAME = {
  "hop.tmx": `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="6" height="2" tilewidth="16" tileheight="16">
 <properties>
  <property name="title" value="Hop"/>
  <property name="author" value="Ada"/>
  <property name="gravity" type="bool" value="true"/>
 </properties>
 <tileset firstgid="1" name="hop" tilewidth="16" tileheight="16" tilecount="3" columns="3">
  <image source="hop.png" width="48" height="16"/>
  <tile id="1" type="Coin"/>
  <tile id="2" type="Exit"/>
 </tileset>
 <layer id="1" name="Ground" width="6" height="2">
  <data encoding="csv">0,0,0,0,0,3,1,1,1,1,1,1</data>
 </layer>
 <objectgroup id="2" name="Things">
  <object id="1" name="Player" x="8" y="8"><point/></object>
  <object id="2" gid="2" x="32" y="16" width="16" height="16"/>
 </objectgroup>
</map>`,
  "hop.png": png(48, 16, (x) => COLOURS[x >> 4] ?? 0),
};
