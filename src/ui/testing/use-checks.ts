import { useMemo } from 'react';
import { analyzeRouting } from '../../core/analysis/entry-points.ts';
import { runScenarios } from '../../core/analysis/run-scenarios.ts';
import { behaviourOf } from '../../core/format/behaviour.ts';
import { useDesigner } from '../store/designer-store.ts';
import { useBench } from './bench.ts';
import { useJob, type JobTiming } from './job.ts';
import { useQuestion, type Question } from './question.ts';
import { useStandIns } from './use-people.ts';

/** In a larger flow, threshold samples are most of the work, and wait until someone asks for them. */
const ALWAYS_SAMPLED_NODES = 100;

function differsOnlyInNames(a: Question, b: Question): boolean {
  const isSameHost = a.directory === b.directory && a.flows === b.flows && a.kinds === b.kinds;
  return isSameHost && behaviourOf(a) === behaviourOf(b);
}

/** The analysis of the draft's branches. A rename repeats it only if a sentence may hold the name. */
export function useRouting(timing?: JobTiming, needsThresholds = false) {
  const flow = useDesigner((state) => state.validated);
  const { question, options } = useQuestion(flow);
  const bench = useBench();
  const isSmall = flow.nodes.length <= ALWAYS_SAMPLED_NODES;
  return useJob(
    needsThresholds && !isSmall ? bench.thresholds : bench.routing,
    question,
    async (effort, last) => {
      const isWordless =
        last?.value.warnings.length === 0 &&
        !last.value.blocked &&
        last.value.branches.every(({ explanation }) => !explanation);
      if (isWordless && differsOnlyInNames(last.inputs, question)) return last.value;
      return analyzeRouting(flow, {
        ...options,
        ...effort,
        thresholds: needsThresholds || isSmall,
      });
    },
    timing,
  );
}

/** The results of the draft's scenarios. */
export function useScenarioResults(timing?: JobTiming) {
  const flow = useDesigner((state) => state.validated);
  const { scenarios } = flow;
  const { question, options } = useQuestion(flow);
  const standIns = useStandIns();
  return useJob(
    useBench().scenarios,
    useMemo(() => ({ ...question, scenarios }), [question, scenarios]),
    async ({ signal }, last) => {
      if (!scenarios?.length) return { passed: true, results: [], coveredEdgeIds: [] };
      const wasPassing = last?.value.passed && last.inputs.scenarios === scenarios;
      if (wasPassing && differsOnlyInNames(last.inputs, question)) return last.value;
      return runScenarios(flow, { ...options, directory: options.directory ?? standIns, signal });
    },
    timing,
  );
}
