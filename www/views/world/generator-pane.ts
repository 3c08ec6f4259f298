// The generator, its seed, its size and its settings. Each change makes a world at once.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { capitalized } from "../../api/sentences/words.ts";
import type { GeneratorName, Recipe, Setting } from "../../api/world.ts";
import { numberBox } from "../../ui/entry-fields.ts";
import { adjustWorld, handworkOn, isOwn, openWorld } from "./generating.ts";
import type { Session } from "./session.ts";

const SMALLEST = { width: 22, height: 13 };
const FIRST: Partial<Recipe> = { width: 152, height: 96 };

/** The slider that is being moved. All that it does until it is let go is one step of undo. */
const sliding = new WeakSet<EventTarget>();

export function generatorPane(session: Session): TemplateResult {
  const { store, module, shown } = session;
  const { recipe } = shown.scene;
  const generators = module.generators();
  const generator =
    handworkOn(session) && generators.find(({ name }) => name === recipe?.generator);
  const choose = (event: Event) => {
    const name = (event.target as HTMLSelectElement).value as GeneratorName;
    const { version } = generators.find((each) => each.name === name) ?? {};
    const { seed, width, height, stamps } = recipe ?? FIRST;
    openWorld(session, { generator: name, version, seed, width, height, stamps });
  };
  const sow = (seed: number) =>
    recipe && seed !== (recipe.seed ?? 1) && openWorld(session, { ...recipe, seed });
  const side = (label: string, name: "width" | "height") =>
    numberBox(store, label, [shown.level[name], SMALLEST[name], 255], (to) =>
      adjustWorld(session, { [name]: to }),
    );
  const slider = ({ name, label, min, max, default: usual }: Setting) => {
    const value = recipe?.settings?.[name] ?? usual;
    const slide = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      const settings = { ...recipe?.settings, [name]: input.valueAsNumber };
      adjustWorld(session, { settings }, sliding.has(input));
      sliding.add(input);
    };
    return html`
      <label class="small setting">
        <span class="hint">${label}</span>
        <input type="range" min=${min} max=${max} .value=${live(`${value}`)} @input=${slide} @change=${({ target }: Event) => sliding.delete(target as EventTarget)}>
        <span aria-hidden="true">${value}</span>
      </label>`;
  };
  const shuffle = () => sow(1 + Math.floor(Math.random() * 99_999));
  const { width, height } = shown.level;
  const details = () => html`
    <div class="flow fields">
      <span class="hint">Seed</span> ${numberBox(store, "Seed", [recipe?.seed ?? 1, 0, 0xffff_ffff], sow)}
      <button type="button" part="button" @click=${shuffle}>New seed</button>
    </div>
    <div class="flow fields">
      <span class="hint">Size</span> ${side("Width", "width")} × ${side("Height", "height")}
    </div>
    ${generator?.settings.map(slider)}
    ${isOwn(session) && !shown.isSample ? html`<p class="hint">Size and sliders keep your edits.</p>` : nothing}`;
  // A spawn point is the least change that makes the standard level the user's own.
  const showStandard = () => store.update({ spawns: [[0, 0]] });
  return html`
    <section class="pane" part="pane generator" aria-label="Generator">
      <div class="flow fields">
        <h2>Generator</h2>
        <select aria-label="Generator" title=${generator?.description ?? nothing} @change=${choose}>
          <option hidden disabled .selected=${live(!generator)}>Choose…</option>
          ${generators.map(({ name }) => html`<option value=${name} .selected=${live(name === generator?.name)}>${capitalized(name)}</option>`)}
        </select>
      </div>
      ${generator ? details() : html`<p class="hint">This is your own ${width} × ${height} level. A generated world replaces it, and Undo brings it back.</p>`}
      ${shown.isSample ? html`<button type="button" class="link" @click=${showStandard}>Show ${store.state.settings.name?.toLowerCase() ?? "the standard level"} instead</button>` : nothing}
    </section>`;
}
