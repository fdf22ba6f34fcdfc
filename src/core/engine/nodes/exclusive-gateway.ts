import { chooseBranches } from '../branches.ts';
import type { Run, Visit } from '../run.ts';

export function enterExclusiveGateway(run: Run, visit: Visit): void {
  const { outgoing } = visit.vertex;
  run.leave(visit, outgoing.length > 1 ? chooseBranches(run, visit, 1) : outgoing);
}
