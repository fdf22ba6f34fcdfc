import { profileOf } from '../applicant.ts';
import { admitForm, changeForm } from '../forms.ts';
import { refuse } from '../messages.ts';
import type { Run } from '../run.ts';
import { closeBallot, closeTask } from '../tasks.ts';
import { checkApplicant, type CommandRule } from './rule.ts';

const applicantsTask = (run: Run) => run.openTasks().find(({ kind }) => kind === 'resubmit');

export const resubmit: CommandRule<'resubmit'> = {
  needs: ['actor', 'form'],
  takesForm: true,
  check: (run, attempt) =>
    checkApplicant(run, attempt) ?? (applicantsTask(run) ? undefined : refuse('not-returned')),
  execute(run, { actor, form, comment }) {
    const checked = admitForm(run.root.plan, actor, form);
    if (!checked.ok) return checked;
    const task = applicantsTask(run)!;
    // The applicant was looked up as this command's actor.
    const profile = profileOf(run.applicant!);
    run.instance.profile = profile;
    changeForm(run, task, run.root, checked.form, { cause: 'resubmit', actor });
    run.record('resubmitted', task, { taskId: task.id, actor, comment, profile });
    closeTask(run, task, 'RESUBMITTED');
    closeBallot(run, task.visit);
    return run.leave(run.visitOf(task));
  },
};
