import type { Message } from '../messages/message.ts';
import type { EntryOf, Place } from '../model/history.ts';
import type { Wait } from '../model/instance.ts';
import { nodeTitle } from '../model/node-title.ts';
import { say, type EngineCode } from './messages.ts';
import { assignDefined, type Run, type Visit } from './run.ts';
import { closeBallot } from './tasks.ts';

export type WaitAnswer = Omit<EntryOf<'wait-closed'>, 'type' | 'at' | 'waitId' | keyof Place>;

export function closeWait(run: Run, wait: Wait, answer: WaitAnswer): void {
  run.instance.waits = run.instance.waits.filter((other) => other !== wait);
  run.record('wait-closed', wait, { waitId: wait.id, ...answer });
  run.emitClosing({ type: 'wait.closed', wait, outcome: answer.outcome }, wait.id);
}

/** Closes the tasks, waits, join arrivals and subprocesses of the visits that `isOver` picks. */
export function closeVisits(run: Run, isOver: (visit: number) => boolean): void {
  const { instance } = run;
  for (const visit of run.ballots.keys()) if (isOver(visit)) closeBallot(run, visit);
  for (const wait of instance.waits) {
    if (isOver(wait.visit)) closeWait(run, wait, { outcome: 'cancelled' });
  }
  instance.subprocesses = instance.subprocesses.filter(({ visit }) => !isOver(visit));
  instance.joins = instance.joins
    .map((join) => ({ ...join, arrivals: join.arrivals.filter(({ visit }) => !isOver(visit)) }))
    .filter(({ fork, arrivals }) => (fork === undefined ? arrivals.length > 0 : !isOver(fork)));
}

/** The one way in which a request ends. */
export function endRequest(run: Run, ending: Omit<EntryOf<'ended'>, 'type' | 'at'>): void {
  const { instance } = run;
  const { status, reason } = ending;
  closeVisits(run, () => true);
  run.queue.length = 0;
  assignDefined(instance, { status, reason });
  instance.history.push(assignDefined({}, { type: 'ended', at: run.now, ...ending } as const));
  const { applicant, form, meta } = instance;
  run.emit({ type: 'instance.ended', status, reason, applicant, form, meta });
}

/** Rejects the request at a node. */
export function failClosed(
  run: Run,
  { nodeId, path, vertex }: Pick<Visit, 'nodeId' | 'path' | 'vertex'>,
  reason: EngineCode,
  cause?: string | Message,
): void {
  const params = { step: nodeTitle(vertex), ...(cause && { cause }) };
  const explanation = say(`engine.${reason}`, params);
  endRequest(run, { status: 'REJECTED', reason, explanation, nodeId, path });
}
