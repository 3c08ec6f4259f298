import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { temporaryFile, tilescope } from "./tilescope.ts";

const C64 = ["--machine", "c64", "--size", "40x25"];

test("it prints the trade, what it claims, and the quickest source", () => {
  const { status, stdout } = tilescope([
    "fastest",
    ...C64,
    "--column=X",
    "--row=Y",
    "--tile=A",
    "--bytes=100",
  ]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/cycles +bytes +hitbox\n +28 +64 +0\.57%\n/);
  expect(stdout).toContain(
    "The fastest that we found within 100 bytes takes 28 cycles and 64 bytes.\nThis is proved",
  );
  expect(stdout).toContain("; Call lookup with the column in X and the row in Y.");
});

test("each entry of its JSON passes check with its own convention, layout and address", () => {
  const found = JSON.parse(
    tilescope(["fastest", ...C64, "--x=any", "--y=any", "--blocked=any", "--any-layout", "--json"])
      .stdout,
  );
  for (const { source, convention, layout, mapAt } of [found[0], found.at(-1)]) {
    const flags = Object.entries(convention).map(([name, place]) => `--${name}=${place}`);
    const file = temporaryFile("lookup.asm", source);
    const checked = tilescope([
      "check",
      file,
      ...C64,
      ...flags,
      "--layout",
      layout,
      "--map-at",
      `${mapAt}`,
    ]);
    expect(checked).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("proved for every pixel"),
    });
  }
});

test("--with-level writes one file in a dialect, which assembles alone", () => {
  const [file, binary] = [temporaryFile("room.s", ""), temporaryFile("room.bin", "")];
  const level = "0 1 2 3 0\n3 2 1 0 1\n";
  expect(
    tilescope(
      ["fastest", "-", "--machine=nes", "--dialect=CA65", "--with-level", "-o", file],
      level,
    ).status,
  ).toBe(0);
  expect(readFileSync(file, "utf8")).toMatch(/^; .* in ca65 syntax\./);
  expect(tilescope(["asm", file, "--cpu", "6502", "-o", binary]).status).toBe(0);
  expect([...readFileSync(binary).subarray(0, 10)]).toEqual([0, 1, 2, 3, 0, 3, 2, 1, 0, 1]);
});

const OWN = `peek:   ld hl,MAP
        ld de,20
        inc c
again:  dec c
        jr z,there
        add hl,de
        jr again
there:  ld e,b
        add hl,de
        ld a,[hl]
        ret
`;

test.each([[[]], [["--entry=peek", "--column=B", "--row=C", "--tile=A"]]])(
  "a source of the user's keeps its convention: %j",
  (call) => {
    const source = temporaryFile("peek.asm", OWN);
    const { stdout } = tilescope([
      "fastest",
      "--machine=game-boy",
      "--size=20x18",
      "--source",
      source,
      ...call,
    ]);
    expect(stdout).toMatch(/takes 68 cycles .* That is \d+ cycles fewer than your \d+\./);
    expect(stdout).toContain("; Call peek with the column in B and the row in C.");
  },
);

test.each([
  [["--bytes", "lots"], '--bytes must be a whole number, such as 256 or 0x100, not "lots"'],
  [["--bytes", "2"], "No routine of at most 2 bytes was found"],
  [["--column", "X"], "--row is missing"],
  [["--dialect", "pasmo"], "pasmo is no dialect of the 6502"],
  [["room.csv"], "leave out --size"],
])("%j is bad input", (args, message) => {
  expect(tilescope(["fastest", ...C64, ...args])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
