// The map as the CPU sees it: one line of bytes, each of which can be typed over.

import { html, nothing, type TemplateResult } from "lit";
import type { Strategy } from "../api/scene.ts";
import {
  addressFormat,
  cellAddress,
  hasGuard,
  isLaidOut,
  marks,
  replayed,
  stepMark,
} from "../state/state.ts";
import { define } from "../ui/component.ts";
import { numberField } from "../ui/controls.ts";
import type { CellView, GridModel } from "../ui/grid.ts";
import tilesCss from "../ui/tiles.css?inline";
import { looks } from "../ui/tiles.ts";
import { ByteEntry } from "./byte-entry.ts";
import { ByteFields, GUARD } from "./byte-fields.ts";
import { cellName } from "./cells.ts";
import css from "./memory.css?inline";

const LINES: Partial<Record<Strategy, string>> = { packed: "bits", overlay: "bytes, in ROM" };

export class MemoryPane extends ByteFields {
  static override css = [tilesCss, css];

  protected override willUpdate(): void {
    this.entry ??= new ByteEntry(this.store);
  }

  get #mapAt(): number | undefined {
    const { replay, placement, outcome, settings } = this.state;
    return (replay?.stored ?? placement ?? outcome?.report ?? settings).mapAt;
  }

  get #strategy(): Strategy {
    return (this.state.replay?.stored ?? this.state.outcome?.report)?.strategy ?? "add";
  }

  protected override get hexDigits(): number {
    return this.#strategy === "packed" ? 1 : 2;
  }

  protected override render(): TemplateResult {
    const { store, state } = this;
    const [mapAt, strategy] = [this.#mapAt, this.#strategy];
    const { did = 0 } = marks(state);
    const address = numberField(store, {
      label: "Map address",
      text: mapAt === undefined ? "" : addressFormat(state)(mapAt),
      min: 0,
      max: state.machine.cpu === "68000" ? 0xff_ffff : 0xffff,
      hex: !state.plain,
      set: (value) => store.update({ mapAt: value }),
      clear: () => store.update({ mapAt: undefined }),
    });
    return html`
      <div class="heading">
        <h2>Memory</h2>
        <span class="hint">the same map as the CPU sees it: one line of ${LINES[strategy] ?? (state.outcome?.report.isInRom ? "bytes, in ROM" : "bytes")}</span>
        ${strategy === "overlay" ? nothing : html`<label class="hint">Map address ${address}</label>`}
      </div>
      ${
        isLaidOut(state)
          ? html`<tile-scope-laid-out .store=${store} .state=${state}></tile-scope-laid-out>`
          : html`
            <div class="line">
              ${did < 0 ? this.strayByte() : nothing} ${this.grid(this.#model())}
              ${did >= state.level.cells.length + Number(hasGuard(state)) ? this.strayByte() : nothing}
            </div>`
      }
      ${strategy === "add" ? nothing : html`<tile-scope-extras .store=${store} .state=${state}></tile-scope-extras>`}`;
  }

  #model(): GridModel {
    const { level, cursor, selected, replay } = replayed(this.state);
    const { should, did } = marks(this.state);
    const [tiles, address] = [looks(replayed(this.state)), addressFormat(this.state)];
    const isPacked = this.#strategy === "packed";
    // ROM stays as it was at every step.
    const { cells } = this.#strategy === "overlay" ? this.state.level : level;
    const cell = (index: number): CellView => {
      const id = cells[index] ?? 0;
      const at = cellAddress(this.state, index);
      const where = at === undefined ? `${index}` : address(at);
      const label = `Byte ${where}, ${cellName(index, level.width).toLowerCase()}`;
      const startsPage =
        index > 0 && (at ?? 1) % 256 === 0 && at !== cellAddress(this.state, index - 1);
      const mark = index === should ? " should" : index === did ? " did" : "";
      const [pointer, words] = stepMark(this.state, index);
      return {
        className: `${tiles[id]?.className}${mark}${pointer}${startsPage ? " page" : ""}`,
        style: tiles[id]?.style,
        label: () => `${label}${words}${index === did ? ", used by mistake" : ""}`,
        content: this.field(index, this.text(id), label, index === cursor),
      };
    };
    return {
      label: "Bytes of the map",
      columns: level.cells.length,
      rows: 1,
      cursor,
      selected,
      // The guard comes into view with the last byte.
      follow: Math.min(
        replay?.touched ?? replay?.pointer?.at ?? should ?? Math.max(did ?? cursor, 0),
        level.cells.length - 1,
      ),
      cell,
      move: (index) => this.store.point(index),
      line: {
        stride: level.width,
        underlay: (first, end) => [
          isPacked
            ? html`<tile-scope-packed aria-hidden="true" .state=${this.state} .span=${[first, end]}></tile-scope-packed>`
            : nothing,
          this.#rowLabels(first, end),
          hasGuard(this.state) ? this.#guard() : nothing,
        ],
      },
    };
  }

  #rowLabels(first: number, end: number): TemplateResult {
    const { width } = replayed(this.state).level;
    const [address, mapAt] = [addressFormat(this.state), this.#mapAt];
    const labels = [];
    for (let row = Math.floor(first / width); row * width < end; row++) {
      const start =
        mapAt === undefined || width < 4 || this.#strategy === "packed"
          ? ""
          : ` · ${address(mapAt + row * width)}`;
      labels.push(
        html`<div .style=${`--at:${row * width};--length:${width}`}><span>${width > 1 ? "row " : ""}${row}${start}</span></div>`,
      );
    }
    return html`<div class="row-labels" aria-hidden="true">${labels}</div>`;
  }

  #guard(): TemplateResult {
    const { state } = this;
    const end = state.level.cells.length;
    const mark = marks(state).did === end ? "stray" : stepMark(state, end)[0];
    return this.aside(state.replay?.guard ?? GUARD, mark, "guard", "guard");
  }
}

define("tile-scope-memory", MemoryPane);
