import { editForm } from '../forms.ts';
import { castVote } from '../votes.ts';
import { checkOwnTask, taskOf, type CommandRule } from './rule.ts';

/** `approve` and `reject`. */
export const vote: CommandRule<'approve' | 'reject'> = {
  needs: ['taskId', 'actor'],
  takesForm: true,
  check: checkOwnTask,
  execute(run, command) {
    const { type, actor, comment } = command;
    const task = taskOf(run, command);
    const vote = type === 'approve' ? 'APPROVED' : 'REJECTED';
    return (
      editForm(run, run.visitOf(task), command) ??
      castVote(run, task, { vote, by: 'person', actor, comment })
    );
  },
};
