// Everything that follows from the scene in the BASIC view: the listing, its run and its table.

import { STATEMENTS_PER_ADVANCE } from "../../api/basic/index.ts";
import {
  type Interpreter,
  levelOf,
  programOf,
  type Setup,
  setupOf,
  using,
} from "../../api/basic/setup.ts";
import { lacksRoutines, startTable, type Table, tableOf } from "../../api/basic/table.ts";
import { TilescopeError } from "../../api/error.ts";
import type { Basic, Scene } from "../../api/scene.ts";
import { nextTask, workOneSlice } from "../../engine/slices.ts";
import type { Call, Diagnostic, Finding, Routine, Storage } from "../../generated/basic/basic.js";
import type { Store } from "../../state/store.ts";
import { Computer } from "./computer.ts";

export class Bench {
  readonly computer: Computer;
  /** Why the listing cannot be read. */
  problem?: TilescopeError;
  /** How the listing keeps its map. */
  storage: Storage = "floats";
  /** While a long run is under way, or the listing cannot be read, this is the one before it. */
  table?: Table;
  /** The results before the last edit, where they can be compared. */
  before?: Uint8Array;
  /** In percent, while the table is being filled. */
  progress?: number;
  #setup!: Setup;
  #revision?: number;
  #running?: Diagnostic;
  #finished?: Diagnostic;

  constructor(
    readonly basic: Interpreter,
    readonly store: Store,
    readonly onChange: () => void,
  ) {
    this.computer = new Computer(onChange);
  }

  get setup(): Setup {
    const { state } = this.store;
    if (state.revision !== this.#revision) {
      [this.#setup, this.#revision] = [setupOf(this.basic, state), state.revision];
    }
    return this.#setup;
  }

  /** Runs again whatever differs from the setup that was last followed. */
  follow(old?: Setup): void {
    const { setup, basic } = this;
    this.computer.speed = setup.settings.basic?.speed;
    const isSameProgram = setup.text === old?.text && setup.expansion === old.expansion;
    // The built-in listing spells out the level and the switches.
    if (isSameProgram && setup.builtIn === old.builtIn) return;
    this.#cancel();
    const { width, height } = setup.level;
    if (this.table?.width !== width || this.table.height !== height) this.#show();
    try {
      this.storage = using(new basic.Program(setup.text), (program) => program.storage());
      this.problem = undefined;
    } catch (error) {
      if (!(error instanceof TilescopeError)) throw error;
      this.problem = error;
      this.computer.load();
      return;
    }
    const start = () =>
      using(new basic.Program(setup.text), (each) => new basic.Session(each, setup.expansion));
    if (!isSameProgram) this.computer.load(start);
    if (lacksRoutines(setup)) this.#show();
    else this.#fill(startTable(basic, setup), setup);
  }

  finding(index: number): Finding | undefined {
    return this.#finished?.finding(index);
  }

  /** The caller frees it. Each argument is a name and a BASIC expression. */
  call(routine: Routine, given: [string, unknown][]): Call {
    const { basic, setup } = this;
    const assignments = given.map(([name, value]) => `${name}=${value}`);
    return using(new basic.Program(setup.text), (program) =>
      using(levelOf(basic, setup), (level) => {
        return new basic.Call(program, level, setup.expansion, routine, assignments);
      }),
    );
  }

  /** Pauses the computer at the first statement of a call. */
  stepInto(routine: Routine, given: [string, unknown][]): void {
    if (this.problem) return;
    const call = this.call(routine, given);
    const session = using(new this.basic.Program(this.setup.text), (each) => call.enter(each));
    this.computer.enter(session, true);
  }

  /** An undefined field goes back to its default. */
  change(fields: Basic, others: Scene = {}, merge = false): boolean {
    const basic = { ...this.store.state.settings.basic, ...fields };
    return this.store.update({ ...others, basic }, { merge });
  }

  edit(text: string, merge = false): boolean {
    const { setup } = this;
    const { program, keepsFault } = programOf(setup, text);
    const faults = setup.settings.faults?.filter((fault) => keepsFault || fault !== "wrong-stride");
    return this.change({ program }, { faults }, merge);
  }

  dispose(): void {
    this.#cancel();
    this.#show();
    this.computer.dispose();
  }

  /** A short run ends within this call, so an edit and its results are painted together. */
  #fill(diagnostic: Diagnostic, setup: Setup): void {
    this.#running = diagnostic;
    if (workOneSlice(() => diagnostic.advance(STATEMENTS_PER_ADVANCE))) {
      [this.#running, this.progress] = [undefined, undefined];
      this.#show(diagnostic, tableOf(diagnostic, setup));
    } else {
      this.progress = diagnostic.progress();
      void nextTask().then(() => this.#running === diagnostic && this.#fill(diagnostic, setup));
    }
    this.onChange();
  }

  #show(diagnostic?: Diagnostic, table?: Table): void {
    this.#finished?.free();
    [this.#finished, this.before, this.table] = [diagnostic, table && this.table?.results, table];
  }

  #cancel(): void {
    this.#running?.free();
    [this.#running, this.progress] = [undefined, undefined];
  }
}
