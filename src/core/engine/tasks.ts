import type { Failure, Result } from '../messages/result.ts';
import { isActive, type User } from '../model/directory.ts';
import type { EntryOf, Place } from '../model/history.ts';
import type { Instance, Task } from '../model/instance.ts';
import type { TaskNode } from '../model/node.ts';
import { refuse } from './messages.ts';
import { assignDefined, type Run } from './run.ts';
import { answer, type Work } from './work.ts';

export const taskIdAt = (index: number) => `t${index + 1}`;
const indexOfTask = (id: string) => Number(id.slice(1)) - 1;

export function findTask({ tasks }: Instance, id: string): Task | undefined {
  const task = tasks[indexOfTask(id)];
  return task?.id === id ? task : undefined;
}

export function updateTask(run: Run, task: Task, changes: Partial<Task>): Task {
  // `dueAt` is the one key that is ever taken away, by giving it as undefined.
  const { dueAt } = 'dueAt' in changes ? changes : task;
  const updated = assignDefined({ ...task }, changes) as Task;
  if (dueAt === undefined && 'dueAt' in updated) delete updated.dueAt;
  run.instance.tasks[indexOfTask(task.id)] = updated;
  return updated;
}

/** Whether a task still counts in its open visit: it was neither handed on nor taken off the queue. */
export const hasPart = (status: Task['status']) =>
  status !== 'TRANSFERRED' && status !== 'CANCELLED';

/** Gives someone a part in a visit. They hear of it only when it is opened. */
export function addTask(run: Run, place: Place, assignee: string, kind: Task['kind']): Task {
  const { tasks } = run.instance;
  const { nodeId, path, visit } = place;
  const id = taskIdAt(tasks.length);
  const task: Task = { id, nodeId, path, visit, kind, assignee, status: 'QUEUED' };
  if (!run.ballots.has(visit)) run.ballots.set(visit, []);
  run.ballots.get(visit)!.push(tasks.push(task) - 1);
  return task;
}

/** Stops at the last moment that a Date can hold, since JSON would store Infinity as null. */
export function timeAfter(start: number, seconds: number): number {
  return Math.min(start + seconds * 1000, 8.64e15);
}

/** When the timer after the first `fired` is due, for a task that opened at `openedAt`. */
export function timerDueAt(node: TaskNode, openedAt: number, fired = 0): number | undefined {
  const timer = node.timers?.[fired];
  return timer && timeAfter(openedAt, timer.afterSeconds);
}

export function openTask(run: Run, queued: Task, clock: Partial<Task>): Task {
  const task = updateTask(run, queued, { status: 'PENDING', openedAt: run.now, ...clock });
  run.record('task-opened', task, { taskId: task.id, assignee: task.assignee });
  run.emit({ type: 'task.opened', task }, task.id);
  return task;
}

export function closeTask(run: Run, open: Task, status: Task['status']): void {
  const task = updateTask(run, open, { status, closedAt: run.now, dueAt: undefined });
  if (open.status === 'PENDING') run.emitClosing({ type: 'task.closed', task }, task.id);
}

/** Cancels whatever is unanswered in a visit. */
export function closeBallot(run: Run, visit: number): void {
  for (const task of run.tasksAt(visit)) {
    if (task.status === 'PENDING') {
      run.record('task-cancelled', task, { taskId: task.id, assignee: task.assignee });
    } else if (task.status !== 'QUEUED') continue;
    closeTask(run, task, 'CANCELLED');
  }
  run.ballots.delete(visit);
}

export function* findActiveUser(
  run: Pick<Run, 'options'>,
  id: string,
): Work<Result<{ user: User }>> {
  const user = yield* answer(run.options.directory.getUser(id));
  if (!user) return refuse('unknown-user', { id });
  return isActive(user) ? { ok: true, user } : refuse('inactive-user', { name: user.name });
}

/** Why `id` cannot be brought into the visit of `task`, by any of the four ways that there are. */
export function* refuseNewcomer(run: Run, task: Task, id: string): Work<Failure | undefined> {
  const found = yield* findActiveUser(run, id);
  if (!found.ok) return found;
  const { name, id: userId } = found.user;
  // A directory may answer to several spellings of an id, which would get round the checks below.
  if (userId !== id) return refuse('unknown-user', { id });
  if (id === run.instance.applicant) return refuse('is-applicant', { name });
  const isInvolved = run
    .tasksAt(task.visit)
    .some(({ assignee, status }) => assignee === id && hasPart(status));
  return isInvolved ? refuse('already-involved', { name }) : undefined;
}

/** Hands a task on with its clock, so that passing it round puts off no deadline. */
export function moveTask(
  run: Run,
  task: Task,
  move: Pick<EntryOf<'task-moved'>, 'how' | 'to' | 'actor' | 'comment'>,
): Task {
  const { openedAt, dueAt, timersFired } = task;
  const escalated = task.escalated || move.how === 'escalate' || undefined;
  run.record('task-moved', task, { taskId: task.id, assignee: task.assignee, ...move });
  closeTask(run, task, 'TRANSFERRED');
  const moved = addTask(run, task, move.to, task.kind);
  return openTask(run, moved, { openedAt, dueAt, timersFired, escalated });
}
