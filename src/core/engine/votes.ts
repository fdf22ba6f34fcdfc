import type { EntryOf } from '../model/history.ts';
import type { Task } from '../model/instance.ts';
import { taskSettings, type Strategy, type TaskNode } from '../model/node.ts';
import { failClosed } from './ending.ts';
import type { Run, Visit } from './run.ts';
import { closeBallot, closeTask, openTask, timerDueAt } from './tasks.ts';

type Vote = Pick<EntryOf<'voted'>, 'vote' | 'by' | 'actor' | 'comment'>;

const everyone = (approvals: number, total: number) => approvals >= total;

const IS_ENOUGH: {
  [Name in Strategy]: (approvals: number, total: number, ratio?: number) => boolean;
} = {
  ALL: everyone,
  SEQUENTIAL: everyone,
  ANY: (approvals) => approvals > 0,
  // Division rounds to the same number as the written ratio does; `total * ratio` would not.
  RATIO: (approvals, total, ratio = 1) => approvals / total >= ratio,
};

function tally(node: TaskNode, tasks: readonly Task[]) {
  const { strategy, veto } = taskSettings(node);
  const counts = { approved: 0, rejected: 0, total: 0 };
  let awaitsSigner = false;
  let isVetoed = false;
  for (const { kind, status } of tasks) {
    if (status === 'REJECTED') isVetoed ||= veto || kind === 'signer';
    if (kind === 'signer') awaitsSigner ||= status === 'PENDING';
    else if (status !== 'TRANSFERRED') {
      counts.total++;
      if (status === 'APPROVED') counts.approved++;
      if (status === 'REJECTED') counts.rejected++;
    }
  }
  const isEnough = (approvals: number) => IS_ENOUGH[strategy](approvals, counts.total, node.ratio);
  if (isVetoed || !isEnough(counts.total - counts.rejected)) {
    return { outcome: 'REJECTED' as const, ...counts };
  }
  return isEnough(counts.approved) && !awaitsSigner
    ? { outcome: 'APPROVED' as const, ...counts }
    : undefined;
}

export function recordVote(run: Run, task: Task, vote: Vote): void {
  run.record('voted', task, { taskId: task.id, assignee: task.assignee, ...vote });
  closeTask(run, task, vote.vote);
}

/** Decides the step if its tasks allow, and otherwise asks whoever is next. */
export function settleStep(run: Run, visit: Visit<TaskNode>): void {
  const { node } = visit;
  const tasks = run.tasksAt(visit.visit);
  const decision = tally(node, tasks);
  if (decision) {
    run.record('step-decided', visit, decision);
    closeBallot(run, visit.visit);
    if (decision.outcome === 'APPROVED') run.leave(visit);
    else failClosed(run, visit, 'rejected');
    return;
  }
  const isInTurn = node.strategy === 'SEQUENTIAL';
  if (isInTurn && tasks.some(({ status }) => status === 'PENDING')) return;
  for (const task of tasks) {
    if (task.status !== 'QUEUED') continue;
    openTask(run, task, { dueAt: timerDueAt(node, run.now) });
    if (isInTurn) return;
  }
}

export function castVote(run: Run, task: Task, vote: Vote): void {
  recordVote(run, task, vote);
  settleStep(run, run.visitOf(task));
}
