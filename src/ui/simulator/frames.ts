import { addressOf, type Turn } from '../../core/analysis/moves.ts';
import type { HistoryEntry, Place } from '../../core/model/history.ts';
import type { ScenarioMove } from '../../core/model/scenario.ts';

/** A moment of a run: a turn, and how many entries of its history have been shown. */
export interface Frame {
  turn: number;
  shown: number;
}

const lengthAt = (turns: readonly Turn[], turn: number) =>
  turns[turn]?.instance.history.length ?? 0;

/** The frames of one turn: what the move itself did, then one for each node that it led to. */
export function framesOf(turns: readonly Turn[], turn: number): Frame[] {
  const { history } = turns[turn]!.instance;
  const frames: Frame[] = [];
  // Submitting and entering START are one frame.
  for (
    let shown = turn === 0 ? 2 : lengthAt(turns, turn - 1) + 1;
    shown < history.length;
    shown++
  ) {
    if (history[shown]!.type === 'entered') frames.push({ turn, shown });
  }
  return [...frames, { turn, shown: history.length }];
}

export function lastFrame(turns: readonly Turn[]): Frame {
  return { turn: turns.length - 1, shown: lengthAt(turns, turns.length - 1) };
}

export function frameAfter(turns: readonly Turn[], { turn, shown }: Frame): Frame | undefined {
  const next = framesOf(turns, turn).find((frame) => frame.shown > shown);
  return next ?? (turns[turn + 1] && framesOf(turns, turn + 1)[0]);
}

export function frameBefore(turns: readonly Turn[], { turn, shown }: Frame): Frame | undefined {
  const previous = framesOf(turns, turn).findLast((frame) => frame.shown < shown);
  return previous ?? (turn > 0 ? { turn: turn - 1, shown: lengthAt(turns, turn - 1) } : undefined);
}

/** Where the latest thing happened. */
export function cursorOf(history: readonly HistoryEntry[]): Place | undefined {
  return history.findLast(
    (entry): entry is HistoryEntry & Place =>
      'visit' in entry &&
      entry.type !== 'task-cancelled' &&
      !(entry.type === 'wait-closed' && entry.outcome === 'cancelled'),
  );
}

/** What “Next step” does when the request is waiting: the oldest open thing gets its happy answer. */
export function usualMove({ instance }: Turn): ScenarioMove | undefined {
  const task = instance.tasks.find(({ status }) => status === 'PENDING');
  if (task)
    return task.kind === 'resubmit'
      ? { type: 'resubmit' }
      : { type: 'approve', ...addressOf(task) };
  const [wait] = instance.waits;
  if (wait?.kind === 'WAIT' && !wait.event) return { type: 'tick', after: instance.nextDueAt };
  return wait && { type: 'complete', ...addressOf(wait) };
}
