// The fields that say what lookup to search for.

import { html, nothing, type TemplateResult } from "lit";
import { RESULTS, type Result } from "../../api/conventions.ts";
import { conventionFor, hasOwnLookup } from "../../api/own-lookup.ts";
import type { Convention } from "../../api/scene.ts";
import type { State } from "../../state/state.ts";
import { link } from "../../ui/controls.ts";
import { checkbox, type Options, select } from "../../ui/fields.ts";
import type { Search } from "./search.ts";

const ANY = "any";
const USUAL: Convention = { column: ANY, row: ANY, tile: ANY };

const TAKES: Options<"column" | "x"> = [
  ["column", "a cell"],
  ["x", "a pixel"],
];

const GIVES: Options<Result> = [
  ["tile", "the tile"],
  ["address", "its address"],
  ["offset", "its offset"],
  ["property", "its property"],
  ["blocked", "if it blocks"],
];

type Field = "column" | "row" | "x" | "y" | Result;

export function asking(
  search: Search,
  { settings, machine }: Pick<State, "settings" | "machine">,
): TemplateResult {
  const own = hasOwnLookup(settings, machine) ? conventionFor(settings, machine.cpu) : undefined;
  const { column, row, x, y, tile, address, offset, property, blocked, valid } =
    search.asked.call ?? own ?? USUAL;
  const [takes, gives]: Convention[] = [
    { column, row, x, y },
    { tile, address, offset, property, blocked },
  ];
  const call: Convention = { ...takes, ...gives, valid };
  const result = RESULTS.find((name) => call[name]) ?? "tile";
  const ask = (changed: Convention) => search.ask({ call: changed });
  const place = (field: Field, label: string) => {
    const commit = ({ target }: Event) =>
      ask({ ...call, [field]: (target as HTMLInputElement).value.trim() || ANY });
    const typed = `${call[field]}`.toLowerCase() === ANY ? "" : `${call[field]}`;
    const found = search.isCurrent && search.chosen?.convention[field];
    return html`<input class="place" aria-label=${label} placeholder=${found || ANY} size=${Math.max(4, typed.length, `${found}`.length)} autocomplete="off" autocapitalize="off" spellcheck="false" .value=${typed} @change=${commit}>`;
  };
  const take = (first: "column" | "x") =>
    ask({ ...gives, valid, ...(first === "x" ? { x: ANY, y: ANY } : { column: ANY, row: ANY }) });
  const places = x
    ? [place("x", "Place of x"), place("y", "Place of y")]
    : [place("column", "Place of the column"), place("row", "Place of the row")];
  return html`
    <div class="flow asking control">
      <span class="in-line"><label class="in-line">Takes ${select(TAKES, x ? "x" : "column", take)}</label> in ${places}</span>
      <span class="in-line"><label class="in-line">Gives ${select(GIVES, result, (name) => ask({ ...takes, valid, [name]: ANY }))}</label> in ${place(result, "Place of the result")}</span>
      <span class="in-line switches">${checkbox("Edge checks", Boolean(valid), (isOn) => ask({ ...call, valid: isOn ? ANY : undefined }))}
      ${checkbox("Any layout", search.asked.anyLayout ?? false, (anyLayout) => search.ask({ anyLayout }))}</span>
      ${own && search.asked.call ? link("Call it as yours is called", () => search.ask({ call: undefined })) : nothing}
    </div>`;
}
