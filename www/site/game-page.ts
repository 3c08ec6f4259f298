// A game as one page with its own title, tags and preview picture, for a level that a link cannot hold.

import { TilescopeError } from "../api/error.ts";
import type { LevelAndSettings } from "../api/level.ts";
import { prepareLooks } from "../api/looks/needs.ts";
import type { Scene } from "../api/scene.ts";
import type { Store } from "../state/store.ts";
import { saveFile } from "../ui/save-file.ts";
import { Scenery } from "../ui/scenery.ts";
import { oneFile } from "./one-file.ts";

/** What chat programs show in full, in pixels. */
const PREVIEW = { width: 1200, height: 630 };
const LEAST_CELL = 48;

/** The level around its start. */
async function previewOf(scene: LevelAndSettings): Promise<Blob> {
  await prepareLooks(scene);
  const [{ width, height, cells }, { cellSize = [8, 8] as const, spawns }] = [
    scene.level,
    scene.settings,
  ];
  const canvas = new OffscreenCanvas(PREVIEW.width, PREVIEW.height);
  const shape = cellSize[1] / cellSize[0];
  const across = Math.ceil(
    Math.max(PREVIEW.width / width, PREVIEW.height / height / shape, LEAST_CELL),
  );
  const down = Math.ceil(across * shape);
  const [column = 0, row = 0] = spawns?.[0] ?? [];
  const corner = (start: number, all: number, screen: number) =>
    -Math.round(Math.min(Math.max(start - screen / 2, 0), all - screen));
  new Scenery(scene).draw(
    canvas.getContext("2d") as OffscreenCanvasRenderingContext2D,
    {
      cell: [across, down],
      corner: [
        corner(column * across, width * across, PREVIEW.width),
        corner(row * down, height * down, PREVIEW.height),
      ],
    },
    (cell) => Number(cells[cell]),
    false,
  );
  return canvas.convertToBlob();
}

/** As it was typed: with or without its scheme and its last slash. */
function folderOf(typed: string): URL | undefined {
  const text = typed.trim();
  if (!text) return undefined;
  const whole = (text.includes("://") ? text : `https://${text}`).replace(
    /(\/[^/]*\.html?|\/)?$/i,
    "/",
  );
  if (/^https?:/i.test(whole) && URL.canParse(whole)) return new URL(whole);
  throw new TilescopeError(`“${text}” is not an address on the web.`);
}

export async function saveGamePage(store: Store, scene: Scene, typedFolder: string): Promise<void> {
  const { name = "A Tilescope game", author, description } = scene;
  // The picture's name is part of an address, and must reach the disk unchanged.
  const stem =
    name
      .normalize("NFD")
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join("-")
      .slice(0, 60) ?? "game";
  const folder = folderOf(typedFolder);
  const tags = {
    title: author ? `${name}, by ${author}` : name,
    description: description ?? "Reach the exit, with a real retro CPU deciding every collision.",
    image: folder ? new URL(`${stem}.png`, folder).href : `${stem}.png`,
  };
  const [page, picture] = await Promise.all([oneFile(scene, tags), previewOf(store.state)]);
  saveFile(`${stem}.html`, page);
  saveFile(`${stem}.png`, picture);
}
