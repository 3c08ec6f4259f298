// The link that sends a level to a friend as a game, and what its sender should know.

import { encodeLink } from "../api/link.ts";
import { gameMaker } from "../api/play/game.ts";
import { hasExit, obstacleIn } from "../api/play/reach.ts";
import { clock, hasRecord, replayed } from "../api/play/record.ts";
import type { Scene } from "../api/scene.ts";
import { FAULT_NAMES } from "../api/sentences/fault-names.ts";
import { listed, sentences } from "../api/sentences/words.ts";
import { finished } from "../engine/jobs.ts";
import { fetched } from "../state/attempt.ts";
import { hasOwnCode } from "../state/level-fields.ts";
import type { Store } from "../state/store.ts";

export interface SharedGame {
  scene: Scene;
  /** The time to beat, if its replay bears it out. */
  time?: string;
  warnings: string[];
}

/**
 * Without the pictures of tiles that no cell holds, which are most of an imported tileset. Their entries
 * stay, since a run depends on the highest ID.
 */
export function withArtInUse(scene: Scene): Scene {
  const { tiles, legend } = scene;
  if (!tiles || !legend?.some(({ picture }) => picture)) return scene;
  const used = new Set(tiles.flat());
  return {
    ...scene,
    legend: legend.map(({ picture, ...bare }, id) => (used.has(id) ? { ...bare, picture } : bare)),
  };
}

export async function sharedGame(store: Store): Promise<SharedGame> {
  const [{ scene, state }, brief] = [store, store.gameBrief];
  const { play, faults = [] } = scene;
  const maker =
    hasRecord(play) &&
    (await fetched(finished(gameMaker({ cpu: state.machine.cpu, brief, scene: () => scene }))));
  const rival = maker && (await finished(replayed(maker, play)));
  const isRight = faults.length === 0 && !hasOwnCode(scene);
  const obstacle = !rival && isRight && hasExit(state.level) && obstacleIn(state);
  const isUnproved =
    !rival && !obstacle && hasExit(state.level) && (play?.movement === "platform" || !isRight);
  const warnings = [
    obstacle,
    !hasExit(state.level) && "This level has no exit, so nobody can finish it.",
    isUnproved &&
      "Nobody has finished this level yet, so it may not be possible. Finish it once, and your time goes into the link.",
    faults.length > 0 &&
      `Your friend plays with ${listed(faults.map((fault) => `“${FAULT_NAMES[fault]}”`))} on.`,
  ];
  // What other views were showing would only lengthen the link.
  const { world, lesson, basic, lines, explain, loop, ...own } = withArtInUse(scene);
  return {
    scene: { ...own, view: "play", play: rival ? play : { movement: play?.movement } },
    time: rival ? clock(rival.time, true) : undefined,
    warnings: warnings.filter((warning): warning is string => Boolean(warning)),
  };
}

/** For a figure, which has no Share panel. */
export async function copyGameLink(store: Store, address: string): Promise<void> {
  const { scene, warnings } = await sharedGame(store);
  const link = await encodeLink(scene, new URL(address, location.href));
  const isCopied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  store.notify(
    sentences(isCopied ? "The link is copied." : `Copy this link: ${link}`, ...warnings),
  );
}
