// The life of one <tile-scope>: it reads its markup, starts when it is wanted, and frees its
// store when it leaves the document.

import { TilescopeError } from "../api/error.ts";
import type { Reading } from "../api/markup/in-page.ts";
import { BASES, isOn, SCENE_FIELDS, viewNamedBy } from "../api/markup/names.ts";
import type { Cell } from "../api/markup/read.ts";
import { loadOpener, openerOf, runsCpu } from "../api/opening.ts";
import { expanded, isRecipeOnly, type Scene, type View } from "../api/scene.ts";
import {
  type Documents,
  documentsFor,
  loadDocuments,
  loadDocumentsFor,
} from "../engine/documents.ts";
import { type State, sceneOf, shownResults } from "../state/state.ts";
import { Store } from "../state/store.ts";
import { finishTyping } from "../ui/typing.ts";
import { Frame } from "./frame.ts";
import { isPrepared, needOf, prepare } from "./needs.ts";
import { figures, join, leave, parsed } from "./page.ts";
import { reserve } from "./reserve.ts";

const NO_WASM =
  "This figure is static, because WebAssembly may not run here. The page's Content-Security-Policy needs 'wasm-unsafe-eval' in script-src.";
const NO_FILES =
  "This figure is static, because its files did not load. Check the connection, and that the page's Content-Security-Policy allows their address in script-src and connect-src.";
const BUG = "Tilescope hit a bug of its own";

/** A second crash within this time comes from the scene itself, so rebuilding would loop. */
const CRASH_LOOP_MILLISECONDS = 1000;

const owners = new WeakMap<Element, Figure>();

/** Whether any figure has loaded the engine, after which the others cost no download. */
let hasEngine = false;

export function figureOf(element: Element): Figure {
  return owners.get(element) as Figure;
}

export class Figure {
  store?: Store;
  readonly #host: HTMLElement;
  readonly #frame: Frame;
  readonly #content = new MutationObserver(() => this.change("content"));

  /** What the markup said when it was last read. */
  #reading?: Reading;
  /** The attributes that have changed since then. */
  readonly #changed = new Set<string>();
  /** Counts the loads, so that only the latest takes effect. */
  #loads = 0;
  /** While there is no store: the scene to start with, and what Reset goes back to. */
  #scene?: Scene;
  #home?: Scene;
  /** The view that the author chose, which `panes` and `controls` are about. */
  #ownView?: View;
  /** The view of the last scene from a script, until the markup names one again. */
  #scriptsView?: View;
  /** A script's scene that needs a generator or the larger documents' module, until the next load. */
  #recipe?: Scene;
  #cell?: Cell;
  #isWanted = false;
  #isNear = false;
  #isDrawing = false;
  #crashedAt = -Infinity;
  #messages: string[] = [];
  /** The results at the last event. A view that works out its own may load after that. */
  #told?: unknown;
  #isTold = false;
  #engineLoad?: Promise<void> | "over";

  constructor(host: HTMLElement) {
    this.#host = host;
    this.#frame = new Frame(host);
    owners.set(host, this);
    // What edits may need is fetched as a reader draws near, so that none waits for it.
    const drawNear = () => {
      this.#isNear = true;
      this.#prepareEdits();
    };
    for (const type of ["pointerenter", "focusin"]) {
      host.addEventListener(type, drawNear, { once: true });
    }
  }

  get host(): HTMLElement {
    return this.#host;
  }

  get scene(): Scene {
    return this.store?.scene ?? this.#scene ?? {};
  }

  /** A scene from a script takes the place of the markup's. */
  show(scene: Scene): void {
    for (const name of [...Object.keys(SCENE_FIELDS), ...BASES, "content"]) {
      this.#changed.delete(name);
    }
    const isNewView = scene.view !== this.#ownView;
    this.#ownView = this.#scriptsView = scene.view;
    const mustWait = isRecipeOnly(scene) || (this.store && !documentsFor(scene));
    this.#recipe = mustWait ? scene : undefined;
    if (!this.#recipe) this.#replace(scene);
    if (this.#recipe || (isNewView && this.#loads > 0)) void this.#load();
    this.#want();
  }

  select(cell: Cell): void {
    this.#cell = cell;
    this.#want();
  }

  connect(): void {
    const host = this.#host;
    join(host);
    this.#content.observe(host, { childList: true, characterData: true, subtree: true });
    // A figure with no static content gets ready at once, or it would print as a gap.
    void parsed().then(() => {
      const isDue = this.#isWanted || hasEngine || !host.firstElementChild;
      if (isDue && !this.store) void this.#load();
    });
  }

  /** A move connects the element again before the microtask, and so loses nothing. */
  disconnect(): void {
    queueMicrotask(() => {
      if (this.#host.isConnected) return;
      leave(this.#host);
      this.#content.disconnect();
      this.#stop()?.dispose();
    });
  }

  change(name: string): void {
    this.#changed.add(name);
    if (["view", ...BASES].includes(name)) this.#scriptsView = undefined;
    if (name === "height") reserve(this.#host);
    if (this.#loads === 0) return;
    if (name === "plain") this.store?.view({ plain: this.#isPlain() });
    this.#draw();
    void this.#load();
  }

  appear(): void {
    this.#want();
  }

  /** A figure that is not ready prints its static content. */
  print(): void {
    const engine = this.#messages.length === 0 && this.#reading && openerOf(this.scene);
    if (engine && isPrepared(needOf(engine, this.scene, this.#host))) this.#want();
    this.#drawNow();
    this.#frame.finishDrawing();
  }

  /** After a panic, rebuilds from the last scene. */
  recover(): void {
    if (!this.store) return;
    const isLoop = performance.now() - this.#crashedAt < CRASH_LOOP_MILLISECONDS;
    this.#crashedAt = performance.now();
    try {
      if (isLoop) throw new Error(`${BUG} again`);
      this.store.rebuild();
      this.store.notify(`${BUG}, and restarted from your last scene.`, true);
    } catch (error) {
      this.#stop();
      this.#isWanted = false;
      this.#fail(error);
    }
  }

  #prepareEdits(): void {
    if (!this.#isNear || !this.store) return;
    const { settings, machine } = this.store.state;
    // A player only ever edits the time to beat.
    if (settings.view === "play") return;
    const engine =
      runsCpu(settings) && prepare({ view: "lookup", engine: [machine.cpu, "ordinary"] });
    // The footer of a preview has had no link to make.
    void Promise.allSettled([engine, loadDocuments().then(() => this.#draw())]);
  }

  #want(): void {
    this.#isWanted = true;
    if (this.#loads === 0) void this.#load();
    else this.#start();
  }

  async #load(): Promise<void> {
    const host = this.#host;
    if (!host.isConnected) return;
    const load = ++this.#loads;
    // The default scene's engine is fetched beside the documents' module, and not after it.
    if (!this.#scene && !hasSettings(host)) {
      prepare({ view: "lookup", engine: ["6809", "first"] }).catch(() => {});
    }
    try {
      const [, reading] = await Promise.all([
        loadOpener(this.#scene ?? viewNamedBy(host)),
        readMarkup(host, this.#scriptsView),
      ]);
      if (this.#recipe) await this.#expand(this.#recipe);
      if (load !== this.#loads) return;
      this.#report(reading.mistakes);
      this.#adopt(reading);
      this.#reading = reading;
      // Printing cannot wait for a download.
      const engine = !this.#isWanted && !host.firstElementChild && openerOf(reading.scene);
      if (engine) prepare(needOf(engine, reading.scene, this.#host)).catch(() => {});
      this.#start();
      this.#compare();
    } catch (error) {
      if (load === this.#loads) this.#fail(error);
      return;
    }
    if (hasEngine) return;
    hasEngine = true;
    for (const other of figures) if (other.#loads === 0) void other.#load();
  }

  async #expand(recipe: Scene): Promise<void> {
    try {
      const scene = await expanded(recipe);
      await loadDocumentsFor(scene);
      if (recipe === this.#recipe) this.#replace(scene);
    } catch (error) {
      if (!this.store) throw error;
      this.store.notify((error as Error).message, true);
    }
    if (recipe === this.#recipe) this.#recipe = undefined;
  }

  /** New content replaces the scene. One attribute changes one field, and keeps the reader's edits. */
  #adopt({ scene, cell }: Reading): void {
    const changed = [...this.#changed];
    this.#changed.clear();
    if (changed.includes("selected")) this.#cell = this.#reading ? cell : (this.#cell ?? cell);
    const before = this.#reading?.scene;
    const fields = changed.flatMap((name) => SCENE_FIELDS[name] ?? []);
    const isNewContent =
      changed.some((name) => [...BASES, "content"].includes(name)) &&
      before &&
      JSON.stringify(scene) !== JSON.stringify(before);
    const isWhole = isNewContent || !(this.store || this.#scene);
    if (isWhole || fields.includes("view")) this.#ownView = scene.view;
    if (isWhole) this.#replace(scene);
    else if (fields.length > 0) {
      const values = Object.fromEntries(fields.map((field) => [field, scene[field]]));
      this.#replace({ ...this.scene, ...values });
    } else return;
    this.#home = scene;
    if (this.store) this.store.home = scene;
  }

  #replace(scene: Scene): void {
    finishTyping();
    if (this.store) this.store.replace(scene);
    else this.#scene = scene;
  }

  /** Starts if the figure is both ready and wanted, and selects any cell that was asked for. */
  #start(): void {
    if (!this.#reading || !this.#isWanted || this.#recipe || !this.#host.isConnected) return;
    const engine = this.store ? undefined : openerOf(this.scene);
    if (!this.store && !engine) return void this.#load();
    try {
      if (engine && this.#awaitsEngine(engine)) return;
      if (engine) {
        this.store = new Store(engine, this.scene, this.#onChange);
        this.store.home = this.#home ?? this.store.home;
        this.store.view({ plain: this.#isPlain() });
        this.#report(this.#reading.mistakes);
        this.store.start();
        this.#prepareEdits();
        if (!runsCpu(this.store.state.settings)) this.#tell(this.store.state);
      }
    } catch (error) {
      this.#stop();
      this.#fail(error);
      return;
    }
    this.#draw();
    this.#selectWhenRun();
  }

  /** The first drawing waits for its results, so that nothing jumps. The store reports a failed load. */
  #awaitsEngine(engine: Documents): boolean {
    const need = needOf(engine, this.scene, this.#host);
    if (isPrepared(need) || this.#engineLoad === "over") return false;
    this.#engineLoad ??= prepare(need).then(
      () => {
        this.#engineLoad = "over";
        this.#start();
      },
      (error: unknown) => {
        this.#engineLoad = undefined;
        this.#fail(error);
      },
    );
    return true;
  }

  /** A run selects the first thing that it broke, so a chosen cell waits for its end. */
  #selectWhenRun(): void {
    const [store, cell] = [this.store, this.#cell];
    if (!store || !cell || store.state.progress !== undefined) return;
    const { outcome, problem, settings } = store.state;
    if (!outcome && !problem && runsCpu(settings)) return;
    this.#cell = undefined;
    selectCell(store, cell);
  }

  /** Keeps what a later start needs, without calling into a store that may have crashed. */
  #stop(): Store | undefined {
    const { store } = this;
    if (!store) return undefined;
    const { cursor, level } = store.state;
    this.#cell ??= [cursor % level.width, Math.floor(cursor / level.width)];
    [this.#scene, this.#home, this.store] = [sceneOf(store.state), store.home, undefined];
    this.#drawNow();
    return store;
  }

  readonly #onChange = (state: State, previous: State): void => {
    this.#draw();
    const ran = state.outcome !== previous.outcome || state.problem !== previous.problem;
    const isEdited = state.revision !== previous.revision;
    const isLate = !runsCpu(state.settings) && this.#isTold && shownResults(state) !== this.#told;
    if (ran || state.table !== previous.table || isEdited || isLate) this.#tell(state);
  };

  #tell(state: State): void {
    [this.#isTold, this.#told] = [true, shownResults(state)];
    this.#compare();
    this.#selectWhenRun();
    this.#host.dispatchEvent(new Event("tilescope-change", { bubbles: true, composed: true }));
  }

  /** `expect` is about the author's scene, so it is checked only while the figure shows that. */
  #compare(): void {
    const reading = this.#reading;
    const state = this.store?.state;
    const report = state && shownResults(state);
    if (!reading?.compare || !report || state.progress !== undefined) return;
    if (JSON.stringify(this.scene) !== JSON.stringify(reading.scene)) return;
    for (const failure of reading.compare(report)) console.warn(failure, this.#host);
    reading.compare = undefined;
  }

  #fail(error: unknown): void {
    const message = explain(error);
    if (!(error instanceof TilescopeError)) console.error(error);
    this.#report([message]);
  }

  #report(messages: string[]): void {
    for (const message of messages) {
      if (!this.#messages.includes(message)) console.error(`<tile-scope>: ${message}`, this.#host);
    }
    this.#messages = messages;
    this.#draw();
  }

  #isPlain(): boolean {
    return isOn(this.#host.getAttribute("plain"));
  }

  #draw(): void {
    if (this.#isDrawing) return;
    this.#isDrawing = true;
    queueMicrotask(() => this.#drawNow());
  }

  #drawNow(): void {
    this.#isDrawing = false;
    this.#frame.draw({ store: this.store, ownView: this.#ownView, messages: this.#messages });
  }
}

/** Whether its markup may ask for another engine than the default scene's. */
function hasSettings(host: HTMLElement): boolean {
  const names = [...Object.keys(SCENE_FIELDS), ...BASES].filter((it) => it !== "closed-exit");
  const block = host.querySelector("[data-source], [data-scene]");
  return names.some((name) => host.hasAttribute(name)) || block !== null;
}

/** The playground's element has no markup, and so does not fetch the code that reads it. */
async function readMarkup(host: HTMLElement, scriptsView?: View): Promise<Reading> {
  const isBare = host.getAttributeNames().every((name) => ["plain", "playground"].includes(name));
  await parsed();
  if (isBare && !host.hasChildNodes()) return { scene: {}, mistakes: [] };
  return (await import("../api/markup/in-page.ts")).readElement(host, scriptsView);
}

function selectCell(store: Store, [column, row]: Cell): void {
  const { width, height } = store.state.level;
  const isWithin = (at: number, size: number) => Number.isInteger(at) && at >= 0 && at < size;
  if (isWithin(column, width) && isWithin(row, height)) store.select(row * width + column);
  else store.notify(`Column ${column}, row ${row} is outside this ${width} × ${height} map.`, true);
}

function explain(error: unknown): string {
  if (error instanceof TilescopeError) return `This figure has a mistake: ${error.message}`;
  if (!globalThis.WebAssembly || error instanceof WebAssembly.CompileError) return NO_WASM;
  return error instanceof WebAssembly.RuntimeError || `${error}`.includes(BUG)
    ? `${BUG}, and cannot run this figure. Reload the page to try again.`
    : NO_FILES;
}
