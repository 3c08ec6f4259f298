// The package as its users get it, in an empty project outside the checkout.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, type Page, test } from "@playwright/test";
import { build, createServer, preview } from "vite";
import manifest from "../../package.json" with { type: "json" };
import { standardLink, toggle, verdict } from "../browser/page.ts";

const INSTALL = ["install", "--no-audit", "--no-fund", "--prefer-offline"];

/** The stride is 6 for a map 7 wide, so row 1 starts with the last cell of row 0. */
const SCENE = {
  tiles: [
    [0, 1, 2, 3, 0, 1, 2],
    [3, 0, 1, 2, 3, 0, 1],
  ],
  faults: ["wrong-stride"],
  stride: 6,
};
const READ = [0, 1, 2, 3, 0, 1, 2, 2, 3, 0, 1, 2, 3, 0];

let top: string;
test.beforeAll(() => {
  top = mkdtempSync(join(tmpdir(), "tilescope-"));
});
test.afterAll(() => rmSync(top, { recursive: true, force: true }));

/** Without the settings that `npm run` hands down, which name this checkout. */
const userEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD)/.test(name)),
);

function newProject(name: string, env = userEnv) {
  const folder = join(top, name);
  mkdirSync(folder);
  const write = (file: string, text: string) => writeFileSync(join(folder, file), text);
  const run = (program: string, ...args: string[]) =>
    execFileSync(program, args, { cwd: folder, env, encoding: "utf8", stdio: "pipe" });
  write("package.json", '{ "private": true, "type": "module" }');
  return { folder, env, write, run };
}

type Project = ReturnType<typeof newProject>;

async function expectRunAndServe({ folder, env, run }: Project, page: Page) {
  const report = JSON.parse(run("npx", "--no", "tilescope", "run", "--json"));
  expect(report.passed).toBe(true);
  expect(report.results).toHaveLength(44);

  const args = ["--no", "tilescope", "serve", "--port", "0"];
  const server = spawn("npx", args, { cwd: folder, env, detached: true });
  try {
    const [url] = /http:\S+/.exec(String(await once(server.stdout, "data")));
    for (const address of [url, `${url}v/${manifest.version}/`]) {
      await page.goto(address + (await standardLink()));
      await toggle(page, "Broken stride").click();
      await expect(verdict(page)).toHaveText("22 of 44 bytes are wrong");
    }
  } finally {
    // npx does not pass a signal on, so its whole group gets it.
    process.kill(-server.pid);
  }
}

test.describe("from npm pack", () => {
  let project: Project;
  let packed: string[];

  test.beforeAll(() => {
    test.setTimeout(600_000);
    const tarball = join(top, `tilescope-${manifest.version}.tgz`);
    execFileSync("npm", ["pack", "--pack-destination", top], { env: userEnv, stdio: "pipe" });
    packed = execFileSync("tar", ["-tf", tarball], { encoding: "utf8" }).trim().split("\n");

    // These stand ahead of any real Rust, and fail.
    const traps = join(top, "traps");
    mkdirSync(traps);
    for (const tool of ["cargo", "rustc", "rustup", "wasm-bindgen", "micromamba"]) {
      writeFileSync(join(traps, tool), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
    }
    const PATH = traps + delimiter + process.env.PATH;
    project = newProject("tarball", { ...userEnv, PATH, TILESCOPE_TOOLS: traps });
    project.run("npm", ...INSTALL, tarball);
  });

  test("run and serve work without Rust", ({ page }) => expectRunAndServe(project, page));

  test("it holds the site once, with its licences, and no sources", () => {
    expect(packed).toEqual(
      expect.arrayContaining(["package/LICENSE", "package/dist/site/licences.txt"]),
    );
    expect(packed.filter((file) => !/^package\/(dist\/|[^/]+$)/.test(file))).toEqual([]);
    expect(packed.filter((file) => file.endsWith("/sw.js"))).toHaveLength(1);
    project.run("npx", "--no", "tilescope", "site", "out");
    expect(existsSync(join(project.folder, "out/v", manifest.version, "tilescope.js"))).toBe(true);
  });

  test("a server imports both entries, and they leave its globals alone", () => {
    project.write(
      "render.js",
      `const before = Object.getOwnPropertyNames(globalThis);
       const [{ run }] = await Promise.all([import("tilescope"), import("tilescope/element")]);
       const added = Object.getOwnPropertyNames(globalThis).filter((name) => !before.includes(name));
       console.log(JSON.stringify({ added, results: [...(await run(${JSON.stringify(SCENE)})).results] }));`,
    );
    const { added, results } = JSON.parse(project.run("node", "render.js"));
    expect(added).toEqual([]);
    expect(results.slice(0, READ.length)).toEqual(READ);
  });

  test("strict TypeScript compiles against the types, for Node and for a page", () => {
    project.write(
      "api.ts",
      `import { assemble, machines, run, type Scene, type SourceMessage } from "tilescope";
       const scene: Scene = { faults: ["wrong-stride"] };
       export const passed: boolean = (await run(scene)).passed;
       // @ts-expect-error: there is no such fault.
       await run({ faults: ["wrong-colour"] });
       // These types are generated from Rust. Were they lost, any of this would pass.
       export const line = (message: SourceMessage): number => message.line;
       // @ts-expect-error: a name is text.
       export const names: number[] = (await machines()).map(({ name }) => name);
       export { assemble };`,
    );
    project.write(
      "page.ts",
      `import "tilescope/element";
       const figure = document.createElement("tile-scope");
       figure.scene = { machine: "dragon-32" };
       export const results: number[] | null = figure.results;
       // @ts-expect-error: the results are read-only.
       figure.results = [];`,
    );
    const setups = [
      { files: ["api.ts"], module: "nodenext", lib: ["es2022"], types: ["node"] },
      { files: ["api.ts", "page.ts"], module: "preserve", lib: ["es2022", "dom"], types: [] },
    ];
    for (const { files, ...options } of setups) {
      const strict = { strict: true, skipLibCheck: false, noEmit: true, target: "es2022" };
      const typeRoots = [resolve("node_modules/@types")];
      const compilerOptions = { ...strict, ...options, typeRoots };
      project.write("tsconfig.json", JSON.stringify({ files, compilerOptions }));
      const tsc = spawnSync(resolve("node_modules/.bin/tsc"), {
        cwd: project.folder,
        encoding: "utf8",
      });
      expect(tsc).toMatchObject({ stdout: "", status: 0 });
    }
  });

  test("the API and the element work in a browser through Vite, built and in development", async ({
    page,
  }) => {
    project.write(
      "index.html",
      '<tile-scope></tile-scope><script type="module" src="main.js"></script>',
    );
    project.write(
      "main.js",
      `import { decodeLink, encodeLink, run } from "tilescope";
       import "tilescope/element";
       const { results } = await run(await decodeLink(await encodeLink(${JSON.stringify(SCENE)})));
       document.title = results.slice(0, ${READ.length}).join();`,
    );
    const place = { host: "127.0.0.1", port: 0 };
    const config = {
      root: project.folder,
      base: "/blog/",
      logLevel: "error",
      server: place,
      preview: place,
    };
    await build(config);
    for (const start of [
      () => preview(config),
      async () => (await createServer(config)).listen(),
    ]) {
      const server = await start();
      try {
        await page.goto(server.resolvedUrls.local[0]);
        await expect(page).toHaveTitle(READ.join(), { timeout: 30_000 });
        await expect(verdict(page)).toContainText("44 bytes");
      } finally {
        await server.close();
      }
    }
  });
});

/** A repository of the checkout's files as they are now, committed or not. */
function newRepository(name: string) {
  const repository = newProject(name);
  const list = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const files = execFileSync("git", list, { encoding: "utf8" }).split("\0").filter(existsSync);
  for (const file of files) cpSync(file, join(repository.folder, file));
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.org"];
  repository.run("git", "init");
  repository.run("git", "add", "--all");
  repository.run("git", ...author, "commit", "--message", "Copy the checkout");
  return repository;
}

test("a developer's own npm install builds nothing", () => {
  const { folder, run } = newRepository("clone");
  run("npm", ...INSTALL);
  const present = ["node_modules", "dist", "target"].filter((name) =>
    existsSync(join(folder, name)),
  );
  expect(present).toEqual(["node_modules"]);
});

test("from a git URL, it builds itself, and run and serve work", async ({ page }) => {
  test.setTimeout(1_200_000);
  const project = newProject("git");
  project.run("npm", ...INSTALL, `git+${pathToFileURL(newRepository("origin").folder)}`);
  await expectRunAndServe(project, page);
});
