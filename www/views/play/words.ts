// What the Play view says has just happened.

import type { Level } from "../../api/level.ts";
import type { Question } from "../../api/play/game.ts";
import { counted } from "../../api/sentences/words.ts";
import type { Started } from "./session.ts";

const EDGE = "That is the edge of the map.";
const PHANTOMS = { blocked: "wall", shut: "closed exit", hurt: "hazard", won: "exit" };

export const nameOf = (id: number | undefined, { legend }: Level): string =>
  legend[id ?? -1]?.name || `tile ${id}`;

/** Of the last frame. Most frames have nothing to say. */
export function eventIn(session: Started, coinsBefore: number): string | undefined {
  const { game, player, before, mistake, staged } = session;
  const [taken, step] = [
    game.taken.length,
    session.movement === "cells" && game.hasAsked && game.question(0),
  ];
  const wrong = mistake && wrongAnswer(mistake, staged.level);
  const said = (sentence: string) => (wrong ? `${wrong} ${sentence}` : sentence);
  if (player.hasWon)
    return said(step ? `You won in ${counted(player.steps, "step")}.` : "You won.");
  if (player.lives === 0) return said("That was your last life.");
  if (taken > coinsBefore)
    return said(
      taken < game.coins
        ? `${taken} of ${game.coins} coins.`
        : "That was the last coin: the exit is open.",
    );
  if (wrong) return wrong;
  if (step) return rightStep(step, staged.level, player.steps === before.steps);
  return player.hurts > before.hurts ? "Ouch! Back you go." : undefined;
}

function rightStep({ seen, truth }: Question, level: Level, isHeld: boolean): string {
  const name = nameOf(truth.tile, level);
  const sentences = {
    blocked: `Blocked by ${name}.`,
    shut: "The exit is closed.",
    refused: EDGE,
    hurt: isHeld ? EDGE : `Ouch: ${name} costs a life.`,
    moved: isHeld ? EDGE : `You stepped onto ${name}.`,
    won: EDGE,
  };
  const isLucky = seen.tile !== undefined && seen.tile !== truth.tile;
  const luck = ` The routine saw ${nameOf(seen.tile, level)}, which by luck acts the same.`;
  return sentences[truth.effect] + (isLucky ? luck : "");
}

function wrongAnswer({ seen, truth }: Question, level: Level): string {
  const [saw, real] = [nameOf(seen.tile, level), nameOf(truth.tile, level)];
  if (truth.tile === undefined) {
    return seen.tile === undefined
      ? "The routine gave no answer."
      : `The routine saw ${saw} beyond the edge of the map, where it should have refused.`;
  }
  if (seen.effect === "refused") {
    return seen.tile === undefined
      ? `The routine gave no tile for this cell, although it holds ${real}.`
      : `The routine read ${seen.tile} where there is ${real}, and tile_property refused it.`;
  }
  const mistake =
    seen.tile === truth.tile
      ? `the routine gave ${real} the wrong property byte`
      : `the routine saw ${saw} where there is ${real}`;
  return seen.effect === "moved"
    ? `You went straight through: ${mistake}.`
    : `A phantom ${PHANTOMS[seen.effect]}: ${mistake}.`;
}
