// The assembler and the disassembler.

import { loadEngine } from "../engine/engine.ts";
import type { Assembly } from "../generated/engine.js";
import type { Convention, Cpu, Dialect, SourceFiles } from "./scene.ts";

export type { Assembly };

export interface AssemblyOptions {
  /** Without it, it is found from the source. */
  dialect?: Dialect;
  /** What `include` and `incbin` can read. */
  files?: SourceFiles;
  /** Numbers for names that the source uses and does not define. */
  define?: Convention["define"];
}

export interface Instruction {
  address: number;
  bytes: Uint8Array;
  text: string;
}

/** The longest instruction, which is a 68000's. */
const LONGEST = 10;

/** A flat binary from the first origin, or from 0. Errors are in the thrown error's `errors`. */
export async function assemble(
  source: string,
  cpu: Cpu,
  options: AssemblyOptions = {},
): Promise<Assembly> {
  return (await loadEngine()).assemble(source, cpu, options);
}

/** Bytes that are no instruction come out as data, so the text always assembles back. */
export async function disassemble(bytes: Uint8Array, cpu: Cpu, origin = 0): Promise<Instruction[]> {
  const engine = await loadEngine();
  const instructions: Instruction[] = [];
  for (let at = 0; at < bytes.length; ) {
    const address = origin + at;
    const { text, length } = engine.disassemble(bytes.subarray(at, at + LONGEST), cpu, address);
    instructions.push({ address, bytes: bytes.slice(at, at + length), text });
    at += length;
  }
  return instructions;
}
