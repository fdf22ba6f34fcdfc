import { endRequest } from '../ending.ts';
import { say } from '../messages.ts';
import { checkPending, type CommandRule } from './rule.ts';

export const cancel: CommandRule<'cancel'> = {
  needs: ['actor'],
  isAdministrative: true,
  check: checkPending,
  execute(run, { actor, comment }) {
    const explanation = say('engine.cancelled');
    endRequest(run, { status: 'REJECTED', reason: 'cancelled', explanation, actor, comment });
  },
};
