#!/usr/bin/env node
// The tilescope command: picks a subcommand, and turns its outcome into an exit status.

import { version } from "../../package.json" with { type: "json" };
import { TilescopeError } from "../api/index.ts";
import { type Command, type Status, table } from "./command.ts";
import { asm } from "./commands/asm.ts";
import { basic } from "./commands/basic.ts";
import { check } from "./commands/check.ts";
import { convert } from "./commands/convert.ts";
import { cost } from "./commands/cost.ts";
import { explain } from "./commands/explain.ts";
import { fastest } from "./commands/fastest.ts";
import { generate } from "./commands/generate.ts";
import { layouts } from "./commands/layouts.ts";
import { link } from "./commands/link.ts";
import { machines } from "./commands/machines.ts";
import { rom } from "./commands/rom.ts";
import { routines } from "./commands/routines.ts";
import { run } from "./commands/run.ts";
import { serve } from "./commands/serve.ts";
import { site } from "./commands/site.ts";
import { verify } from "./commands/verify.ts";
import { withFlags } from "./files.ts";

const COMMANDS: Command[] = [
  serve,
  site,
  run,
  explain,
  check,
  cost,
  fastest,
  link,
  convert,
  generate,
  machines,
  layouts,
  asm,
  rom,
  routines,
  basic,
  verify,
];

const HELP = `Usage: tilescope COMMAND [options]

${table(COMMANDS.map(({ name, summary }) => [name, summary]))}

"tilescope COMMAND --help" lists a command's options, and "tilescope --version" prints the version.
Exit status: 0 passed, 1 ran and found a wrong result, 2 bad input.`;

async function main([name = "help", ...args]: string[]): Promise<Status> {
  if (name === "help" && args[0]) return main([args[0], "--help"]);
  if (["help", "--help", "-h", "--version", "-v"].includes(name)) {
    console.log(name.includes("v") ? version : HELP);
    return 0;
  }
  const command = COMMANDS.find((command) => command.name === name);
  if (command) return command.run(args);
  const known = COMMANDS.map((command) => command.name).join(", ");
  throw new TilescopeError(`unknown command "${name}" (known: ${known})`);
}

process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave early, which changes no verdict.
  if (code === "EPIPE") return;
  console.error(`tilescope: standard output: ${message}`);
  process.exit(2);
});

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof TilescopeError)) throw error;
  console.error(`tilescope: ${withFlags(error.message)}`);
  process.exitCode = 2;
}
