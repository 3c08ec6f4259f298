// What the World view keeps between edits: the screen, its camera and the reticle.

import { cellShape } from "../../api/looks/shape.ts";
import {
  type Camera,
  CELL,
  type Cell,
  clamp,
  type Fit,
  fitted,
  middleOf,
  type Point,
  positionOf,
  sizeOf,
  suitableViewport,
  type Viewport,
} from "../../api/world-camera.ts";
import { loadedDocuments } from "../../engine/documents.ts";
import { Slot } from "../../engine/handles.ts";
import type { Screen } from "../../generated/world/world.js";
import { isSameBytes } from "../../state/sharing.ts";
import {
  type Shown,
  setWorldView,
  shownBy,
  usualEnds,
  type WorldModule,
} from "../../state/shown-world.ts";
import type { Store } from "../../state/store.ts";
import { wantsStillness } from "../../ui/motion.ts";
import { type End, type Measure, measure } from "./measure.ts";
import { isGlyphArt, screenPictures, tilesetOf } from "./tileset.ts";
import { line, whatIsAt } from "./words.ts";

/** In the order of the world crate's `Figure::ALL`. */
const FIGURES = ["spawn", "reticle", "from", "to"] as const;

/** How much of the way to its goal a glide goes in a frame. */
const EASE = 0.4;

const nearer = (at: number, goal: number): number =>
  at + Math.sign(goal - at) * Math.ceil(Math.abs(goal - at) * EASE);

export class Session {
  shown: Shown;
  viewport: Viewport = "128x75";
  fit: Fit = { width: 0, cell: [CELL, CELL] };
  /** Only glyph art can be shown in amber. */
  isGlyphArt = true;
  measures: Measure[] = [];
  reticle?: Cell;
  /** The end that choosing a cell moves. */
  picking: End = "to";
  marksStrips = false;

  readonly #slot = new Slot<Screen>();
  /** Kept until the camera moves, because a frame asks for it several times. */
  #camera?: Camera;
  #revision: number;
  #room = 0;
  /** The map's pixel in the middle of the viewport, and where it is gliding to. */
  #middle: Point;
  #goal: Point;
  #frame = 0;

  constructor(
    readonly store: Store,
    readonly module: WorldModule,
    readonly onChange: () => void,
  ) {
    [this.shown, this.#revision] = [shownBy(store, module), store.state.revision];
    this.#middle = this.#goal = this.#start();
  }

  get #screen(): Screen | undefined {
    return this.#slot.held;
  }

  get camera(): Camera {
    this.#camera ??= (this.#screen as Screen).camera();
    return this.#camera;
  }

  /** Catches up with the scene, and with the width that the screen may have. */
  follow(room: number): void {
    const { revision, settings } = this.store.state;
    const { world = {} } = settings;
    const isEdited = revision !== this.#revision;
    if (this.#screen && !isEdited && room === this.#room) return;
    [this.#revision, this.#room] = [revision, room];
    if (isEdited) this.#reread();

    const { scene, level } = this.shown;
    const drawn = { level, settings: scene };
    this.isGlyphArt = isGlyphArt(drawn);
    const isInColour = !this.isGlyphArt || Boolean(world.colour);
    const pictures = screenPictures(drawn, isInColour);
    const detail = Math.max(...pictures.flat().map(({ width }) => width));
    const before = `${this.viewport} ${this.fit.cell}`;
    this.viewport = world.viewport ?? suitableViewport(level, room, this.isGlyphArt);
    this.fit = fitted(this.viewport, room, cellShape(scene), detail);
    const { viewport, fit } = this;
    if (this.#screen && !isEdited && before === `${viewport} ${fit.cell}`) return;
    const { tiles, legend, regions, closedExit } = scene;
    const screen = new this.module.Screen(
      loadedDocuments().packScene({ tiles, legend, regions, closedExit }),
      ...sizeOf(viewport),
      isInColour,
      ...this.#corner(this.#middle),
      new this.module.ScreenTiles(...fit.cell, ...tilesetOf(pictures, fit.cell)),
    );
    this.#camera = undefined;
    this.#slot.hold(screen).resetOverlay(world.regions ?? false);
    this.measures = measure(screen, this.shown, world);
  }

  [Symbol.dispose](): void {
    cancelAnimationFrame(this.#frame);
    this.#slot.clear();
  }

  draw(screen?: CanvasRenderingContext2D | null, minimap?: CanvasRenderingContext2D | null): void {
    this.#screen?.setSprites(Int32Array.from(this.#sprites().flat()));
    if (screen) this.#screen?.draw(screen, ...this.#lines(), this.marksStrips);
    if (minimap) this.#screen?.drawMinimap(minimap);
  }

  set(changes: Partial<Pick<Session, "picking" | "marksStrips">>): void {
    Object.assign(this, changes);
    this.onChange();
  }

  /** Puts a pixel of the map in the middle, at once. */
  lookAt(point: Point): void {
    this.#goal = this.#reachable(point);
    this.#moveTo(this.#goal);
  }

  /** In pixels. A drag moves at once, and a key glides. */
  pan([across, down]: Point, glides: boolean): void {
    const [x, y] = this.#reachable(this.#goal);
    if (glides) this.#glideTo(this.#reachable([x + across, y + down]));
    else this.lookAt([x + across, y + down]);
  }

  /** The cell at a pixel of the screen, which may be outside the map. */
  cellUnder([x, y]: Point): Cell {
    const { across, down } = this.camera;
    return {
      column: Math.floor((x + positionOf(across) - across.margin) / CELL),
      row: Math.floor((y - CELL + positionOf(down) - down.margin) / CELL),
    };
  }

  /** Moves the reticle by whole cells. The camera goes along. */
  aim([across, down]: Point): void {
    const { column, row } =
      this.reticle ?? this.measures[0]?.ends[this.picking] ?? this.#middleCell();
    const { width, height } = this.shown.level;
    this.reticle = {
      column: clamp(column + across, width - 1),
      row: clamp(row + down, height - 1),
    };
    this.#glideTo(this.#reachable(middleOf(this.reticle)));
  }

  /** Puts the reticle on a cell and, while measuring, an end too. */
  choose(cell: Cell = this.reticle ?? this.#middleCell()): void {
    const { width, height } = this.shown.level;
    if (cell.column !== clamp(cell.column, width - 1) || cell.row !== clamp(cell.row, height - 1))
      return;
    this.reticle = cell;
    if (this.measures.length > 0) this.moveEnd(this.picking, cell);
    this.set({ picking: "to" });
  }

  moveEnd(end: End, cell: Cell): void {
    const { route, sight } = this.store.state.settings.world ?? {};
    const ends = { ...this.measures[0]?.ends, [end]: cell };
    setWorldView(this.store, { route: route && ends, sight: sight && ends });
  }

  #reread(): void {
    const before = this.shown.level;
    this.shown = shownBy(this.store, this.module);
    const { width, cells } = this.shown.level;
    if (width === before.width && isSameBytes(cells, before.cells)) return;
    this.reticle = undefined;
    this.#middle = this.#goal = this.#start();
  }

  #start(): Point {
    return middleOf(usualEnds(this.shown.scene, this.shown.level).from);
  }

  #middleCell(): Cell {
    const [x, y] = this.#reachable(this.#goal).map((at) => Math.floor(at / CELL)) as Point;
    return {
      column: clamp(x, this.shown.level.width - 1),
      row: clamp(y, this.shown.level.height - 1),
    };
  }

  /** The camera's position that has this pixel in the middle. */
  #corner([x, y]: Point): Point {
    const [columns, rows] = sizeOf(this.viewport);
    return [x - (columns * CELL) / 2, y - ((rows - 2) * CELL) / 2];
  }

  /** The nearest pixel that the camera can have in the middle. */
  #reachable(point: Point): Point {
    const { across, down } = this.camera;
    const [x, y] = this.#corner(point);
    return [
      point[0] - x + clamp(Math.round(x), across.limit),
      point[1] - y + clamp(Math.round(y), down.limit),
    ];
  }

  #moveTo(middle: Point): void {
    this.#middle = middle;
    this.#screen?.scrollTo(...this.#corner(middle));
    this.#camera = undefined;
    this.onChange();
  }

  #glideTo(goal: Point): void {
    this.#goal = goal;
    cancelAnimationFrame(this.#frame);
    this.#middle = this.#reachable(this.#middle);
    const isCalm = wantsStillness();
    const advance = () => {
      const [[x, y], [toX, toY]] = [this.#middle, this.#goal];
      this.#moveTo(isCalm ? this.#goal : [nearer(x, toX), nearer(y, toY)]);
      if (`${this.#middle}` !== `${this.#goal}`) this.#frame = requestAnimationFrame(advance);
    };
    advance();
  }

  #sprites(): number[][] {
    const sprite = (figure: (typeof FIGURES)[number], cell?: Cell) =>
      cell ? [FIGURES.indexOf(figure), cell.column * CELL, cell.row * CELL] : [];
    const ends = this.measures.flatMap(({ ends }) => [
      sprite("from", ends.from),
      sprite("to", ends.to),
    ]);
    const [column, row] = this.shown.scene.spawns?.[0] ?? [];
    const spawn = column === undefined || row === undefined ? undefined : { column, row };
    return [sprite("spawn", spawn), sprite("reticle", this.reticle), ...ends];
  }

  #lines(): [status: string, action: string] {
    const { reticle, viewport } = this;
    const { scene, level } = this.shown;
    const [columns] = sizeOf(viewport);
    const { across, down } = this.camera;
    const title =
      scene.name ||
      (scene.recipe ? `${scene.recipe.generator} ${scene.recipe.seed ?? 1}` : "Level");
    const place = `X ${across.coarse}+${across.fine} Y ${down.coarse}+${down.fine}`;
    const scrolls = across.limit > 0 || down.limit > 0;
    const aimed = reticle && `${reticle.column},${reticle.row} ${whatIsAt(reticle, this.shown)}`;
    const found = this.measures.map(({ brief }) => brief).join(", ");
    return [
      columns > 20
        ? line(columns, `${title} ${level.width}×${level.height}`, place)
        : line(columns, place),
      line(
        columns,
        found || aimed || (scrolls ? "Drag to look around" : "The whole map"),
        found && aimed,
      ),
    ];
  }
}
