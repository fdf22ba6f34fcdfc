import { taskSettings, type TaskNode } from '../model/node.ts';
import { contextAt } from './applicant.ts';
import { resolveApprovers, type Resolution } from './approvers.ts';
import { earlierApproval } from './carry-over.ts';
import { failClosed } from './ending.ts';
import type { Run, Visit } from './run.ts';
import { addTask, closeTask } from './tasks.ts';
import type { Work } from './work.ts';

/**
 * Finds the people of a step and queues a task for each, or fails closed. Done again within a visit,
 * it replaces the queue and leaves out those who have had their turn.
 */
export function* assign(run: Run, visit: Visit<TaskNode>): Work<Resolution['outcome']> {
  const { standIn, approverKinds } = run.options;
  const resolution: Resolution =
    standIn === undefined
      ? yield* resolveApprovers(yield* contextAt(run, visit), approverKinds)
      : { outcome: 'asked', people: [{ userId: standIn, via: 'approver' }], omitted: [] };
  const { outcome, omitted } = resolution;
  let { people } = resolution;
  for (const task of run.tasksAt(visit.visit)) {
    const { status, assignee } = task;
    if (status === 'QUEUED') closeTask(run, task, 'CANCELLED');
    else if (status !== 'CANCELLED') {
      people = people.filter((person) => ![person.userId, person.delegateOf].includes(assignee));
    }
  }
  for (const person of people) {
    const taskId = earlierApproval(run, visit, person.userId);
    if (taskId) person.carriedFrom = taskId;
    addTask(run, visit, person.userId, 'approval');
  }
  const { strategy } = taskSettings(visit.node);
  run.record('assigned', visit, { outcome, strategy, people, omitted });
  if (outcome === 'nobody') failClosed(run, visit, 'no-approver');
  return outcome;
}
