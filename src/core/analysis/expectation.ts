import { routeOf } from '../engine/route.ts';
import type { Instance } from '../model/instance.ts';
import type { Scenario } from '../model/scenario.ts';

/** The route and outcome of a run or a preview, as a scenario's `expected` keeps them. */
export function expectationOf({
  status,
  reason,
  history,
}: Pick<Instance, 'status' | 'reason' | 'history'>): Scenario['expected'] {
  const { edgeIds, steps } = routeOf(history);
  return {
    status,
    ...(reason !== undefined && { reason }),
    edgeIds,
    steps: steps.map(({ nodeId, path, assignees }) => ({
      nodeId,
      ...(path.length > 0 && { path }),
      assignees,
    })),
  };
}
