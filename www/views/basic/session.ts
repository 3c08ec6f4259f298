// Everything that follows from the scene in the BASIC view: the listing, its run and its table.

import { STATEMENTS_PER_ADVANCE } from "../../api/basic/index.ts";
import {
  type Interpreter,
  levelOf,
  programOf,
  type Setup,
  setupOf,
} from "../../api/basic/setup.ts";
import {
  lacksRoutines,
  startTable,
  type Table,
  type TableRun,
  tableOf,
} from "../../api/basic/table.ts";
import { asRefusal, type TilescopeError } from "../../api/error.ts";
import type { Basic, Scene } from "../../api/scene.ts";
import { Slot } from "../../engine/handles.ts";
import { advanced, Job, type Work } from "../../engine/jobs.ts";
import type { Call, Finding, Routine, Storage } from "../../generated/basic/basic.js";
import type { Store } from "../../state/store.ts";
import { Computer } from "./computer.ts";

export class Session {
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
  #followed?: Setup;
  readonly #job = new Job();
  readonly #finished = new Slot<TableRun>();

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
  follow(): void {
    const [{ setup, basic }, old] = [this, this.#followed];
    this.#followed = setup;
    this.computer.speed = setup.settings.basic?.speed;
    const isSameProgram = setup.text === old?.text && setup.expansion === old.expansion;
    // The built-in listing spells out the level and the switches.
    if (isSameProgram && setup.builtIn === old.builtIn) return;
    this.#job.cancel();
    this.progress = undefined;
    const { width, height } = setup.level;
    if (this.table?.width !== width || this.table.height !== height) this.#show();
    try {
      using program = new basic.Program(setup.text);
      [this.storage, this.problem] = [program.storage(), undefined];
    } catch (error) {
      this.problem = asRefusal(error);
      this.computer.load();
      return;
    }
    const start = () => {
      using program = new basic.Program(setup.text);
      return new basic.Session(program, setup.expansion);
    };
    if (!isSameProgram) this.computer.load(start);
    const onPause = (percent: number) => {
      this.progress = percent;
      this.onChange();
    };
    if (lacksRoutines(setup)) this.#show();
    else void this.#job.start(this.#filled(setup), { onPause });
  }

  finding(index: number): Finding | undefined {
    return this.#finished.held?.finding(index);
  }

  /** The caller frees it. Each argument is a name and a BASIC expression. */
  call(routine: Routine, given: [string, unknown][]): Call {
    const { basic, setup } = this;
    const assignments = given.map(([name, value]) => `${name}=${value}`);
    using program = new basic.Program(setup.text);
    using level = levelOf(basic, setup);
    return new basic.Call(program, level, setup.expansion, routine, assignments);
  }

  /** Pauses the computer at the first statement of a call. */
  stepInto(routine: Routine, given: [string, unknown][]): void {
    if (this.problem) return;
    const call = this.call(routine, given);
    using program = new this.basic.Program(this.setup.text);
    this.computer.enter(call.enter(program), true);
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

  [Symbol.dispose](): void {
    this.#job.cancel();
    this.#finished.clear();
    this.computer.load();
  }

  *#filled(setup: Setup): Work {
    const run = startTable(this.basic, setup);
    using running = new Slot(run);
    yield* advanced(run, STATEMENTS_PER_ADVANCE);
    this.progress = undefined;
    this.#show(running.take(), tableOf(run, setup));
    this.onChange();
  }

  #show(run?: TableRun, table?: Table): void {
    this.#finished.hold(run);
    [this.before, this.table] = [table && this.table?.results, table];
  }
}
