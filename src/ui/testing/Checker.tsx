import { useEffect, useRef } from 'react';
import { isSameJson } from '../../core/format/serialize.ts';
import { blockingErrors } from '../simulator/FlowErrors.tsx';
import { useDesigner, useDesignerStore } from '../store/designer-store.ts';
import { NO_ISSUES } from '../store/problems.ts';
import { useRouting, useScenarioResults } from './use-checks.ts';

const PAUSE_MS = 300;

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

  const warnedOf = useRef(flow);
  useEffect(() => {
    // While a step is being renamed, the warnings stay where they are instead of blinking.
    const { edges, form } = warnedOf.current;
    const isLikelySame = isSameJson([edges, form], [flow.edges, flow.form]);
    if (status === 'running' && isLikelySame) return;
    warnedOf.current = flow;
    setInsights(value?.warnings ?? NO_ISSUES);
  }, [flow, status, value, setInsights]);
  return null;
}
