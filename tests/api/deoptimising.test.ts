// Node 20 aborts if it drops optimised code during a WASM call that returns a JavaScript reference.

import { setFlagsFromString } from "node:v8";
import { expect, test, vi } from "vitest";
import { loadWorld } from "../../www/api/world.ts";

setFlagsFromString("--allow-natives-syntax");
const native = (name) => new Function("it", `return %${name}(it)`);

test("a call that gives an object survives the loss of its optimised code", async () => {
  const { generators } = await loadWorld();
  native("PrepareFunctionForOptimization")(generators);
  const expected = generators();
  native("OptimizeFunctionOnNextCall")(generators);
  generators();

  // The module makes each of its strings with this, in the middle of the call.
  const { decode } = TextDecoder.prototype;
  const spy = vi.spyOn(TextDecoder.prototype, "decode").mockImplementation(function (bytes) {
    native("DeoptimizeFunction")(generators);
    return decode.call(this, bytes);
  });
  expect(generators()).toEqual(expected);
  expect(spy).toHaveBeenCalled();
});
