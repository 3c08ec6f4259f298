// The pictures that Lookup gives tiles without art.

import { expect, test } from "vitest";
import { readScene } from "../../www/api/index.ts";
import { loadEngine } from "../../www/engine/engine.ts";
import { Store } from "../../www/state/store.ts";
import { looks } from "../../www/ui/tiles.ts";

test("a Tiled map's painted cells have a picture, and its empty ones are bare ground", async () => {
  const { scene } = await readScene(`<map><tileset firstgid="1"/>
    <layer name="a" width="2" height="1"><data encoding="csv">1,0</data></layer></map>`);
  const [painted, empty] = looks(new Store(await loadEngine(), scene, () => {}).state);
  expect([painted.className, empty.className]).toEqual(["tile other", "tile floor"]);
  expect(empty.picture.values).toEqual([""]);
});
