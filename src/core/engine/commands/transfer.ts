import type { CommandOf } from '../../model/command.ts';
import type { Run } from '../run.ts';
import { moveTask, refuseNewcomer } from '../tasks.ts';
import { checkOpenTask, checkOwnTask, taskOf, type CommandRule } from './rule.ts';

function* execute(run: Run, command: CommandOf<'transfer' | 'reassign'>) {
  const { type: how, to, actor, comment } = command;
  const task = taskOf(run, command);
  const refused = yield* refuseNewcomer(run, task, to);
  if (!refused) moveTask(run, task, { how, to, actor, comment });
  return refused;
}

const needs = ['taskId', 'actor', 'to'] as const;

export const transfer: CommandRule<'transfer'> = { needs, check: checkOwnTask, execute };

/** A transfer of someone else's task. */
export const reassign: CommandRule<'reassign'> = {
  needs,
  isAdministrative: true,
  check: checkOpenTask,
  execute,
};
