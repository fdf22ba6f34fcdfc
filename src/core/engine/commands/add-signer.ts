import type { TaskNode } from '../../model/node.ts';
import { addTask, openTask, refuseNewcomer, timerDueAt } from '../tasks.ts';
import { checkOwnTask, taskOf, type CommandRule } from './rule.ts';

export const addSigner: CommandRule<'addSigner'> = {
  needs: ['taskId', 'actor', 'to'],
  check: checkOwnTask,
  *execute(run, command) {
    const { taskId, to, actor, comment } = command;
    const task = taskOf(run, command);
    const refused = yield* refuseNewcomer(run, task, to);
    if (refused) return refused;
    run.record('signer-added', task, { taskId, to, actor, comment });
    const dueAt = timerDueAt(run.visitOf<TaskNode>(task).node, run.now);
    openTask(run, addTask(run, task, to, 'signer'), { dueAt });
    return undefined;
  },
};
