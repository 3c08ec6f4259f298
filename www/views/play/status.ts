// The coins and the clock, what has just happened, and the card at the end of a run.

import { html, nothing, type TemplateResult } from "lit";
import { looks } from "../../api/looks/index.ts";
import { FRAMES_A_SECOND } from "../../api/play/game.ts";
import { hasExit } from "../../api/play/reach.ts";
import { clock, MOST_FRAMES } from "../../api/play/record.ts";
import { capitalized } from "../../api/sentences/words.ts";
import { attempt, fetched } from "../../state/attempt.ts";
import { link } from "../../ui/controls.ts";
import { type Picture, swatch } from "../../ui/pictures.ts";
import type { Staged, Started } from "./session.ts";

const LIVES = 3;

const coins = new WeakMap<Staged, Picture | undefined>();

/** As from the side, where no ground lies under it. */
function coinOf(staged: Staged): Picture | undefined {
  if (!coins.has(staged)) {
    const { level, settings } = staged;
    const pictures = looks({ level, settings: { ...settings, play: { movement: "platform" } } });
    coins.set(staged, pictures(level.legend.findIndex((tile) => tile.coin)));
  }
  return coins.get(staged);
}

export function scores({ game, player, staged, ghost, movement }: Started): TemplateResult {
  const coin = game.coins > 0 && coinOf(staged);
  const [column, row] = player.at;
  return html`
    <div class="scores" part="scores">
      ${coin ? html`<p>${swatch({ ...coin, ground: "transparent" })}<span class="visually-hidden">Coins: </span><b>${game.taken.length}/${game.coins}</b></p>` : nothing}
      ${movement === "cells" ? html`<p><b class="hearts" role="img" aria-label="Lives: ${player.lives}">${"♥".repeat(player.lives).padEnd(LIVES, "♡")}</b><span class="visually-hidden" part="position">Column ${column}, row ${row}</span></p>` : nothing}
      <p><b role="timer" aria-label="Time">${clock(player.frames)}</b>${ghost ? html`<span class="hint">beat ${clock(ghost.time, true)}</span>` : nothing}</p>
    </div>`;
}

function verdict({ player: { frames }, beaten, isAssisted }: Started): string {
  if (isAssisted) return "A switch changed during the run, so this time is not kept.";
  if (frames > MOST_FRAMES) return "A run of over half an hour is not kept.";
  if (beaten === undefined) return "That is now the time to beat.";
  if (beaten === frames) return "That equals the time to beat.";
  const gap = (Math.abs(beaten - frames) / FRAMES_A_SECOND).toFixed(2);
  return frames < beaten
    ? `A new best, by ${gap} seconds!`
    : `${gap} seconds behind the time to beat, ${clock(beaten, true)}.`;
}

export function ending(
  session: Started,
  again: (event: Event) => void,
  share?: () => void,
): TemplateResult {
  const { player, beaten = Infinity, isAssisted } = session;
  const offersTime =
    share && player.hasWon && !isAssisted && player.frames < Math.min(beaten, MOST_FRAMES);
  return html`
    <section class="ending" part="ending" aria-label="The end">
      <h2>${player.hasWon ? html`Finished in <b>${clock(player.frames, true)}</b>` : "No lives left"}</h2>
      ${player.hasWon ? html`<p>${verdict(session)}</p>` : nothing}
      <p class="choices">
        <button type="button" part="button" class=${offersTime ? "" : "primary"} @click=${again}>Play again</button>
        ${offersTime ? html`<button type="button" part="button" class="primary" @click=${share}>Share your time</button>` : nothing}
      </p>
    </section>`;
}

const levelsWithExits = new WeakMap<Uint8Array, boolean>();

/** What a player should know before they start. */
export function remarks({ store, staged, maker, rival }: Started, hasWaysOn: boolean): unknown[] {
  const tryAGame = () =>
    attempt(store, async () => {
      const { GAMES } = await fetched(import("../../api/play/samples.ts"));
      store.replace({ ...GAMES[0], view: "play" });
    });
  const remark = (text: string, way: unknown = nothing) =>
    html`<p class="remark" role="note"><span>${text}</span> ${way}</p>`;
  const { message, roomierMachine } = maker?.problem ?? {};
  const roomier = roomierMachine && store.engine.machines().find(({ id }) => id === roomierMachine);
  const { level, settings } = staged;
  const canEnd = levelsWithExits.get(level.cells) ?? hasExit(level);
  levelsWithExits.set(level.cells, canEnd);
  const lack = !canEnd ? "exit" : !settings.spawns && "spawn point";
  return [
    message &&
      remark(
        `${capitalized(message)} So the reference answers, with no CPU and no faults.`,
        roomier
          ? link(`Play on the ${roomier.name}`, () => store.update({ machine: roomier.id }))
          : nothing,
      ),
    rival === "rejected" &&
      remark(
        `The time of ${clock(settings.play?.time ?? 0, true)} does not count: its run does not finish this level in that time${settings.faults ? " while a fault is on" : ""}.`,
      ),
    lack &&
      hasWaysOn &&
      remark(
        `This level is not a game yet, since it has no ${lack}. Press Remix to add one.`,
        link("Play a sample game", tryAGame),
      ),
  ].map((each) => each || nothing);
}
