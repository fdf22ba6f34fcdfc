import { taskSettings, type TaskNode } from '../../model/node.ts';
import { contextAt } from '../applicant.ts';
import { resolveApprovers, type Resolution } from '../approvers.ts';
import { earlierApproval } from '../carry-over.ts';
import { failClosed } from '../ending.ts';
import type { Run, Visit } from '../run.ts';
import { addTask } from '../tasks.ts';
import { recordVote, settleStep } from '../votes.ts';
import type { Work } from '../work.ts';

export function* enterTask(run: Run, visit: Visit<TaskNode>): Work {
  const { standIn, approverKinds } = run.options;
  const resolution: Resolution =
    standIn === undefined
      ? yield* resolveApprovers(yield* contextAt(run, visit), approverKinds)
      : { outcome: 'asked', people: [{ userId: standIn, via: 'approver' }], omitted: [] };
  const { outcome, people, omitted } = resolution;
  if (visit.node.whenRepeated === 'SKIP' && standIn === undefined) {
    for (const person of people) {
      const taskId = earlierApproval(run, visit, person.userId);
      if (taskId) person.carriedFrom = taskId;
    }
  }
  const { strategy } = taskSettings(visit.node);
  run.record('assigned', visit, { outcome, strategy, people, omitted });
  if (outcome === 'nobody') return failClosed(run, visit, 'no-approver');
  if (outcome === 'skipped') return run.leave(visit);
  for (const { userId, carriedFrom } of people) {
    const task = addTask(run, visit, userId, 'approval');
    if (carriedFrom) recordVote(run, task, { vote: 'APPROVED', by: 'carry-over' });
  }
  settleStep(run, visit);
}
