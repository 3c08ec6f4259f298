// Takes a source that was pasted on the wrong machine to one with its CPU.

import { withConvention } from "../api/conventions.ts";
import { dialectFor, withDialects } from "../api/dialects.ts";
import { conventionFor } from "../api/own-lookup.ts";
import type { Cpu } from "../api/scene.ts";
import type { Store } from "./store.ts";

/** One edit: the source of `from` becomes that of the machine's CPU, and the scene goes there. */
export function moveSource(store: Store, from: Cpu, machine: string): void {
  const { engine, state } = store;
  const { settings } = state;
  const { name, cpu } = engine.machineOf({ machine });
  const to = cpu as Cpu;
  const sources = { ...settings.sources, [from]: undefined, [to]: settings.sources?.[from] };
  const chosen = dialectFor(engine, settings, from);
  const dialect = engine.dialectsOf(to).find((each) => each === chosen);
  const fields = {
    machine,
    sources,
    ...withConvention(settings, to, conventionFor(settings, from), sources),
    ...withDialects(engine, { ...settings, sources }, { [to]: dialect }),
  };
  const replaced = settings.sources?.[to]
    ? `, in place of your other ${to.toUpperCase()} code`
    : "";
  if (store.update(fields, { reveal: true }))
    store.notify(`Moved your code to the ${name}${replaced}. Undo takes it back.`);
}

/** A source that does not assemble goes along to a machine that has its CPU and no source of its own. */
export function changeMachine(store: Store, machine: string): void {
  const { engine, state } = store;
  const cpuOf = (id: string) => engine.machineOf({ machine: id }).cpu as Cpu;
  const [fitting, cpu] = [state.problem?.otherMachine, cpuOf(machine)];
  if (fitting && cpuOf(fitting) === cpu && !state.settings.sources?.[cpu])
    moveSource(store, state.machine.cpu, machine);
  else store.update({ machine });
}
