import { mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { version } from "../../package.json" with { type: "json" };
import { temporaryFile, tilescope } from "./tilescope.ts";

const newFolder = () => dirname(temporaryFile("CNAME", "example.org"));
const read = (...path: string[]) => readFileSync(join(...path), "utf8");

test("writes the site and its pinned copy, with the public address in both", () => {
  const folder = newFolder();
  expect(tilescope(["site", folder, "--address", 'https://example.org/a&b/"$&/']).status).toBe(0);
  for (const copy of [folder, join(folder, "v", version)]) {
    expect(read(copy, "index.html")).toContain('content="https://example.org/a&amp;b/%22$&amp;/"');
    const picture = /og:image" content="https:[^"]+%22\$&amp;\/([^"]+)"/.exec(
      read(copy, "index.html"),
    );
    expect(read(copy, `${picture?.[1]}`)).toContain("PNG");
    expect(read(copy, "tilescope.js")).toBe(read("dist/site/tilescope.js"));
  }
});

test("leaves every pinned version as it was, and other files too", () => {
  const folder = newFolder();
  for (const pinned of ["0.0.9", version]) {
    mkdirSync(join(folder, "v", pinned), { recursive: true });
    writeFileSync(join(folder, "v", pinned, "index.html"), `as ${pinned} was published`);
  }
  expect(tilescope(["site", folder]).stdout).toContain("kept");
  expect(read(folder, "v/0.0.9/index.html")).toBe("as 0.0.9 was published");
  expect(read(folder, "v", version, "index.html")).toBe(`as ${version} was published`);
  expect(read(folder, "CNAME")).toBe("example.org");
  expect(read(folder, "index.html")).toBe(read("dist/site/index.html"));
});

/** Deploys over these assets, each with its age in days since it was replaced, and its size. */
function assetsLeft(files: Record<string, [days: number | null | "unrecorded", bytes?: number]>) {
  const [folder, record] = [newFolder(), {}];
  mkdirSync(join(folder, "assets"));
  for (const [name, [days, bytes = 1]] of Object.entries(files)) {
    writeFileSync(join(folder, "assets", name), "");
    truncateSync(join(folder, "assets", name), bytes);
    if (days === "unrecorded") continue;
    record[name] = days && new Date(Date.now() - days * 86_400_000);
  }
  writeFileSync(join(folder, "assets.json"), JSON.stringify(record));
  expect(tilescope(["site", folder]).status).toBe(0);
  const [all, current] = [readdirSync(join(folder, "assets")), readdirSync("dist/site/assets")];
  expect(all).toEqual(expect.arrayContaining(current));
  const left = all.filter((name) => !current.includes(name));
  return { left, record: JSON.parse(read(folder, "assets.json")), current };
}

test("keeps replaced assets for 30 days from then, and never deletes another's file", () => {
  const { left, record, current } = assetsLeft({
    "last.js": [null],
    "recent.js": [29],
    "stale.js": [31],
    "logo.png": ["unrecorded"],
  });
  expect(left).toEqual(["last.js", "logo.png", "recent.js"]);
  const daysAgo = (name) => Math.round((Date.now() - Date.parse(record[name])) / 86_400_000);
  expect(["last.js", "recent.js"].map(daysAgo)).toEqual([0, 29]);
  expect(Object.keys(record).filter((name) => record[name] === null)).toEqual(current);
});

test("deletes the oldest assets early, where they pass 300 MB", () => {
  const { left } = assetsLeft({ "a.js": [3, 140e6], "b.js": [1, 140e6], "c.js": [2, 140e6] });
  expect(left).toEqual(["b.js", "c.js"]);
});

test("refuses to write over another site, into a file, or with half an address", () => {
  const page = temporaryFile("index.html", "<h1>My blog</h1>");
  const refusals = {
    "another site's index.html": ["site", dirname(page)],
    "not a directory": ["site", page],
    "--address must be": ["site", newFolder(), "--address", "/tilescope/"],
  };
  for (const [cause, args] of Object.entries(refusals)) {
    expect(tilescope(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  }
  expect(read(page)).toBe("<h1>My blog</h1>");
});
