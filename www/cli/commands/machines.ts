// tilescope machines

import { machines as listMachines } from "../../api/index.ts";
import { memorySize } from "../../api/sentences/measures.ts";
import { aligned } from "../columns.ts";
import { defineCommand, JSON_OPTION } from "../command.ts";

export const machines = defineCommand({
  name: "machines",
  summary: "List the machines",
  operands: [],
  options: JSON_OPTION,
  async run({ json }) {
    const all = await listMachines();
    const rows = all.map(({ id, name, cpu, clockHz, ramBytes }) => {
      return [id, name, cpu, `${(clockHz / 1e6).toFixed(2)} MHz`, memorySize(ramBytes)];
    });
    console.log(
      json ? JSON.stringify(all) : aligned([["id", "name", "cpu", "clock", "RAM"], ...rows]),
    );
    return 0;
  },
});
