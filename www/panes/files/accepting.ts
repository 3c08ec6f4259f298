// What accepting an import does to the scene.

import type { Scene, Tile } from "../../api/scene.ts";
import { hasOwnCode, placementOf, withLevel } from "../../state/level-fields.ts";
import type { Store } from "../../state/store.ts";
import type { Attempt } from "./reading.ts";

/** What the open level has, which the user may ask to take along. */
export type Borrowable = "legend" | "sheet" | "placement";

export interface Import extends Attempt {
  fileName?: string;
  borrowed?: Borrowable[];
}

export function borrowable(work: Scene, read: Attempt): Borrowable[] {
  const { scene, format, isWhole } = read;
  if (!scene || isWhole || format === "charset") return [];
  // Only our own map brings the code that its cell size is right for.
  const isResized = format !== "map" && scene.cellSize && hasOwnCode(work);
  if (read.isRepainted) return isResized ? ["placement"] : [];
  // A file's legend may hold no more than IDs, as a Tiled map's often does.
  const art = (["legend", "sheet"] as const).filter(
    (field) => work[field] && (field === "legend" || !scene.sheet),
  );
  const isPlaced = isResized || Object.keys(placementIn(work)).some((field) => !(field in scene));
  return isPlaced ? [...art, "placement"] : art;
}

/** The fields of its placement that a scene gives. */
function placementIn(scene: Scene): Scene {
  return Object.fromEntries(Object.entries(placementOf(scene)).filter(([, value]) => value));
}

/** The user's tiles by ID, but the file says which cells are empty, and may bring new pictures. */
function borrowedLegend(mine: Tile[] = [], theirs: Tile[] = []): Tile[] {
  const plain = (id: number) => ({ name: `tile ${id}`, property: 0 });
  const myEmpty = mine.find((tile) => tile.empty);
  return Array.from({ length: Math.max(mine.length, theirs.length) }, (_, id) => {
    const [own, other] = [mine[id], theirs[id]];
    if (other?.empty) return myEmpty ?? other;
    if (!own || own.empty) return other ?? plain(id);
    return other?.picture ? { ...own, picture: other.picture } : own;
  });
}

/** The scene that accepting would give. */
export function previewOf(work: Scene, read: Import): Scene {
  const fields = fieldsOf(work, read);
  if (read.isWhole) return fields;
  return isEdit(read) ? { ...work, ...fields } : withLevel(work, fields);
}

/** Characters and tilesets change the open level. Anything else begins a document. */
export const isEdit = ({ format, isRepainted }: Attempt) => isRepainted || format === "charset";

export function accept(store: Store, read: Import): boolean {
  const fields = fieldsOf(store.scene, read);
  if (read.isWhole) return store.replace(fields);
  if (isEdit(read)) return store.update(fields);
  return store.openLevel(fields, { reveal: true });
}

function fieldsOf(work: Scene, read: Import): Scene {
  const { scene = {}, format, isWhole, fileName, borrowed = [] } = read;
  if (isWhole) return scene;
  if (format === "charset")
    return { sheet: { ...work.sheet, characters: scene.sheet?.characters }, view: "tiles" };
  const kept = borrowable(work, read).filter((field) => borrowed.includes(field));
  const cellSize = kept.includes("placement") && format !== "map" ? work.cellSize : scene.cellSize;
  if (read.isRepainted) return { legend: scene.legend, cellSize };
  const { movement } = work.play ?? {};
  const view = format === "ctm" ? "tiles" : (scene.view ?? work.view);
  return {
    ...placementOf(kept.includes("placement") ? work : {}),
    // A new version of a level moves as the old one did, but has no time to beat.
    play: kept.includes("legend") && movement ? { movement } : undefined,
    ...scene,
    cellSize,
    ...(kept.includes("legend") && { legend: borrowedLegend(work.legend, scene.legend) }),
    ...(kept.includes("sheet") && { sheet: work.sheet }),
    // So that the list of levels and its exports can tell it from the others.
    name: scene.name || (fileName && [...fileName.replace(/\.\w+$/, "")].slice(0, 60).join("")),
    // A lesson would hide the level.
    view: view === "lesson" ? "level" : view,
  };
}
