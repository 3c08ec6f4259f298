// One of several sentences. An answer is an option's number in the file, whatever order is shown.

import { shuffled } from "../dice.ts";
import {
  type Judgement,
  known,
  type Parts,
  type Puzzle,
  RIGHT,
  required,
  wrongLines,
} from "./question.ts";

export const NOTHING_CHOSEN: Judgement = {
  verdict: "unreadable",
  explanation: "Choose one first.",
};

export function choicePuzzle(parts: Parts): Puzzle {
  const lines = wrongLines(parts);
  const texts = [
    parts.fill(required(parts, "right")),
    ...lines.map(({ setting, answer }) => parts.fill(setting, answer)),
  ];
  const options = texts.map((text, at) => ({ answer: `${at + 1}`, text }));
  const mistakes = lines.map(({ answer, explanation }, at) => ({
    answer: `${at + 2}`,
    name: `Chose “${answer}”`,
    explanation,
  }));
  return {
    form: { type: "options", options: shuffled(options, parts.roll) },
    solution: "1",
    mistakes,
    async judge(text) {
      const mistake = mistakes.find(({ answer }) => answer === text);
      return text === "1" ? RIGHT : mistake ? known(mistake) : NOTHING_CHOSEN;
    },
  };
}
