import type { TaskNode } from '../../model/node.ts';
import { assign } from '../assign.ts';
import type { Run, Visit } from '../run.ts';
import { settleStep } from '../votes.ts';
import type { Work } from '../work.ts';

export function* enterTask(run: Run, visit: Visit<TaskNode>): Work {
  if ((yield* assign(run, visit)) === 'skipped') run.leave(visit);
  else yield* settleStep(run, visit, true);
}
