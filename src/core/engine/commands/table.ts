import type { CommandType } from '../../model/command.ts';
import { addSigner } from './add-signer.ts';
import { hostAnswer } from './answer.ts';
import { cancel } from './cancel.ts';
import { resubmit } from './resubmit.ts';
import { returnTo } from './return.ts';
import type { CommandRule } from './rule.ts';
import { tick } from './tick.ts';
import { reassign, transfer } from './transfer.ts';
import { vote } from './vote.ts';
import { withdraw } from './withdraw.ts';

export const COMMANDS: { [Type in CommandType]: CommandRule<Type> } = {
  approve: vote,
  reject: vote,
  return: returnTo,
  resubmit,
  withdraw,
  transfer,
  addSigner,
  reassign,
  cancel,
  complete: hostAnswer,
  fail: hostAnswer,
  tick,
};
