// What stands behind a probe in a game that may be wrong: its sums, the mistake, and the call itself.
// This loads on demand, with the general engine.

import { type Game, gameMaker, type Question } from "../../api/play/game.ts";
import { nameMistakes } from "../../api/sentences/mistakes.ts";
import { describeStop } from "../../api/sentences/stop.ts";
import { finished } from "../../engine/jobs.ts";
import type { Placement } from "../../generated/engine.js";
import { cellAt } from "../../state/placement.ts";
import { addressFormat } from "../../state/state.ts";
import { loadRunner } from "../../state/store.ts";
import { isWrong } from "./overlay.ts";
import type { Started } from "./session.ts";
import type { XRay } from "./x-ray.ts";

type Findings = Pick<XRay, "account" | "misread" | "diagnosis">;

export class Inquiry {
  #game?: Game;
  #placement?: Placement;
  readonly #surveyed = new Set<string>();
  /** A diagnosis takes longer than a frame should, and a probe stays in one cell for many. */
  #known = new Map<string, Findings>();

  about({ game, staged, store }: Started, corner: number, question: Question): Findings {
    const { column, row, read, should, seen } = question;
    if (game !== this.#game) {
      [this.#game, this.#placement, this.#known] = [game, undefined, new Map()];
      this.#surveyed.clear();
    }
    const key = `${column} ${row} ${read} ${seen.tile} ${store.state.plain}`;
    const known = this.#known.get(key);
    if (known || !game.full) return known ?? {};
    const area = `${column >> 2} ${row >> 2}`;
    const surveys = (isWrong(question) || read !== should) && !this.#surveyed.has(area);
    if (surveys) this.#surveyed.add(area);
    const account = game.full.account(corner, surveys);
    const { width } = staged.level;
    const isAstray = read !== undefined && read !== should;
    if (isAstray) this.#placement ??= game.full.placement();
    const found = {
      account,
      misread:
        isAstray && this.#placement
          ? cellAt(this.#placement, read, row * width + column, width)
          : undefined,
      diagnosis: account?.stop
        ? describeStop(account.stop)
        : account && nameMistakes(account.judgement, addressFormat(store.state)),
    };
    this.#known.set(key, found);
    return found;
  }
}

/** Opens the timeline at the first instruction of a probe's call. */
export async function stepInto(session: Started, { x, y }: Question): Promise<void> {
  const { store, staged, game } = session;
  const [maker] = await Promise.all([
    finished(gameMaker({ ...staged, brief: undefined })),
    loadRunner(),
    import("../../panes/timeline/pane.ts"),
  ]);
  if (session.game !== game) return;
  // The call is made again in a copy of the game, which leaves the run as it was.
  using copy = maker.make();
  copy.resume(game);
  const timeline = copy.full?.timeline(x, y);
  if (timeline) store.visit(timeline, `the probe at x ${x}, y ${y}`);
}
