import type { Failure } from '../messages/result.ts';
import type { FormValues } from '../model/field.ts';
import { placeKey } from '../model/history.ts';
import type { Wait } from '../model/instance.ts';
import type { NodeOf } from '../model/node.ts';
import { closeWait, failClosed, type WaitAnswer } from './ending.ts';
import { changeForm, editForm, formOf } from './forms.ts';
import { say } from './messages.ts';
import { assignDefined, type Run, type Visit } from './run.ts';
import { timeAfter } from './tasks.ts';

type WaitingNode = NodeOf<'ACTION' | 'WAIT'>;

export function openWait(run: Run, at: Visit<WaitingNode>, attempt = 1): void {
  const { instance, now } = run;
  const { nodeId, path, visit, node } = at;
  const seconds = node.type === 'ACTION' ? node.timeoutSeconds : node.seconds;
  const dueAt = seconds === undefined ? undefined : timeAfter(now, seconds);
  const id = `w${instance.history.length}`;
  const subject = node.type === 'ACTION' ? { action: node.action } : { event: node.event };
  const wait: Wait = assignDefined(
    {},
    { id, nodeId, path, visit, kind: node.type, ...subject, attempt, openedAt: now, dueAt },
  );
  instance.waits = [...instance.waits, wait];
  run.record('wait-opened', at, { waitId: id, kind: node.type, attempt, dueAt });
  run.emit({ type: 'wait.opened', wait, form: formOf(run, at.scope) }, id);
}

/** Whether the latest answer to any ACTION that reports in `errorField` was a failure. */
function hasFailure(run: Run, errorField: string): boolean {
  const failing = new Set<string>();
  for (const entry of run.instance.history) {
    if (entry.type !== 'wait-closed') continue;
    if (entry.outcome === 'completed') failing.delete(placeKey(entry));
    else if (run.visitOf<NodeOf<'ACTION'>>(entry).node.errorField === errorField) {
      failing.add(placeKey(entry));
    }
  }
  return failing.size > 0;
}

/** Closes a wait with the host's or the clock's answer, then goes on, tries again or fails closed. */
export function answerWait(
  run: Run,
  wait: Wait,
  answer: WaitAnswer,
  form?: FormValues,
): Failure | undefined {
  const visit = run.visitOf<WaitingNode>(wait);
  const refused = editForm(run, visit, { form, actor: answer.actor });
  if (refused) return refused;
  closeWait(run, wait, answer);

  const { retries = 0, errorField } = visit.node.type === 'ACTION' ? visit.node : {};
  const writeError = (text: string) =>
    errorField && changeForm(run, visit, visit.scope, { [errorField]: text }, { cause: 'edit' });
  if (answer.outcome === 'completed' || answer.outcome === 'elapsed') {
    // An error left by an earlier round of a loop would send a success down the error branch.
    // Another step's must stay, or its failure would pass for a success.
    if (errorField && formOf(run, visit.scope)[errorField] && !hasFailure(run, errorField))
      writeError('');
    run.leave(visit);
    return undefined;
  }
  // The text is never blank, since a condition tells failure from success by it.
  const cause =
    answer.message?.trim() ||
    say(answer.outcome === 'timed-out' ? 'engine.timed-out' : 'engine.no-cause');
  if (wait.attempt <= retries) openWait(run, visit, wait.attempt + 1);
  else if (errorField) {
    writeError(typeof cause === 'string' ? cause : cause.message);
    run.leave(visit);
  } else failClosed(run, visit, 'action-failed', cause);
  return undefined;
}
