// A dialect, files and given names, by every way in but the command.

import { expect, test } from "vitest";
import { assemble, check, type Scene, verify } from "../../www/api/index.ts";
import { tagCode } from "../../www/site/embed/code.ts";

test("assemble takes files and names, and says which dialect it found", async () => {
  const source = '!source "size.a"\n lda #WIDTH\n sta SCREEN\n!binary "map.bin"';
  const files = { "size.a": "WIDTH = 3", "map.bin": Uint8Array.of(1, 0, 1) };
  expect(await assemble(source, "6502", { files, define: { SCREEN: 0x400 } })).toMatchObject({
    dialect: "acme",
    bytes: Uint8Array.of(0xa9, 3, 0x8d, 0, 4, 1, 0, 1),
  });
  await expect(
    assemble(source, "6502", { files: { "size.a": "WIDTH = 3" } }),
  ).rejects.toMatchObject({
    undefinedNames: ["SCREEN"],
    missingFiles: ["map.bin"],
  });
});

// Right for the standard level's 7 columns only if `#16` is decimal.
const SOURCE = `peek:
 ld a,#16
 sub #9
 ld e,a
 xor a
 ld d,a
 ld hl,#0+MAP
 inc c
row:
 dec c
 jr z,done
 add hl,de
 jr row
done:
 ld e,b
 add hl,de
 ld a,(hl)
 ret
`;
const scene: Scene = {
  machine: "msx",
  sources: { z80: SOURCE },
  convention: { entry: "peek", column: "B", row: "C", tile: "A" },
};

test("a check offers the dialects that disagree, and follows the scene's", async () => {
  expect((await check(scene)).notes.join()).toMatch(/Line 2: .*Choose the dialect .*sdas/);
  expect((await check({ ...scene, dialect: "sdas" })).passed).toBe(true);
  expect((await check({ ...scene, dialect: "sjasmplus" })).passed).toBe(false);
});

test("Embed writes the dialect as an attribute, which decides what the figure runs", async () => {
  const code = await tagCode(
    { ...scene, dialect: "sdas", files: { "a.bin": { hex: "00ff" } } },
    {},
  );
  const statusWith = async (name: string) =>
    (await verify(code.replace('dialect="sdas"', `dialect="${name}"`)))[0].status;
  expect(await statusWith("SDAS")).toBe("passed");
  expect(await statusWith("sjasmplus")).toBe("failed");
});
