// The job runner and the owner of handles, and that nothing else does their work.

import { readdirSync, readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Slot } from "../../www/engine/handles.ts";
import { awaited, finished, Job } from "../../www/engine/jobs.ts";
import { abortable } from "../../www/engine/pacing.ts";

let now = 0;
let log: string[] = [];
beforeEach(() => {
  log = [];
  vi.spyOn(performance, "now").mockImplementation(() => now);
});
afterEach(() => vi.restoreAllMocks());

const handle = (name: string) => ({ [Symbol.dispose]: () => log.push(`${name} freed`) });

/** Takes a millisecond for each step. */
function* counting(name: string, steps: number) {
  using _ = handle(name);
  for (let step = 1; step <= steps; step++) {
    now++;
    yield (100 * step) / steps;
  }
  log.push(`${name} done`);
  return name;
}

test("short work ends within the call, and long work pauses every 8 ms", async () => {
  const job = new Job();
  void job.start(counting("short", 7));
  expect([log, job.isBusy]).toEqual([["short done", "short freed"], false]);
  const onPause = vi.fn();
  const long = job.start(counting("long", 20), { onPause });
  expect([job.isBusy, await long, onPause.mock.calls]).toEqual([true, "long", [[40], [80]]]);
});

test("work that is a third done may overrun, and other work may not", () => {
  const [near, far] = [new Job(), new Job()];
  void near.start(counting("near", 20), { mayOverrun: true });
  void far.start(counting("far", 30), { mayOverrun: true });
  expect([near.isBusy, far.isBusy]).toEqual([false, true]);
  far.cancel();
});

test("the next work frees the last one's handles before it starts", async () => {
  const job = new Job();
  const results = [job.start(counting("old", 50)), job.start(counting("new", 1))];
  expect(await Promise.all(results)).toEqual([undefined, "new"]);
  expect(log).toEqual(["old freed", "new done", "new freed"]);
});

test("work may replace itself, as when a listener to its result edits the scene", async () => {
  const job = new Job();
  function* replacing() {
    using _ = handle("old");
    void job.start(counting("new", 10));
    yield;
    log.push("old went on");
  }
  await job.start(replacing());
  await vi.waitUntil(() => !job.isBusy);
  expect(log).toEqual(["old freed", "new done", "new freed"]);
});

test("what work awaits is aborted with it, and a rejection is thrown into it", async () => {
  const job = new Job();
  const waiting = (signal: AbortSignal) =>
    new Promise((_, reject) => signal.addEventListener("abort", reject));
  const cancelled = job.start(abortable(waiting));
  job.cancel();
  expect(await cancelled).toBeUndefined();
  await expect(job.start(awaited(Promise.reject(new Error("offline"))))).rejects.toThrow("offline");
});

test("a caller's signal and a listener's error both free the handles", async () => {
  const stop = new AbortController();
  const aborted = finished(counting("aborted", 50), { signal: stop.signal });
  stop.abort();
  await expect(aborted).rejects.toThrow(/abort/);
  const onProgress = () => expect.unreachable("a mistake");
  await expect(finished(counting("heard", 50), { onProgress })).rejects.toThrow("a mistake");
  expect(log).toEqual(["aborted freed", "heard freed"]);
});

test("a panic is not hidden by the failure to free the handle that it struck", async () => {
  const panic = new WebAssembly.RuntimeError("unreachable");
  function* struck() {
    using _ = { [Symbol.dispose]: () => expect.unreachable("still borrowed") };
    yield;
    throw panic;
  }
  await expect(finished(struck())).rejects.toBe(panic);
});

test("a slot frees each handle once, unless it is taken", () => {
  const [slot, second] = [new Slot(handle("first")), handle("second")];
  slot.hold(second);
  slot.hold(second);
  expect(slot.take()).toBe(second);
  slot.clear();
  expect(log).toEqual(["first freed"]);
});

test("no other file frees a handle by hand or makes slices of its own", () => {
  const files = readdirSync("www", { recursive: true, encoding: "utf8" });
  const own = files.filter((file) => /^(?!generated).*\.ts$/.test(file));
  const having = (pattern: RegExp) =>
    own.filter((file) => pattern.test(readFileSync(`www/${file}`, "utf8")));
  expect(having(/\.free(\?\.)?\(/)).toEqual([]);
  expect(having(/SLICE_|MessageChannel|scheduler\.yield/)).toEqual(["engine/jobs.ts"]);
});
