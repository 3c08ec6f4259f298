// The spawn points and the tagged regions, as lists.

import { html, nothing, type TemplateResult } from "lit";
import type { Region } from "../../api/scene.ts";
import { counted } from "../../api/sentences/words.ts";
import { type Cell, holds } from "../../ui/block.ts";
import { numberBox, textBox } from "../../ui/entry-fields.ts";
import { once } from "./once.ts";
import type { Workbench } from "./workbench.ts";

/** Of more than this, the list has only those at the cursor. */
const MOST_ROWS = 40;

export function places(bench: Workbench): TemplateResult {
  const { store, cursor } = bench;
  const { level, settings } = store.state;
  const { spawns = [], regions = [] } = settings;
  const remove = (name: string, act: () => void) => {
    const onClick = once((event) => {
      (event.target as Element).closest(".places")?.querySelector("h2")?.focus();
      act();
    });
    return html`<button type="button" class="link" aria-label="Remove ${name}" @click=${onClick}>Remove</button>`;
  };
  const spawnRow = ([at, [column, row]]: [number, Cell]) => {
    const name = `Spawn point ${at + 1}`;
    const set = (cell: Cell) => store.update({ spawns: spawns.with(at, cell) });
    return html`
      <li class="flow">
        <span class="name">${name}</span>
        <span class="flow numbers">
          <label>Column ${numberBox(store, `${name}, column`, [column, 0, level.width - 1], (to) => set([to, row]))}</label>
          <label>Row ${numberBox(store, `${name}, row`, [row, 0, level.height - 1], (to) => set([column, to]))}</label>
        </span>
        ${remove(name.toLowerCase(), () => store.update({ spawns: spawns.toSpliced(at, 1) }))}
      </li>`;
  };
  const regionRow = ([at, region]: [number, Region]) => {
    const name = `Region ${at + 1}`;
    const set = (fields: Partial<Region>, merge = false) =>
      store.update({ regions: regions.with(at, { ...region, ...fields }) }, { merge });
    const number = (label: string, field: Exclude<keyof Region, "tag">, min: number, max: number) =>
      html`<label>${label} ${numberBox(store, `${name}, ${field}`, [region[field], min, max], (to) => set({ [field]: to }))}</label>`;
    return html`
      <li class="flow">
        <span class="name">${textBox(`${name}, tag`, region.tag, (tag, merge) => set({ tag }, merge))}</span>
        <span class="flow numbers">
          ${number("Column", "column", 0, level.width - region.width)}
          ${number("Row", "row", 0, level.height - region.height)}
          ${number("Width", "width", 1, level.width - region.column)}
          ${number("Height", "height", 1, level.height - region.row)}
        </span>
        ${remove(name.toLowerCase(), () => store.update({ regions: regions.toSpliced(at, 1) }))}
      </li>`;
  };
  const isLong = spawns.length + regions.length > MOST_ROWS;
  const rows = [
    ...[...spawns.entries()]
      .filter(([, at]) => !isLong || `${at}` === `${cursor}`)
      .slice(0, MOST_ROWS)
      .map(spawnRow),
    ...[...regions.entries()]
      .filter(([, box]) => !isLong || holds(box, cursor))
      .slice(0, MOST_ROWS)
      .map(regionRow),
  ];
  const advice = isLong
    ? "There are too many to list, so this shows those at the cursor."
    : "The Spawn and Region tools add them, and the Move tool drags them.";
  return html`
    <div class="heading">
      <h2 tabindex="-1">Places</h2>
      <span class="hint">${counted(spawns.length, "spawn point")}, ${counted(regions.length, "region")}. ${advice}</span>
    </div>
    ${rows.length > 0 ? html`<ul class="bare">${rows}</ul>` : nothing}`;
}
