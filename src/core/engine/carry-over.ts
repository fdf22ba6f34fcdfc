import { placeKey, type Place } from '../model/history.ts';
import type { TaskNode } from '../model/node.ts';
import type { Run, Visit } from './run.ts';

/** What has happened since the request was last submitted or returned. */
interface Pass {
  /** How much of the history has been read. */
  read: number;
  /** How often each node has been entered. */
  laps: Map<string, number>;
  /** Each person's latest approval of the form as it is now. */
  approvals: Map<string, { taskId: string; lap: number }>;
}

const passes = new WeakMap<Run, Pass>();

/**
 * The task in which `userId` approved this same form earlier on this pass, if the step accepts that.
 * A return begins a new pass, and so does a loop: one lap's approvals do not count in the next.
 */
export function earlierApproval(
  run: Run,
  place: Visit<TaskNode>,
  userId: string,
): string | undefined {
  if (place.node.whenRepeated !== 'SKIP' || run.options.standIn !== undefined) return undefined;
  const pass: Pass = passes.get(run) ?? { read: 0, laps: new Map(), approvals: new Map() };
  passes.set(run, pass);
  const { laps, approvals } = pass;
  const lapOf = (at: Place) => laps.get(placeKey(at)) ?? 0;
  const { history } = run.instance;
  while (pass.read < history.length) {
    const entry = history[pass.read++]!;
    if (entry.type === 'returned') laps.clear();
    if (entry.type === 'returned' || entry.type === 'form-changed') approvals.clear();
    if (entry.type === 'entered') laps.set(placeKey(entry), lapOf(entry) + 1);
    if (entry.type === 'voted' && entry.by === 'person') {
      if (entry.vote === 'REJECTED') approvals.delete(entry.assignee);
      else approvals.set(entry.assignee, { taskId: entry.taskId, lap: lapOf(entry) });
    }
  }
  const approval = approvals.get(userId);
  return approval && approval.lap >= lapOf(place) ? approval.taskId : undefined;
}
