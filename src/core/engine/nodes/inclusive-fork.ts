import { chooseBranches } from '../branches.ts';
import type { Run, Visit } from '../run.ts';

/** Starts every branch that holds, and tells their join how many to wait for. */
export function enterInclusiveFork(run: Run, visit: Visit): void {
  const taken = chooseBranches(run, visit, Infinity);
  const { scope, vertex, path } = visit;
  const nodeId = scope.plan.inclusivePairs.get(vertex)?.join.node.id;
  if (nodeId !== undefined && run.isPending) {
    const join = { nodeId, path, expected: taken.length, arrivals: [], fork: visit.visit };
    run.instance.joins = [...run.instance.joins, join];
  }
  run.leave(visit, taken);
}
