// What Map and Results draw of an emulated machine's run.

import { html, nothing } from "lit";
import { PROPERTY_BITS } from "../../api/level.ts";
import { hasOwnLookup } from "../../api/own-lookup.ts";
import { EXIT_CHECK } from "../../api/sentences/checks.ts";
import { causes, loadCauses } from "../../api/sentences/on-failure.ts";
import { passCause } from "../../api/sentences/run-notes.ts";
import { headline, verdictOf } from "../../api/sentences/verdict.ts";
import { outlines, spokenMarks } from "../../panes/cells.ts";
import type { MapData } from "../../panes/map.ts";
import { remarks } from "../../panes/remarks.ts";
import type { ResultsData } from "../../panes/results.ts";
import { cellAddress, marks, replayed, type Shown } from "../../state/shown.ts";
import { addressFormat, type State } from "../../state/state.ts";
import type { Store } from "../../state/store.ts";
import { link } from "../../ui/controls.ts";
import type { Mark } from "../../ui/grid/model.ts";

export function mapData(state: Shown & Pick<State, "brush">): MapData {
  const { level, settings, cursor, selected, replay, brush } = replayed(state);
  const [address, spoken] = [addressFormat(state), spokenMarks(state)];
  return {
    ...{ level, settings, cursor, selected, brush },
    marks: [...outlines(state), exitTag(state)],
    follow: [replay?.touched ?? replay?.pointer?.at ?? marks(state).should],
    isLocked: replay?.picks,
    hint: replay?.picks ? "Choose a cell to inspect." : undefined,
    about(index) {
      const byte = cellAddress(state, index);
      return `${byte === undefined ? "" : `, address ${address(byte)}`}${spoken(index)}`;
    },
  };
}

/** The property byte that the CPU read for the exit, while it is closed or has just opened. */
function exitTag({ outcome, level: { cells, legend }, settings, replay }: Shown): Mark {
  const at = cells.length + EXIT_CHECK;
  const [now, before = now] = [outcome?.report.results[at], outcome?.before?.[at]];
  const isRead = outcome && !outcome.report.isInRom && verdictOf(outcome.report, at) !== "missing";
  const isShown = isRead && !replay && (settings.closedExit || before !== now);
  const exit = legend.findIndex(({ property }) => property & PROPERTY_BITS.exit);
  const text = `property byte ${before === now ? "" : `${before} → `}${now}`;
  return { index: isShown ? cells.indexOf(exit) : undefined, kind: "tag", text };
}

export function resultsData(state: State, store: Store): ResultsData {
  const { level, settings, cursor, selected, outcome, problem, progress, isStopped } = state;
  const report = progress === undefined ? outcome?.report : undefined;
  const waiting = isStopped ? "Stopped" : "Running…";
  const again = isStopped && !problem ? link("Run again", () => store.start()) : nothing;
  const isRefused = Boolean(problem && !outcome);
  return {
    ...{ level, settings, cursor, selected },
    report: outcome?.report,
    before: outcome?.before,
    isStale: progress !== undefined || Boolean(problem && outcome),
    hasChecks: !hasOwnLookup(settings, state.machine),
    isMisread: isMisread(state),
    offBy: outcome?.addresses && ((row) => offBy(state, row)),
    verdict: {
      text: problem ? "Nothing can run" : report ? headline(report) : waiting,
      tone: problem ? "wrong" : report ? (report.passed ? "right" : "wrong") : "",
      after: progress
        ? html`<span class="hint">${progress}%</span>${link("Stop", () => store.stop())}`
        : again,
    },
    explanation:
      problem && outcome
        ? "These are the results from before your last change."
        : report && cause(state, store),
    [isRefused ? "problem" : "remarks"]: remarks(state, store),
  };
}

function isMisread({ finding, replay }: Shown): boolean {
  return !replay && finding?.did !== undefined && finding.did.address !== finding.should;
}

function cause(state: Shown, store: Store): string {
  const { report, judgement } = state.outcome as NonNullable<Shown["outcome"]>;
  if (!judgement) return passCause(report);
  if (!causes) void loadCauses().then(() => causes && store.view({}));
  return causes?.cause(report, judgement, addressFormat(state)) ?? "";
}

function offBy(state: Shown, row: number): number | undefined {
  const { outcome, level } = state;
  let common: number | undefined;
  for (let cell = row * level.width; cell < (row + 1) * level.width; cell++) {
    const [read = -1, own] = [outcome?.addresses?.[cell], cellAddress(state, cell)];
    if (read < 0 || own === undefined || (common ?? read - own) !== read - own) return undefined;
    common = read - own;
  }
  return common;
}
