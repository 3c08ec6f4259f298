// The controls for cutting up a screenshot or a tileset.

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { pixelsFromText } from "../../api/import-options.ts";
import { checkbox } from "../../ui/fields.ts";
import { choice, type Form, textField } from "./dialog.ts";
import { numberField } from "./raw-choices.ts";
import { isImage, type Use } from "./roles.ts";

const USES = {
  tileset: "Tiles for the open level",
  screenshot: "A screenshot, to cut into a level",
  charset: "A character set of one colour",
};

const CONSOLES = [
  ["nes", "NES"],
  ["game-boy", "Game Boy"],
] as const;

export function useChoice(uses: Use[], chosen: Use | undefined, set: (use: Use) => void): unknown {
  const options = uses.map((use) => [use, USES[use]] as const);
  return uses.length > 0 ? choice("Use as", options, chosen, set) : nothing;
}

export function artChoices(form: Form): unknown {
  const { attempt, choices, change } = form;
  const { tileset, format } = attempt;
  const first = numberField(form, "firstTile", "First tile", `${attempt.firstTile ?? 0}`);
  const every = checkbox("Add its unused tiles too", choices.everyTile ?? false, (everyTile) =>
    change({ everyTile }),
  );
  const hasArt = attempt.scene?.legend?.some((tile) => tile.picture);
  if (!tileset && hasArt && (format === "tmx" || format === "tmj")) return every;
  if (!tileset)
    return format === "png" ? grid(form) : attempt.firstTile === undefined ? nothing : first;
  const [spacing, owner] = [
    numberField(form, "spacing", "Spacing", `${attempt.spacing ?? 0}`),
    choice("Characters of", [...CONSOLES], choices.console ?? attempt.console, (to) =>
      change({ console: to }),
    ),
  ];
  return html`
    ${isImage(tileset) ? grid(form) : nothing}
    <div class="pair">${isImage(tileset) ? spacing : owner}${first}</div>
    ${format === "nam" ? nothing : every}`;
}

/** An empty field shows what was found. */
function grid({ attempt, change, revision }: Form): unknown {
  const field = (name: "cellSize" | "margin", label: string, found: string) => {
    const set = (text: string) =>
      change({ [name]: text.trim() ? pixelsFromText(text) : undefined });
    return keyed(revision, textField(label, set, { placeholder: found }));
  };
  return html`
    <div class="pair">
      ${field("cellSize", "Cell size", attempt.cellSize?.join(" × ") ?? "16 × 16")}
      ${field("margin", "Margin", (attempt.margin ?? [0, 0]).join(", "))}
    </div>`;
}
