import { routeOf } from '../engine/route.ts';
import type { Preview } from '../engine/types.ts';
import type { Result } from '../messages/result.ts';
import type { HistoryEntry } from '../model/history.ts';
import type { Net, Station } from './net.ts';
import { isStep, routeStepOf } from './steps.ts';
import type { Route } from './types.ts';

/** What a preview and a request in progress have in common. */
export type Ran = Result<
  Pick<Preview, 'status' | 'reason' | 'explanation' | 'history' | 'stopped'>
>;

/** The steps that a run entered, in order. */
export function stepsEntered(net: Net, history: readonly HistoryEntry[]): Station[] {
  return history
    .flatMap((entry) => (entry.type === 'entered' ? net.stationAt(entry) : []))
    .filter(isStep);
}

export function routeFrom(net: Net, run: Ran): Route {
  if (!run.ok) {
    return {
      status: 'REFUSED',
      reason: run.error.code,
      explanation: run.error,
      edgeIds: [],
      steps: [],
    };
  }
  const { status, reason, explanation, history, stopped } = run;
  return {
    status,
    ...(reason !== undefined && { reason }),
    ...(explanation && { explanation }),
    edgeIds: routeOf(history).edgeIds,
    steps: stepsEntered(net, history.slice(0, stopped?.visit)).map(routeStepOf),
  };
}
