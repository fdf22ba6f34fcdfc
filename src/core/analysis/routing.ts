import type { Message } from '../messages/message.ts';
import type { Flow } from '../model/flow.ts';
import { buildGraph, hasBranches } from '../model/graph.ts';
import type { HistoryEntry } from '../model/history.ts';
import { edgeIdOf } from './branch-title.ts';
import { explainDeath } from './dead-branches.ts';
import { levelsOf, NONE, type Forms } from './diagrams.ts';
import { openDraft } from './draft.ts';
import { say } from './messages.ts';
import { Meter, withinBudget } from './meter.ts';
import { downstream, type Arc, type Station } from './net.ts';
import { createRoster } from './people.ts';
import { crossedIn, probeByReading, probeByRunning } from './probes.ts';
import { errandTo, pursue } from './pursue.ts';
import { lacksApprover, openStudy, type Study, type Version } from './study.ts';
import { findLoneValues, sampleThresholds } from './thresholds.ts';
import type { BranchVerdict, Example, RoutingOptions, RoutingReport } from './types.ts';

/** With more branches than this, an example is made to take as many of them as it can. */
const FEW_BRANCHES = 60;
const MOST_MISFITS = 40;

type Verdicts = Map<string, BranchVerdict>;

/** Gives each branch that some form may take an example, or finds it dead after all. */
async function findExamples(study: Study, version: Version, live: Arc[], verdicts: Verdicts) {
  const { plain, space, net, draft } = version;
  const { and } = space.sets;
  const isOpen = (arc: Arc) => !verdicts.has(edgeIdOf(arc));
  const doubts = new Map<Arc, Message | undefined>();
  const hopeless: Arc[] = [];
  const blind = downstream(
    [...draft.blindSpots].map((nodeId) => net.stationAt({ nodeId, path: [] })),
  );

  function confirm(example: Example, history: readonly HistoryEntry[]): void {
    for (const edgeId of crossedIn(version, history)) {
      if (!verdicts.has(edgeId)) verdicts.set(edgeId, { edgeId, verdict: 'reachable', ...example });
    }
  }

  async function crowded(set: Forms, from: number): Promise<Forms> {
    for (let [index, misfits] = [from + 1, 0]; live[index] && misfits < MOST_MISFITS; index++) {
      if (!isOpen(live[index]!)) continue;
      const both = await space.meter.solve(() => and(set, plain.arcs[live[index]!.index]!));
      [set, misfits] = both === NONE ? [set, misfits + 1] : [both, 0];
    }
    return set;
  }

  for (const [place, arc] of live.entries()) {
    space.meter.progress = 0.1 + (0.5 * place) / live.length;
    if (!isOpen(arc)) continue;
    const taking = plain.arcs[arc.index]!;
    const approved = and(taking, plain.approved);
    const best = approved === NONE ? taking : approved;
    const first = live.length > FEW_BRANCHES && place > 0 ? await crowded(best, place) : best;
    for (const set of new Set([first, best, taking])) {
      const values = isOpen(arc) && study.solve(set);
      const trial = values && (await study.tryOut(version, values));
      if (!trial || !trial.run.ok) continue;
      confirm(trial.example, trial.run.history);
      if (lacksApprover(trial)) doubts.set(arc, trial.run.explanation);
    }
    await space.meter.pace();
  }

  for (const arc of live) {
    if (!isOpen(arc)) continue;
    if (blind.has(arc.from)) doubts.set(arc, say('analysis.behind-subprocess'));
    else {
      const { found, isHopeless } = await pursue(await errandTo(study, version, arc));
      if (found) confirm(found.example, found.arrival.instance.history);
      if (isHopeless) hopeless.push(arc);
    }
    if (!isOpen(arc)) continue;
    const asked = levelsOf(version.edited.arcs[arc.index]!);
    const isPersonal = study.applicantLevels.some((level) => asked.has(level));
    doubts.set(
      arc,
      doubts.get(arc) ?? say(isPersonal ? 'analysis.needs-directory' : 'analysis.not-found'),
    );
  }
  for (const [arc, explanation] of doubts) {
    const edgeId = edgeIdOf(arc);
    if (isOpen(arc)) verdicts.set(edgeId, { edgeId, verdict: 'unknown', explanation });
  }
  return hopeless;
}

async function examine(
  study: Study,
  verdicts: Verdicts,
  report: RoutingReport,
  options: RoutingOptions,
) {
  const version = study.versions[0]!;
  const { net, edited, space } = version;
  const gateways: Station[] = net.stations.filter(
    ({ scope, vertex }) => !scope.parent && hasBranches(vertex),
  );
  const arcs = gateways.flatMap(({ outgoing }) => outgoing);
  async function bury(dead: Arc[]): Promise<void> {
    for (const edgeId of dead.map(edgeIdOf)) verdicts.set(edgeId, { edgeId, verdict: 'dead' });
    for (const arc of dead) {
      const { cause, warning } = explainDeath(study, version, arc);
      verdicts.get(edgeIdOf(arc))!.explanation = cause;
      if (warning) report.warnings.push(warning);
      await space.meter.pace();
    }
  }

  await bury(arcs.filter(({ index }) => edited.arcs[index] === NONE));
  const running = probeByRunning(study, version);
  for (const gateway of gateways) {
    report.warnings.push(...(await findLoneValues(study, version, gateway, running)));
  }
  const live = arcs.filter(({ index }) => edited.arcs[index] !== NONE);
  await bury(await findExamples(study, version, live, verdicts));
  const isSmooth = !study.hasLackedApprover() && version.draft.blindSpots.size === 0;
  const probe = isSmooth ? probeByReading(study, version) : running;
  for (const [place, gateway] of options.thresholds === false ? [] : gateways.entries()) {
    space.meter.progress = 0.6 + (0.4 * place) / gateways.length;
    for await (const sample of sampleThresholds(study, version, gateway, probe))
      report.thresholds.push(sample);
  }
}

/** The body of `analyzeRouting`. */
export async function analyze(flow: Flow, options: RoutingOptions): Promise<RoutingReport> {
  const meter = new Meter(options);
  const roster = createRoster(options.directory);
  const report: RoutingReport = { branches: [], thresholds: [], warnings: [], complete: false };
  const verdicts: Verdicts = new Map();
  const opened = await openDraft(flow, options, roster, meter, 'subprocesses');

  if (opened.ok) {
    report.complete = await withinBudget(async () =>
      examine(await openStudy([opened.draft], roster, meter), verdicts, report, options),
    );
  } else report.blocked = opened.error;
  const explanation = report.blocked ?? say('analysis.over-budget');
  for (const { source, edge } of buildGraph(flow).links) {
    if (!hasBranches(source)) continue;
    report.branches.push(
      verdicts.get(edge.id) ?? { edgeId: edge.id, verdict: 'unknown', explanation },
    );
  }
  meter.finish();
  return report;
}
