// One element's state, and every action that changes it. The scene and its undo live in Rust.

import { TilescopeError } from "../api/error.ts";
import { levelIn } from "../api/level.ts";
import { hasLooks, prepareLooks } from "../api/looks/needs.ts";
import { runsCpu } from "../api/opening.ts";
import type { Anchor, Fault, Scene } from "../api/scene.ts";
import { capitalized } from "../api/sentences/words.ts";
import type { Catalogue, Documents } from "../engine/documents.ts";
import { once } from "../engine/module.ts";
import type { Editor, Timeline } from "../generated/engine.js";
import { notLoaded } from "./attempt.ts";
import { withLevel } from "./level-fields.ts";
import type { Runner } from "./runner.ts";
import { SceneEditor } from "./scene-editor.ts";
import { shared } from "./sharing.ts";
import { type Snapshot, type State, sceneOf, UNRUN } from "./state.ts";

interface EditOptions {
  /** Joins the last edit, as one step of undo. */
  merge?: boolean;
  /** Selects what the edit broke, unless the selection is broken too. */
  reveal?: boolean;
  /** Source that is being typed. If it cannot run, the last outcome stays, so that nothing jumps. */
  draft?: boolean;
  /** Takes a refusal, which otherwise becomes the notice. */
  refused?(message: string): void;
}

/** These views show no CPU's results, so their edits start no run of more cells than this. */
const WITHOUT_RESULTS = ["level", "tiles", "world", "basic", "explain"];
const QUICK_CELLS = 1024;
/** A figure with no CPU goes without it. */
export const loadRunner = once(() => import("./runner.ts"));

export class Store {
  state: State;
  /** What Reset goes back to. */
  home: Scene;
  readonly #edited: SceneEditor;
  #runner?: Runner;
  /** Saving goes by a document's number, so none is used twice, even after a rebuild. */
  #newestDocument = 0;
  readonly #onChange: (state: State, previous: State) => void;
  /** The results before the last step of undo began. */
  #before?: Uint8Array;
  /** The address bar and the saved level both ask for it after each edit. */
  #packed?: Uint8Array<ArrayBuffer>;

  constructor(engine: Documents, scene: Scene, onChange: (state: State, previous: State) => void) {
    this.#edited = new SceneEditor(engine, scene);
    this.home = this.scene;
    this.#onChange = onChange;
    const snapshot = this.#snapshot(0);
    // The first cell of row 1 is the first whose sum uses the stride.
    const cursor = snapshot.level.height > 1 ? snapshot.level.width : 0;
    const brush = Math.min(1, snapshot.level.legend.length - 1);
    this.state = { ...snapshot, selected: cursor, cursor, brush, plain: false, opened: [] };
  }

  /** Makes the first run, or one that was stopped. */
  start(): void {
    this.#run(true);
    this.#loadArt();
  }

  /** Gives up a long run. */
  stop(): void {
    this.#runner?.cancel();
    this.#set({ outcome: undefined, finding: undefined, progress: undefined, isStopped: true });
  }

  /** Starts again from the last scene. A panic leaves the old handles unsafe even to free. */
  rebuild(): void {
    this.#runner?.abandon();
    const { outcome, finding, visit, replay, ...kept } = this.state;
    this.state = kept;
    this.#edited.restart(sceneOf(this.state));
    const used = this.#newestDocument;
    while (this.#editor.document() <= used) this.#opens(true);
    this.#run(false, this.#snapshot(this.state.revision + 1));
  }

  dispose(): void {
    this.#runner?.dispose();
    this.#edited.dispose();
  }

  get #editor(): Editor {
    return this.#edited.held;
  }

  get engine(): Catalogue {
    return this.#edited.catalogue;
  }

  /** Until `loadDocuments` has finished, such a store has no `packed`, and its edits wait. */
  get isPreview(): boolean {
    return this.#edited.isPreview;
  }

  get scene(): Scene {
    return this.#editor.scene();
  }

  /** The scene as the bytes of a link. For a big level it is far quicker than `scene`. */
  get packed(): Uint8Array<ArrayBuffer> {
    this.#packed ??= this.#editor.pack();
    return this.#packed;
  }

  /** A link from the recipe is shorter, but making it after each stroke would slow the brush. */
  get linksByRecipe(): boolean {
    const { recipe, view } = this.state.settings;
    return Boolean(recipe) && view !== "level";
  }

  /** It has the run's timelines. */
  get runner(): Runner | undefined {
    const { loaded } = loadRunner;
    this.#runner ??=
      loaded && new loaded.Runner(this, this.#edited, (changes) => this.#set(changes));
    return this.#runner;
  }

  // Edits. Each returns whether it was accepted; a refusal becomes the notice.

  /** Begins a document with a whole scene. */
  replace(scene: Scene): boolean {
    return this.#edit(() => this.#opens(this.#editor.replace(scene)), { reveal: true }, scene);
  }

  /** Begins a document with another level. The machine, code and switches stay, unless it has its own. */
  openLevel(level: Scene, options: EditOptions = {}): boolean {
    const fields = withLevel(this.state.settings, level);
    const change = () => this.#opens(this.#editor.update(fields, options.merge ?? false));
    return this.#edit(change, options, fields);
  }

  /** Edits the open document. An undefined field goes back to its default. */
  update(fields: Scene, options: EditOptions = {}): boolean {
    return this.#edit(() => this.#editor.update(fields, options.merge ?? false), options, fields);
  }

  paint(offset: number, ids: ArrayLike<number>, merge = false): boolean {
    if (this.state.replay?.picks) return false;
    const change = () => this.#editor.paint(offset, new Uint8Array(ids), merge);
    return this.#edit(change, { merge });
  }

  resize(width: number, height: number, anchor: Anchor = [0, 0]): boolean {
    return this.#edit(() => this.#editor.resize(width, height, ...anchor));
  }

  /** Code that was pasted for the new machine's CPU comes along. */
  setMachine(machine: string): void {
    if (!this.state.problem?.otherMachine) this.update({ machine });
    else
      import("./moving.ts").then(
        ({ changeMachine }) => changeMachine(this, machine),
        () => this.update({ machine }),
      );
  }

  setFault(fault: Fault, on: boolean): boolean {
    const others = (this.state.settings.faults ?? []).filter((each) => each !== fault);
    return this.update({ faults: on ? [...others, fault] : others }, { reveal: true });
  }

  undo(): boolean {
    return this.#edit(() => this.#editor.undo());
  }

  redo(): boolean {
    return this.#edit(() => this.#editor.redo());
  }

  reset(): boolean {
    return this.replace({ ...this.home, view: this.state.settings.view });
  }

  // View state.

  /** A cell was chosen on the map or the line of bytes. */
  point(cursor: number): void {
    const { replay } = this.state;
    if (replay?.picks) this.#set({ replay: { ...replay, cursor } });
    else this.select(cursor);
  }

  select(index: number): void {
    const isCell = index < this.state.level.cells.length;
    const finding = this.#runner?.finding(index);
    this.#set({ selected: index, finding, ...(isCell && { cursor: index }) });
  }

  view(
    changes: Partial<Pick<State, "brush" | "plain" | "replay" | "cue" | "sprite" | "table">>,
  ): void {
    this.#set(changes);
  }

  /** Opens the timeline of another run than the scene's, which the store then owns. */
  visit(timeline: Timeline, title: string): void {
    this.runner?.visit(timeline);
    this.#set({ visit: { title }, replay: undefined, cue: { step: 0, control: "step" } });
    this.open("timeline", true);
  }

  /** Gives the map back to the scene. */
  leaveTimeline(): void {
    this.#set({ visit: undefined, replay: undefined });
  }

  open(pane: string, isOpen: boolean): void {
    const others = this.state.opened.filter((each) => each !== pane);
    this.#set({ opened: isOpen ? [...others, pane] : others });
  }

  /** Shows a message until the next edit. Without text, takes it away. */
  notify(text?: string, isError = false): void {
    this.#set({ notice: text ? { text: capitalized(text), isError } : undefined });
  }

  #set(changes: Partial<State>): void {
    const previous = this.state;
    this.state = { ...previous, ...changes };
    this.#runner?.follow(previous);
    this.#onChange(this.state, previous);
  }

  #opens(changed: boolean): boolean {
    if (!changed) return false;
    this.#editor.beginDocument();
    this.#newestDocument = this.#editor.document();
    return true;
  }

  /** A new legend makes every pane draw again. If the load fails, the next edit tries again. */
  #loadArt(): void {
    if (hasLooks(this.state)) return;
    const redraw = () => {
      const { level } = this.state;
      this.#set({ level: { ...level, legend: [...level.legend] } });
    };
    prepareLooks(this.state).then(redraw, redraw);
  }

  #snapshot(revision: number): Snapshot {
    const editor = this.#editor;
    const old: Partial<State> = this.state ?? {};
    this.#packed = undefined;
    return {
      revision,
      document: editor.document(),
      step: editor.step(),
      settings: shared(old.settings, editor.settings()),
      level: shared(old.level, levelIn(editor)),
      machine: shared(old.machine, editor.machine()),
      canUndo: editor.canUndo(),
      canRedo: editor.canRedo(),
    };
  }

  #edit(change: () => boolean, options: EditOptions = {}, fields?: Scene): boolean {
    const retry = () => this.#edit(change, options, fields);
    if (this.#edited.defers(fields, retry, () => notLoaded(this))) return true;
    const { merge, reveal = false, draft, refused } = options;
    const old = this.state;
    if (!merge) this.#before = old.outcome?.report.results;
    try {
      if (!change()) return true;
    } catch (error) {
      if (!(error instanceof TilescopeError)) throw error;
      // A refused edit still ends the last step, or the next keystroke would join that one.
      if (!merge) this.#editor.update({}, false);
      if (refused) refused(capitalized(error.message));
      else this.notify(error.message, true);
      return false;
    }
    const snapshot = this.#snapshot(old.revision + 1);
    const { width, height, legend } = snapshot.level;
    const view: Partial<State> = {
      notice: undefined,
      visit: undefined,
      replay: undefined,
      brush: Math.min(old.brush, legend.length - 1),
    };
    if (width !== old.level.width || height !== old.level.height) {
      const column = Math.min(old.cursor % old.level.width, width - 1);
      const cursor =
        Math.min(Math.floor(old.cursor / old.level.width), height - 1) * width + column;
      Object.assign(view, UNRUN, { cursor, selected: cursor });
      this.#before = undefined;
    }
    const isUnseen =
      width * height > QUICK_CELLS && WITHOUT_RESULTS.includes(snapshot.settings.view ?? "");
    if (isUnseen || !runsCpu(snapshot.settings)) {
      this.#runner?.cancel();
      this.#set({ ...snapshot, ...view, ...UNRUN, problem: undefined, progress: undefined });
    } else this.#run(reveal, { ...snapshot, ...view }, draft);
    this.#loadArt();
    return true;
  }

  #run(reveal: boolean, edited: Partial<State> = {}, draft = false): void {
    const { runner } = this;
    if (!runsCpu(edited.settings ?? this.state.settings)) this.#set(edited);
    else if (runner) runner.start(edited, { reveal, draft, before: this.#before });
    else {
      this.#set({ ...edited, progress: 0 });
      const { revision } = this.state;
      const isWanted = () => revision === this.state.revision && this.#editor;
      loadRunner().then(
        () => isWanted() && this.#run(reveal),
        () => notLoaded(this),
      );
    }
  }
}
