import { endRequest } from '../ending.ts';
import { refuse } from '../messages.ts';
import type { Run } from '../run.ts';
import { checkApplicant, type CommandRule } from './rule.ts';

function mayWithdraw({ root, instance }: Run): boolean {
  const setting = root.plan.flow.settings?.withdraw;
  return setting === 'BEFORE_FIRST_APPROVAL'
    ? instance.tasks.every(({ status }) => status !== 'APPROVED')
    : setting !== 'NEVER';
}

export const withdraw: CommandRule<'withdraw'> = {
  needs: ['actor'],
  check: (run, attempt) =>
    checkApplicant(run, attempt) ?? (mayWithdraw(run) ? undefined : refuse('withdraw-not-allowed')),
  execute: (run, { actor, comment }) => endRequest(run, { status: 'WITHDRAWN', actor, comment }),
};
