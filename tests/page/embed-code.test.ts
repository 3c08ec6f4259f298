// Embed code is ASCII, so it means the same in a page of any charset, or of none.

import { parseFragment } from "parse5";
import { expect, test } from "vitest";
import { normalizeScene, type Scene, verify } from "../../www/api/index.ts";
import { findFigures } from "../../www/api/markup/find-figures.ts";
import { readFigure } from "../../www/api/markup/read.ts";
import { iframeCode, scriptCode, tagCode } from "../../www/site/embed/code.ts";
import { HOSTILE, hostileScene } from "../hostile-scene.ts";

const SIGNS = "π ↑ × größe 地图 🧱";
const NOT_ASCII = /[^\t\n -~]/;

const named = (name: string): Scene => ({
  name,
  legend: [0, 1, 2, 4].map((property) => ({ name: `${name} ${property}`, property })),
  sources: { 6809: `; ${name}\ntile_set: rts\n` },
  patches: [{ name, find: "rts", replace: `rts ; ${name}` }],
});

test.each<[string, Scene]>([
  ["results that are wrong or lucky", { faults: ["wrong-stride"] }],
  ["names and a source", named(SIGNS)],
  ["control codes, for which HTML has no references", named("a\u0085\u0096\u007fb")],
  ["a BASIC listing", { view: "basic", basic: { program: "10 PRINT π;2↑3\n" } }],
  ["a source that the figure does not run", { ...named("Other"), machine: "c64" }],
  ["markup", await hostileScene()],
])("the tag is ASCII and reads back the same, with %s", async (_, scene) => {
  const code = await tagCode(scene, { caption: `${SIGNS} ${HOSTILE}` });
  expect(code).not.toMatch(NOT_ASCII);
  for (const format of ["html", "markdown"] as const) {
    const [figure] = findFigures(code, format === "markdown");
    expect(figure.getAttribute("caption")).toBe(`${SIGNS} ${HOSTILE}`);
    expect((await readFigure(figure, undefined)).scene).toMatchObject(await normalizeScene(scene));
    if (!scene.view) expect(await verify(code, { format })).toMatchObject([{ status: "passed" }]);
  }
});

test("so are the iframe and the script tag", async () => {
  const pinned = new URL("https://bücher.example/größe/").href;
  const code = await iframeCode({}, { caption: SIGNS }, pinned, 400);
  expect(code + scriptCode(pinned)).not.toMatch(NOT_ASCII);
  const [src, title] = parseFragment(code).childNodes[0].attrs.map(({ value }) => value);
  expect([new URL(src).searchParams.get("caption"), title]).toEqual([SIGNS, SIGNS]);
});
