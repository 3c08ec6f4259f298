// Finds and runs programs, with the tools that set-up installed ahead of the rest of PATH.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { constants, homedir, setPriority } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const isWindows = process.platform === "win32";
const userCache = isWindows ? process.env.LOCALAPPDATA : process.env.XDG_CACHE_HOME;

export const root = dirname(dirname(fileURLToPath(import.meta.url)));

/** Outside the checkout, so that clones share it. */
export const toolCache =
  process.env.TILESCOPE_TOOLS || join(userCache || join(homedir(), ".cache"), "tilescope");

const toolFolders = ["bin", isWindows ? "env/Library/bin" : "env/bin"];
const folders = [...toolFolders.map((folder) => join(toolCache, folder)), process.env.PATH];
process.env.PATH = folders.join(delimiter);

export function fail(message) {
  console.error(`tilescope: ${message}`);
  process.exit(1);
}

/** Progress goes to standard error, which leaves standard output to the results. */
export function say(message) {
  console.error(`> ${message}`);
}

/** The full path of a program on PATH, if it is there. */
export function which(name) {
  const file = isWindows ? `${name}.exe` : name;
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, file))
    .find(existsSync);
}

/** What a command prints, or nothing if it is missing or fails. */
export function output([program, ...args]) {
  const result = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : "";
}

/** Runs a command in the project's root, and exits with its status if it fails. */
export function run([program, ...args], env = {}) {
  const options = { cwd: root, stdio: "inherit", env: { ...process.env, ...env } };
  const { error, status } = spawnSync(program, args, options);
  if (error) fail(`could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

const started = [];
process.on("exit", () => {
  for (const child of started) child.kill();
});

/** Starts a command on the time that others leave idle. The result waits for it, and exits if it failed. */
export function start([program, ...args]) {
  const child = spawn(program, args, { cwd: root, stdio: "inherit" });
  setPriority(child.pid, constants.priority.PRIORITY_LOW);
  const ended = once(child, "exit");
  started.push(child);
  return async () => {
    const [status] = await ended;
    if (status !== 0) process.exit(status ?? 1);
  };
}

// On Windows, npm and the programs of packages are batch files, which need a shell. Their scripts do not.

export const npm = process.env.npm_execpath?.endsWith("npm-cli.js")
  ? [process.execPath, process.env.npm_execpath]
  : ["npm"];

/** The command for a program that an installed package provides. */
export function packageBin(name, program = name) {
  const folder = join(root, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return [process.execPath, join(folder, typeof bin === "string" ? bin : bin[program])];
}
