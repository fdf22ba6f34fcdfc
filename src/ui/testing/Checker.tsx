import { useEffect, useRef } from 'react';
import type { Flow } from '../../core/model/flow.ts';
import type { Issue } from '../../core/validation/issue.ts';
import { blockingErrors } from '../simulator/FlowErrors.tsx';
import { useDesigner, useDesignerStore } from '../store/designer-store.ts';
import { NO_ISSUES } from '../store/problems.ts';
import { useRouting, useScenarioResults } from './use-checks.ts';

const PAUSE_MS = 300;

/**
 * The warnings about branches whose conditions have not changed since. They stay up until the next
 * answer, since “No problems” in the meantime would be untrue.
 */
function stillLikely(warnings: readonly Issue[], then: Flow, now: Flow): readonly Issue[] {
  if (then.edges === now.edges || warnings.length === 0) return warnings;
  const before = new Map(then.edges.map(({ id, condition }) => [id, condition]));
  const same = new Set(
    now.edges.filter(({ id, condition }) => before.get(id) === condition).map(({ id }) => id),
  );
  return warnings.filter(({ edgeId = '', edgeIds = [] }) =>
    [edgeId, ...edgeIds].every((id) => same.has(id)),
  );
}

/** Keeps the analysis and the scenarios up to date, and the analysis's warnings among the problems. */
export function Checker() {
  const store = useDesignerStore();
  const canRun = useDesigner((state) => blockingErrors(state.problems.all).length === 0);
  const setInsights = useDesigner((state) => state.setInsights);
  const flow = useDesigner((state) => state.validated);
  const { status, value } = useRouting({ delay: PAUSE_MS });
  const scenarios = useScenarioResults({ isWanted: canRun, delay: PAUSE_MS });

  const isSettled = !canRun || scenarios.status !== 'running';
  const failedScenarios = scenarios.value?.results.filter(({ passed }) => !passed).length;
  useEffect(() => {
    if (isSettled) store.setState({ failedScenarios: canRun ? failedScenarios : undefined });
  }, [store, canRun, isSettled, failedScenarios]);

  const answer = useRef({ flow, warnings: NO_ISSUES });
  useEffect(() => {
    if (status !== 'running') answer.current = { flow, warnings: value?.warnings ?? NO_ISSUES };
    const warnings = stillLikely(answer.current.warnings, answer.current.flow, flow);
    if (status !== 'running' || warnings !== answer.current.warnings) setInsights(warnings);
  }, [flow, status, value, setInsights]);
  return null;
}
