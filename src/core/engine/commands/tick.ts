import type { Task, Wait } from '../../model/instance.ts';
import type { TaskNode, Timer } from '../../model/node.ts';
import { advance } from '../advance.ts';
import type { Run } from '../run.ts';
import { findTask, moveTask, refuseNewcomer, timerDueAt, updateTask } from '../tasks.ts';
import { castVote } from '../votes.ts';
import { answerWait } from '../waits.ts';
import { answer, type Work } from '../work.ts';
import type { CommandRule } from './rule.ts';

interface Alarm {
  dueAt: number;
  ring(): Work | void;
}

function* eligibleLeader(run: Run, task: Task): Work<string | undefined> {
  if (task.escalated) return undefined;
  const leaderId = (yield* answer(run.options.directory.getUser(task.assignee)))?.leaderId;
  return leaderId && !(yield* refuseNewcomer(run, task, leaderId)) ? leaderId : undefined;
}

/** `holder.taskId` follows the task when it is escalated, since its later timers go with it. */
function* fireTimer(run: Run, holder: { taskId: string }, node: TaskNode, timer: Timer): Work {
  const open = findTask(run.instance, holder.taskId)!;
  if (open.status !== 'PENDING') return;
  const timersFired = (open.timersFired ?? 0) + 1;
  const dueAt = timerDueAt(node, open.openedAt!, timersFired);
  const task = updateTask(run, open, { timersFired, dueAt });
  const to = timer.do === 'ESCALATE' ? yield* eligibleLeader(run, task) : undefined;
  const did = timer.do === 'ESCALATE' && !to ? 'REMIND' : timer.do;
  run.record('timer-fired', task, { taskId: task.id, assignee: task.assignee, ...timer, did });
  if (to) holder.taskId = moveTask(run, task, { how: 'escalate', to }).id;
  else if (did === 'REMIND') run.emit({ type: 'task.reminded', task });
  else
    yield* castVote(run, task, { vote: did === 'APPROVE' ? 'APPROVED' : 'REJECTED', by: 'timer' });
}

function taskAlarms(run: Run, task: Task): Alarm[] {
  const { node } = run.visitOf<TaskNode>(task);
  const { openedAt = 0, timersFired = 0 } = task;
  const holder = { taskId: task.id };
  return (node.timers ?? []).slice(timersFired).map((timer, index) => ({
    dueAt: timerDueAt(node, openedAt, timersFired + index)!,
    ring: () => fireTimer(run, holder, node, timer),
  }));
}

function waitAlarm(run: Run, wait: Wait): Alarm {
  const outcome = wait.kind === 'ACTION' ? 'timed-out' : 'elapsed';
  return { dueAt: wait.dueAt ?? Infinity, ring: () => void answerWait(run, wait, { outcome }) };
}

/**
 * Fires what is due, earliest first. Whatever that opens counts from this tick, so that after an
 * outage nobody's time has run out before they were asked.
 */
export const tick: CommandRule<'tick'> = {
  needs: [],
  check() {},
  *execute(run) {
    const alarms = [
      ...run.openTasks().flatMap((task) => taskAlarms(run, task)),
      ...run.instance.waits.map((wait) => waitAlarm(run, wait)),
    ].filter(({ dueAt }) => dueAt <= run.now);
    for (const alarm of alarms.sort((a, b) => a.dueAt - b.dueAt)) {
      if (!run.isPending) break;
      const work = alarm.ring();
      if (work) yield* work;
      yield* advance(run);
    }
  },
};
