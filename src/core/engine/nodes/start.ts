import type { Run, Visit } from '../run.ts';
import { addTask, openTask } from '../tasks.ts';

/** Only a return enters the main flow's START a second time, and the applicant then gets a task. */
export function enterStart(run: Run, visit: Visit): void {
  const { tasks, applicant } = run.instance;
  if (visit.scope.parent || tasks.length === 0) run.leave(visit);
  else openTask(run, addTask(run, visit, applicant, 'resubmit'), {});
}
