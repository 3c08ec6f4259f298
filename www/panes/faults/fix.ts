// A fault's fix, as the difference between the faulty routines and the correct ones.

import { structuredPatch } from "diff";
import { routines } from "../../api/rom.ts";
import type { Fault, Scene } from "../../api/scene.ts";

/** Each line begins with `+`, `-` or a space. An ellipsis stands for those that are left out. */
export async function fix(scene: Scene, fault: Fault): Promise<string[]> {
  const faulty = await routines({ ...scene, faults: [fault] });
  const correct = await routines({ ...scene, faults: [] });
  const { hunks } = structuredPatch("", "", faulty, correct, "", "", { context: 2 });
  return hunks.flatMap(({ lines }, at) => (at > 0 ? [" …", ...lines] : lines));
}
