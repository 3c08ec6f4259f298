// The Memory pane's bytes for a level that has a layout, or is too long for one line. It loads on demand.

import { html, nothing, type TemplateResult } from "lit";
import { TilescopeError } from "../api/error.ts";
import { capitalized } from "../api/explain/words.ts";
import { bytesOf } from "../state/placement.ts";
import {
  addressFormat,
  hasGuard,
  LONGEST_LINE,
  marks,
  placedAt,
  replayed,
  spotOf,
} from "../state/state.ts";
import { define } from "../ui/component.ts";
import type { CellView, GridModel } from "../ui/grid.ts";
import { looks } from "../ui/tiles.ts";
import { ByteEntry } from "./byte-entry.ts";
import { ByteFields, GUARD } from "./byte-fields.ts";
import { type ByteLine, LaidOutLevel, type Meaning } from "./byte-lines.ts";
import { cellName } from "./cells.ts";
import css from "./laid-out.css?inline";
import { Pane } from "./pane.ts";

/** A long line shows this many bytes to each side of the cursor, or more. */
const REACH = LONGEST_LINE / 4;
/** How far back the start of a stretch is looked for. */
const LONGEST_STRETCH = 512;

/** What each kind of byte is called, and why it cannot be typed over. */
const KINDS: Record<Meaning["kind"], [name: string, refusal: string]> = {
  tiles: ["", ""],
  upper: ["an upper byte of ", "A tile ID is the lowest byte of its cell, so type over that one."],
  padding: ["padding", "That byte is padding: it belongs to no cell."],
  number: [
    "the block number of ",
    "Block numbers follow from the level. Paint it, or type over a block.",
  ],
  directory: [
    "the start of the room of ",
    "The packed rooms follow from the level. Paint it, or type over the buffer.",
  ],
  packed: [
    "the packed room of ",
    "The packed rooms follow from the level. Paint it, or type over the buffer.",
  ],
};

class LaidOut extends Pane {
  static override css = [css];

  protected override render(): unknown {
    const { store, state } = this;
    const { level, cursor, replay, problem } = replayed(state);
    const placement = replay?.memory?.placement ?? state.placement;
    if (!placement)
      return problem ? html`<p class="hint">The bytes show once the level can run.</p>` : nothing;
    const laidOut = new LaidOutLevel(placement, level, cursor);
    const lines = laidOut.lines(replay?.memory);
    const address = addressFormat(state);
    const caption = ({ name, at }: ByteLine, nth: number) =>
      nth === 0
        ? `${name}, at ${address(at)}: where each starts, then pairs of count and byte`
        : `${name}, at ${address(at)}, ${replay ? "at this step" : `with ${laidOut.roomName(laidOut.part)} unpacked`}`;
    return html`
      ${lines.map(
        (line, nth) => html`
          ${lines.length > 1 ? html`<p class="hint">${caption(line, nth)}</p>` : nothing}
          <tile-scope-byte-line class="line" .store=${store} .state=${state} .source=${{ laidOut, line }}></tile-scope-byte-line>`,
      )}
      <p class="where">${cellName(cursor, level.width)} ${this.#where(laidOut, lines.at(-1) as ByteLine)}</p>`;
  }

  #where(laidOut: LaidOutLevel, { bytes, own }: ByteLine): unknown {
    const { placement, cursor } = laidOut;
    const { cellBits, spots, idByte, tableAt, numberSpots, mapAt } = placement;
    const address = addressFormat(this.state);
    const at = address(placedAt(placement, cursor));
    if (tableAt !== undefined) {
      const numberAt = address(mapAt + (spotOf(numberSpots, laidOut.part) >> 3));
      return `is in block ${laidOut.blockNumber}, as ${numberAt} says. Its tile is at ${at}, for every use of that block.`;
    }
    if (cellBits === 8)
      return `is at ${at}${placement.roomBytes ? ", once its room is unpacked" : ""}.`;
    if (cellBits > 8)
      return `is the ${bytesOf(cellBits)} bytes from ${at}. Its tile ID is the ${idByte ? "last" : "first"}.`;
    const low = spotOf(spots, cursor) & 7;
    const digits = (bytes[own] ?? 0).toString(2).padStart(8, "0");
    const [start, end] = [8 - low - cellBits, 8 - low];
    return html`is ${cellBits > 1 ? `bits ${low + cellBits - 1}–${low}` : `bit ${low}`} of ${at}:
      <code>${digits.slice(0, start)}<b>${digits.slice(start, end)}</b>${digits.slice(end)}</code>`;
  }
}

interface Source {
  laidOut: LaidOutLevel;
  line: ByteLine;
}

class Line extends ByteFields {
  static override properties = { source: { attribute: false } };
  declare source: Source;

  /** It stays while a byte is half typed, since its first digit may have renumbered the blocks. */
  #shown!: Source;
  /** A byte that was chosen on the line itself, for as long as the same cell is selected. */
  #chosen?: { offset: number; cursor: number };
  /** The offsets of the first byte that the grid has, and of its cursor. */
  #start = 0;
  #offset = 0;

  protected override willUpdate(): void {
    this.entry ??= new ByteEntry(this.store, {
      read: () => this.#window,
      write: (index, bytes, merge) => this.#write(this.#start + index, bytes, merge),
    });
    if (this.entry.draftAt(this.#offset - this.#start) !== undefined) return;
    this.#shown = this.source;
    const { line, laidOut } = this.source;
    if (this.#chosen?.cursor !== laidOut.cursor) this.#chosen = undefined;
    this.#offset = Math.min(this.#chosen?.offset ?? line.own, line.bytes.length - 1);
    const isLong = line.bytes.length > LONGEST_LINE;
    this.#start = isLong ? Math.max(Math.floor(this.#offset / REACH) - 1, 0) * REACH : 0;
  }

  get #window(): Uint8Array {
    return this.#shown.line.bytes.subarray(this.#start, this.#start + LONGEST_LINE);
  }

  /** The address of the byte that the selected result used by mistake. */
  get #did(): number | undefined {
    const { finding, replay } = this.state;
    return replay || finding?.did?.address === finding?.should ? undefined : finding?.did?.address;
  }

  protected override render(): unknown {
    const { line, laidOut } = this.#shown;
    const { mapAt, bytes, roomAt } = laidOut.placement;
    const [did, first] = [this.#did, line.at + this.#start];
    const end = first + this.#window.length;
    const isGuarded = hasGuard(this.state) && end === mapAt + bytes.length;
    // With rooms, the buffer's line shows it.
    const isOff = did !== undefined && line.at === (roomAt ?? mapAt);
    const guard = () =>
      this.aside(this.state.replay?.guard ?? GUARD, did === end ? "stray" : "", "guard", "guard");
    return [
      isOff && did < first ? this.strayByte() : nothing,
      this.grid(this.#model(isGuarded ? guard() : nothing)),
      isOff && did >= end + Number(isGuarded) ? this.strayByte() : nothing,
    ];
  }

  #model(guard: unknown): GridModel {
    const { line, laidOut } = this.#shown;
    const { placement, level } = laidOut;
    const [start, did, memory] = [this.#start, this.#did, this.state.replay?.memory];
    const [tiles, address] = [looks(replayed(this.state)), addressFormat(this.state)];
    const { should } = marks(this.state);
    const [cursor, columns] = [this.#offset - start, this.#window.length];
    const cell = (index: number): CellView => {
      const [at, byte] = [line.at + start + index, line.bytes[start + index] ?? 0];
      const { kind, cell } = line.meaning(start + index);
      const look = kind === "tiles" && placement.cellBits >= 8 ? tiles[byte] : undefined;
      const owner = cell === undefined ? "" : cellName(cell, level.width).toLowerCase();
      const label = `Byte ${address(at)}, ${KINDS[kind][0]}${owner}`;
      const into = should === undefined ? -1 : at - placedAt(placement, should);
      const isOwn = into >= 0 && into < bytesOf(placement.cellBits);
      const isTouched = memory?.touched.includes(at);
      const classes = [
        look?.className ?? kind,
        isOwn
          ? "should"
          : at === did
            ? "did"
            : kind !== "tiles" && cell === laidOut.cursor && "leads",
        isTouched ? "pointer touched" : at === memory?.pointer && "pointer",
        index > 0 && at % 256 === 0 && "page",
      ];
      // Padding may hold anything.
      const text = kind === "padding" && !memory ? "··" : this.text(byte);
      return {
        className: classes.filter(Boolean).join(" "),
        style: look?.style,
        label: () => `${label}${isTouched ? ", just used" : at === did ? ", used by mistake" : ""}`,
        content: this.field(index, text, label, index === cursor),
      };
    };
    const stepped = [...(memory?.touched ?? []), memory?.pointer ?? -1]
      .map((at) => at - line.at - start)
      .find((index) => index >= 0 && index < columns);
    return {
      label: line.name,
      columns,
      rows: 1,
      cursor,
      selected: cursor,
      follow: stepped ?? cursor,
      cell,
      move: (index) => this.#choose(start + index),
      line: { stride: 16, underlay: (first, end) => [this.#stretches(first, end), guard] },
    };
  }

  #stretches(first: number, end: number): TemplateResult {
    const { line } = this.#shown;
    const name = (index: number) => line.meaning(this.#start + index).stretch;
    const labels = [];
    for (let next = first; next < end; ) {
      const stretch = name(next);
      let from = next;
      while (from > Math.max(0, first - LONGEST_STRETCH) && name(from - 1) === stretch) from--;
      while (next < end && name(next) === stretch) next++;
      const isAddressed = next - from > 3 && from > first - LONGEST_STRETCH;
      const at = isAddressed ? ` · ${addressFormat(this.state)(line.at + this.#start + from)}` : "";
      const text = next - from > 1 ? stretch + at : stretch.replace(/^[a-z ]+/, "");
      labels.push(
        html`<div .style=${`--at:${from};--length:${next - from}`}><span>${text}</span></div>`,
      );
    }
    return html`<div class="row-labels" aria-hidden="true">${labels}</div>`;
  }

  #choose(offset: number): void {
    const { cursor } = replayed(this.store.state);
    const { cell = cursor } = this.#shown.line.meaning(offset);
    [this.#chosen, this.#offset] = [{ offset, cursor: cell }, offset];
    this.store.point(cell);
  }

  #write(offset: number, bytes: number[], merge?: boolean): boolean {
    const { line, laidOut } = this.#shown;
    const kinds = bytes.map((_, into) => line.meaning(offset + into).kind);
    try {
      if (!kinds.includes("tiles")) throw new TilescopeError(KINDS[kinds[0] ?? "padding"][1]);
      if (!this.store.paint(0, laidOut.written(offset, bytes), merge)) return false;
    } catch (error) {
      if (!(error instanceof TilescopeError)) throw error;
      this.store.notify(capitalized(error.message), true);
      return false;
    }
    const isLost = (kind: string, into: number) =>
      kind !== "tiles" && bytes[into] !== line.bytes[offset + into];
    if (kinds.some(isLost)) this.store.notify("Only the bytes that hold tile IDs were taken.");
    return true;
  }
}

define("tile-scope-laid-out", LaidOut);
define("tile-scope-byte-line", Line);
