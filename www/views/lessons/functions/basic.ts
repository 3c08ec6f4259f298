// Calls the BASIC listing's routines in place of the CPU's.

import { loadBasic, STATEMENTS_PER_ADVANCE } from "../../../api/basic/index.ts";
import { levelOf, type Setup, setupFor } from "../../../api/basic/setup.ts";
import { TilescopeError } from "../../../api/error.ts";
import type { Routine, Storage } from "../../../generated/basic/basic.js";
import { type Kit, within } from "./kit.ts";

/** The most memory, so that a question's other maps fit too. */
const EXPANSION = "16k";

export async function basicKit(): Promise<Kit> {
  const basic = await loadBasic();
  return (engine, scene, lazily) => {
    let known: Setup | undefined;
    const setup = () => {
      known ??= setupFor(basic, engine, scene);
      return known;
    };
    const program = lazily(() => new basic.Program(setup().text));
    const level = lazily(() => levelOf(basic, setup()));
    const machine = lazily(() => new basic.Call(program(), level(), EXPANSION, "get", []));
    const finish = () => {
      while (!machine().advance(STATEMENTS_PER_ADVANCE));
    };
    const call = (routine: Routine, given: Record<string, number | undefined>) => {
      const assignments = Object.entries(given).map(
        ([name, value]) => `${name}=${within(-0xffff, 0xffff, value)}`,
      );
      finish();
      machine().again(routine, assignments);
      finish();
      const { variables, accesses, stop } = machine().result();
      if (stop) throw new TilescopeError(`the listing's ${routine} routine did not return`);
      const read = (name: string) => Number(variables.find((each) => each.name === name)?.value);
      return { read, element: accesses[0]?.index ?? -1 };
    };
    const cell = (C?: number, R?: number) => call("get", { C, R });
    const position = (X?: number, Y?: number, S = 8) => call("position", { X, Y, S });
    const bytes = (storage: Storage) => level().cost(storage, EXPANSION).map ?? -1;
    return {
      offset: (column, row) => cell(column, row).element,
      tile: (column, row) => cell(column, row).read("T"),
      valid: (column, row) => cell(column, row).read("E"),
      property: (T) => call("property", { T }).read("F"),
      offset_at: (x, y, size) => position(x, y, size).element,
      tile_at: (x, y, size) => position(x, y, size).read("T"),
      column_at: (x, y, size) => position(x, y, size).read("C"),
      row_at: (x, y, size) => position(x, y, size).read("R"),
      float_bytes: () => bytes("floats"),
      integer_bytes: () => bytes("integers"),
    };
  };
}
