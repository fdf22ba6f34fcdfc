import { createEngine } from '../engine/create-engine.ts';
import type { Engine, EngineOptions } from '../engine/types.ts';
import type { Result } from '../messages/result.ts';
import { flowPaths } from '../model/flow-paths.ts';
import type { Flow } from '../model/flow.ts';
import type { Scenario } from '../model/scenario.ts';
import { expectationOf } from './expectation.ts';
import { Meter } from './meter.ts';
import { replay } from './moves.ts';
import { firstDifference, type Outcome, type ScenarioDifference } from './scenario-difference.ts';
import { say } from './scenario-messages.ts';
import { standInDirectory } from './stand-ins.ts';

export interface ScenarioOptions extends Partial<Omit<EngineOptions, 'flows'>> {
  /** The flows that subprocess steps run. */
  flows?: readonly Flow[];
  /** Once it is aborted, the promise rejects with its reason. */
  signal?: { throwIfAborted(): void };
}

export interface ScenarioResult extends Pick<Scenario, 'id' | 'name'> {
  passed: boolean;
  /** The first point at which the run is not as expected. */
  difference?: ScenarioDifference;
  /** What happened, in the shape of `expected`. Absent when the scenario could not be run through. */
  actual?: Scenario['expected'];
}

export interface ScenarioReport {
  /** Whether every scenario passed. */
  passed: boolean;
  results: ScenarioResult[];
  /** The edges that the scenarios crossed. */
  coveredEdgeIds: string[];
}

/** About what the engine spends on one entry of a history, in the meter's steps. */
const STEPS_PER_ENTRY = 30;

async function outcomeOf(engine: Engine, flow: Flow, scenario: Scenario): Promise<Result<Outcome>> {
  const { applicant, form, moves } = scenario;
  const request = { code: flow.code, version: flow.version, applicant, form };
  if (!moves) return engine.preview(request);
  const replayed = await replay(engine, request, moves);
  if (!replayed.ok) return replayed;
  const { turns, stuck } = replayed;
  const { status, reason, history } = turns.at(-1)!.instance;
  return { ok: true, status, reason, history, stuck };
}

/** The body of `runScenarios`. */
export async function checkScenarios(
  flow: Flow,
  options: ScenarioOptions,
): Promise<ScenarioReport> {
  const { flows = [], directory = standInDirectory(), approverKinds, signal } = options;
  const engine = createEngine({ flows: [flow, ...flows], directory, approverKinds });
  const paths = flowPaths(flow, flows);
  const meter = new Meter({ signal });
  const results: ScenarioResult[] = [];
  for (const scenario of flow.scenarios ?? []) {
    signal?.throwIfAborted();
    const { id, name, expected } = scenario;
    const outcome = await outcomeOf(engine, flow, scenario);
    meter.pass(STEPS_PER_ENTRY * (outcome.ok ? outcome.history.length : 1));
    await meter.pace();
    const difference = outcome.ok
      ? await firstDifference(expected, outcome, paths, directory)
      : say('scenario.refused', { cause: outcome.error });
    results.push({
      id,
      name,
      passed: !difference,
      ...(difference && { difference }),
      ...(outcome.ok && !outcome.stuck && { actual: expectationOf(outcome) }),
    });
  }
  signal?.throwIfAborted();
  const covered = new Set(results.flatMap(({ actual }) => actual?.edgeIds ?? []));
  return {
    passed: results.every(({ passed }) => passed),
    results,
    coveredEdgeIds: flow.edges.map(({ id }) => id).filter((id) => covered.has(id)),
  };
}
