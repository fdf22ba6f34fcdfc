import type { EntryOf } from '../model/history.ts';
import type { Task } from '../model/instance.ts';
import { taskSettings, type Strategy, type TaskNode } from '../model/node.ts';
import { assign } from './assign.ts';
import { earlierApproval } from './carry-over.ts';
import { failClosed } from './ending.ts';
import type { Run, Visit } from './run.ts';
import { closeBallot, closeTask, findActiveUser, hasPart, openTask, timerDueAt } from './tasks.ts';
import type { Work } from './work.ts';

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
    else if (hasPart(status)) {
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

function recordVote(run: Run, task: Task, vote: Vote): void {
  run.record('voted', task, { taskId: task.id, assignee: task.assignee, ...vote });
  closeTask(run, task, vote.vote);
}

/**
 * Decides the step if its tasks allow, and otherwise asks whoever is next. Unless the people were
 * found just now (`isFresh`), one whose turn comes may have left, or the form may have changed.
 */
export function* settleStep(run: Run, visit: Visit<TaskNode>, isFresh?: boolean): Work {
  const { node } = visit;
  const isInTurn = node.strategy === 'SEQUENTIAL';
  while (run.isPending) {
    const tasks = run.tasksAt(visit.visit);
    const isBusy = isInTurn && tasks.some(({ status }) => status === 'PENDING');
    const decision = tally(node, tasks);
    const next = tasks.filter(({ status }) => status === 'QUEUED');
    if (isInTurn) next.splice(isBusy ? 0 : 1);
    if (decision) {
      run.record('step-decided', visit, decision);
      closeBallot(run, visit.visit);
      return decision.outcome === 'APPROVED'
        ? run.leave(visit)
        : failClosed(run, visit, 'rejected');
    }
    if (!next[0]) return;
    const carried = next.filter(({ assignee }) => earlierApproval(run, visit, assignee));
    for (const task of carried) recordVote(run, task, { vote: 'APPROVED', by: 'carry-over' });
    if (carried[0]) continue;
    if (isFresh || (yield* findActiveUser(run, next[0].assignee)).ok) {
      for (const task of next) openTask(run, task, { dueAt: timerDueAt(node, run.now) });
      return;
    }
    yield* assign(run, visit);
    isFresh = true;
  }
}

export function castVote(run: Run, task: Task, vote: Vote): Work {
  recordVote(run, task, vote);
  return settleStep(run, run.visitOf(task));
}
