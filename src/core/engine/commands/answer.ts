import { refuse } from '../messages.ts';
import type { Run } from '../run.ts';
import { answerWait } from '../waits.ts';
import type { CommandRule } from './rule.ts';

const findWait = (run: Run, waitId?: string) => run.instance.waits.find(({ id }) => id === waitId);

/** `complete` and `fail`. */
export const hostAnswer: CommandRule<'complete' | 'fail'> = {
  needs: ['waitId'],
  takesForm: true,
  check: (run, { waitId }) => (findWait(run, waitId) ? undefined : refuse('wait-not-pending')),
  execute(run, { type, waitId, form, actor, comment, message }) {
    const outcome = type === 'complete' ? 'completed' : 'failed';
    return answerWait(run, findWait(run, waitId)!, { outcome, actor, comment, message }, form);
  },
};
