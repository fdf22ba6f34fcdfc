import { isSamePath } from '../../model/history.ts';
import { endRequest } from '../ending.ts';
import { subprocessOf } from '../forms.ts';
import type { Run, Visit } from '../run.ts';

function hasBranchLeft(run: Run, path: string[]): boolean {
  const { tasks, waits, joins, subprocesses } = run.instance;
  const isHere = (item: { path: string[] }) => isSamePath(item.path, path);
  for (let index = run.head; index < run.queue.length; index++) {
    if (isHere(run.queue[index]!.scope)) return true;
  }
  for (const [first] of run.ballots.values()) if (isHere(tasks[first!]!)) return true;
  return waits.some(isHere) || joins.some(isHere) || subprocesses.some(isHere);
}

/** Takes in a branch. The last one finishes its flow. */
export function enterEnd(run: Run, { scope, path }: Visit): void {
  if (hasBranchLeft(run, path)) return;
  if (!scope.parent) return endRequest(run, { status: 'APPROVED' });
  const { instance } = run;
  const call = subprocessOf(instance, scope)!;
  instance.subprocesses = instance.subprocesses.filter((other) => other !== call);
  run.record('subprocess-ended', call, {});
  run.leave(run.visitOf(call));
}
