// Works out what an unknown lookup does, and proves that with a check of the scene that it finds.

import { type Engine, loadEngine } from "../../engine/engine.ts";
import { advanced, finished, STEPS_PER_ADVANCE, type Work } from "../../engine/jobs.ts";
import { describeCheck } from "../check.ts";
import { RESULTS } from "../conventions.ts";
import { conventionFor } from "../own-lookup.ts";
import { expanded, type Scene } from "../scene.ts";
import { describeFindings, sizeQuestion } from "./findings.ts";
import { describeNoLookup } from "./no-lookup.ts";
import type { Found, Proof, Report } from "./report.ts";
import type { ExplainOptions, Explanation } from "./types.ts";
import { captionOf, coverageOf, describeLookup, headline, MEANINGS } from "./words.ts";

/** The instructions that a proof may take, and those that follow its first failure. */
const PROOF_STEPS = 18_000_000;
const NAMING_STEPS = 400_000;

/** Explains the scene's source for its machine's CPU. Its `convention` may leave out any field. */
export async function explain(
  given: Scene = {},
  options: ExplainOptions = {},
): Promise<Explanation> {
  const [engine, scene] = await Promise.all([loadEngine(), expanded(given)]);
  return finished(explaining(engine, scene, options.size), options);
}

type Explaining = Pick<Engine, "Explainer" | "Check" | "machineOf">;
type Size = ExplainOptions["size"];

/** @internal `onDraft` is given the explanation while it is still to be proved. */
export function* explaining(
  engine: Explaining,
  given: Scene,
  size?: Size,
  onDraft?: (draft: Explanation) => void,
): Work<Explanation> {
  const { draft, proof } = yield* drafting(engine, given, size);
  if (!proof) return draft;
  onDraft?.(draft);
  return yield* proof;
}

/** @internal An explanation without its proof, which can take longer, and the work that adds it. */
export function* drafting(
  engine: Explaining,
  given: Scene,
  size?: Size,
): Work<{ draft: Explanation; proof?: Work<Explanation> }> {
  const { cpu } = engine.machineOf({ machine: given.machine });
  const told = conventionFor(given, cpu);
  // Those of other CPUs stay in the scene.
  const isByCpu = told !== given.convention;
  const convention = isByCpu ? { ...given.convention, [cpu]: undefined } : undefined;
  using explainer = new engine.Explainer({ ...given, convention }, told, ...(size ?? []));
  yield* advanced(explainer);
  const [report, scene] = [explainer.report() as Report, explainer.scene()];
  if (!report.found || !scene) return { draft: withoutLookup(report) };
  const { found } = report;
  const describe = (isReady: boolean, check?: Proof) =>
    described(report, { ...found, isReady }, scene, conventionFor(scene, cpu) ?? {}, check);
  const draft = describe(found.isReady);
  // With a finding there is nothing to prove, and only a wrap still lacks its line.
  const { findings } = found;
  if (!found.isReady || (findings[0] && findings.every(({ kind }) => kind !== "wraps"))) {
    return { draft };
  }
  function* proof(scene: Scene): Work<Explanation> {
    const check = yield* proving(engine, scene);
    if (!check) return draft;
    // Any other failure of a result that was guessed says that we misread it, and blames nobody.
    const isSound =
      check.passed ||
      RESULTS.some((role) => told?.[role]) ||
      check.diagnosis === "unknown-state" ||
      findings.length > 0;
    return describe(isSound, check);
  }
  return { draft, proof: proof(scene) };
}

/** Gives nothing for a routine that is too slow to prove at once. */
function* proving(engine: Pick<Engine, "Check">, scene: Scene): Work<Proof | undefined> {
  using check = new engine.Check(scene, false);
  let steps = PROOF_STEPS;
  while (!check.advance(STEPS_PER_ADVANCE)) {
    // After one failure, a few more calls are enough to name the mistake.
    steps = Math.min(steps - STEPS_PER_ADVANCE, check.hasFailed() ? NAMING_STEPS : steps);
    if (steps <= 0 && !check.hasFailed()) return undefined;
    if (steps <= 0) check.cutShort();
    yield check.progress();
  }
  const report = check.report();
  return { ...describeCheck(report), unknown: report.judgement.unknown };
}

function withoutLookup(report: Report): Explanation {
  return {
    ...describeNoLookup(report),
    convention: null,
    address: null,
    terms: [],
    addressBits: [],
    layout: null,
    preset: null,
    cellSize: [8, 8],
    origin: [0, 0],
    edges: "refuse",
    width: 0,
    height: 0,
    addresses: [],
    sizeQuestion: null,
    findings: [],
    assumptions: [],
    choices: choicesOf(report),
    lines: [],
    coverage: { exhaustive: false, calls: 0, domain: "There is no formula to compare with." },
    bytes: 0,
    cycles: [0, 0],
    scene: null,
  };
}

function choicesOf({ entries, found }: Report): Explanation["choices"] {
  const others = entries.slice(1).filter(({ isLookup }) => !isLookup);
  return {
    entries: entries.map(({ label, line, isLookup }) => ({ label, line, isLookup })),
    arguments: found?.inputs ?? [],
    results: found?.results.map(([role, place]) => ({ role, place })) ?? [],
    setup: [...new Set([...(entries[0]?.setup ?? []), ...others.map(({ label }) => label)])],
  };
}

function described(
  report: Report,
  found: Found,
  scene: Scene,
  convention: NonNullable<Explanation["convention"]>,
  check?: Proof,
): Explanation {
  const { offset, bits, shift, blocks, size } = found;
  const findings = describeFindings(found, convention, check);
  const cellSize = (scene.cellSize as [number, number] | undefined) ?? [8, 8];
  const geometry = {
    cellSize,
    origin: (scene.origin as [number, number] | undefined) ?? [0, 0],
    edges: scene.edges ?? "refuse",
  } satisfies Partial<Explanation>;
  return {
    summary: headline(found),
    explanation: describeLookup(found, convention, geometry),
    convention,
    address: found.address,
    terms: found.terms.map((term, index) => ({
      text: term.text,
      axis: term.part && (term.part[0] ? "down" : "across"),
      bits: term.bits,
      caption: captionOf(found, index),
    })),
    addressBits: found.addressBits,
    layout:
      offset === null
        ? null
        : {
            offset,
            ...(bits !== 8 && { bits }),
            ...(shift && { shift }),
            ...(blocks && { blocks }),
          },
    preset: found.preset,
    ...geometry,
    width: size[0],
    height: size[1],
    addresses: found.addresses.map((address) => (address < 0 ? null : address)),
    sizeQuestion: sizeQuestion(found),
    findings,
    assumptions: found.assumptions.map(({ isName, name, value, meaning }) => ({
      field: isName ? "define" : "given",
      name,
      value,
      meaning: MEANINGS[meaning],
    })),
    choices: choicesOf(report),
    lines: found.lines,
    coverage: coverageOf(found, convention, check),
    bytes: found.bytes,
    cycles: found.cycles,
    scene: found.isReady ? scene : null,
  };
}
