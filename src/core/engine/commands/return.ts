import { failure } from '../../messages/result.ts';
import { isSamePath, pathKey, type EntryOf } from '../../model/history.ts';
import type { Task } from '../../model/instance.ts';
import { closeVisits } from '../ending.ts';
import { replayForms } from '../form-at.ts';
import { changeForm } from '../forms.ts';
import { traceLineage, type Lineage } from '../lineage.ts';
import { refuse, say } from '../messages.ts';
import type { Run } from '../run.ts';
import { closeTask, findActiveUser, updateTask } from '../tasks.ts';
import type { Work } from '../work.ts';
import { checkOwnTask, taskOf, type CommandRule } from './rule.ts';

/** Rebuilds each form from the changes that still count, which keeps those of other branches. */
function rollBackForms(run: Run, returned: EntryOf<'returned'>, undone: Set<number>): void {
  const { history, subprocesses } = run.instance;
  const forms = replayForms(
    history,
    ({ cause, visit }) => cause === 'resubmit' || (cause === 'edit' && !undone.has(visit)),
  );
  for (const path of [[], ...subprocesses.map((call) => [...call.path, call.nodeId])]) {
    const { form } = forms.get(pathKey(path))!;
    changeForm(run, returned, run.scopeAt(path), form, { cause: 'return', actor: returned.actor });
  }
}

/** Where `task` may go back to. Not to an applicant who has left: nobody else can resubmit. */
export function* targetsOf(run: Run, task: Task, lineage: Lineage): Work<EntryOf<'entered'>[]> {
  const { ok } = yield* findActiveUser(run, run.instance.applicant);
  return lineage.targetsOf(task).filter(({ after }) => ok || after !== undefined);
}

export const returnTo: CommandRule<'return'> = {
  needs: ['taskId', 'actor', 'to'],
  check: checkOwnTask,
  *execute(run, command) {
    const { taskId, actor, comment, to, path } = command;
    const { history, tasks } = run.instance;
    const task = taskOf(run, command);
    const lineage = traceLineage(history);
    const target = (yield* targetsOf(run, task, lineage)).find(
      (entry) => entry.nodeId === to && (!path || isSamePath(entry.path, path)),
    );
    if (!target) {
      const hasBeenThere = history.some((entry) => entry.type === 'entered' && entry.nodeId === to);
      return hasBeenThere
        ? refuse('invalid-return-target')
        : failure('invalid-return-target', say('engine.never-there', { id: to }));
    }

    const undone = new Set([target.visit]);
    for (const [visit, above] of lineage.above) if (undone.has(above)) undone.add(visit);
    const toPath = target.path;
    run.record('returned', task, { taskId, actor, comment, to, toPath, undone: [...undone] });
    const returned = history.at(-1) as EntryOf<'returned'>;
    closeTask(run, task, 'RETURNED');
    closeVisits(run, (visit) => undone.has(visit));
    for (const old of tasks) if (undone.has(old.visit)) updateTask(run, old, { undone: true });
    for (const visit of undone) lineage.undone.add(visit);
    rollBackForms(run, returned, lineage.undone);

    const { scope, vertex } = run.visitOf(target);
    run.queue.push({ scope, vertex, after: target.after });
    return undefined;
  },
};
