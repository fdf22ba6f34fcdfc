import type { Failure } from '../../messages/result.ts';
import type { CommandOf, CommandType } from '../../model/command.ts';
import type { Task } from '../../model/instance.ts';
import { refuse } from '../messages.ts';
import type { Run } from '../run.ts';
import { findTask } from '../tasks.ts';
import type { Work } from '../work.ts';

export interface Attempt {
  actor?: string;
  taskId?: string;
  waitId?: string;
}

type Refused = Failure | undefined | void;

export interface CommandRule<Type extends CommandType> {
  /** The keys that it cannot do without. */
  needs: readonly (keyof CommandOf<Type>)[];
  takesForm?: true;
  /** The host decides who may send it. */
  isAdministrative?: true;
  /** Why it is not open to this actor now. `openCommands` lists those that pass. */
  check(run: Run, attempt: Attempt): Refused;
  execute(run: Run, command: CommandOf<Type>): Refused | Work<Refused>;
}

/** The task of a command that has passed its check. */
export function taskOf(run: Run, { taskId = '' }: Attempt): Task {
  return findTask(run.instance, taskId)!;
}

export function checkPending(run: Run): Refused {
  return run.isPending ? undefined : refuse('instance-not-pending');
}

export function checkApplicant(run: Run, { actor }: Attempt): Refused {
  const isApplicant = actor === run.instance.applicant;
  return checkPending(run) ?? (isApplicant ? undefined : refuse('not-applicant'));
}

export function checkOpenTask(run: Run, { taskId = '' }: Attempt): Refused {
  const task = findTask(run.instance, taskId);
  if (!task) return refuse('task-not-found');
  if (task.status !== 'PENDING') return refuse('task-not-pending');
  return task.kind === 'resubmit' ? refuse('resubmit-only') : undefined;
}

export function checkOwnTask(run: Run, attempt: Attempt): Refused {
  return (
    checkOpenTask(run, attempt) ??
    (taskOf(run, attempt).assignee === attempt.actor ? undefined : refuse('not-assignee'))
  );
}
