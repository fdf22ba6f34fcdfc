import { say } from '../messages.ts';
import { triggerOf } from './element.ts';
import type { NodeReader } from './reading.ts';

const REFUSAL =
  /reject|declin|denied|refus|not ?approved|abgelehnt|拒绝|驳回|否决|不同意|不通过|未通过/i;
const DOUBT =
  /(?<![a-z])(not?|nicht)(?![a-z])|cancel|abort|fail|withdr|invalid|取消|撤|失败|作废|终止/i;

/** BPMN ends say nothing of the outcome, and our one END means approval, so a refusal must not reach it. */
export const readEnd: NodeReader = ({ draft }, element, common) => {
  const trigger = triggerOf(element);
  const words = common.name ?? common.id;
  const isCertain = trigger === 'error' || trigger === 'cancel' || REFUSAL.test(words);
  const isLikely = trigger === 'terminate' || DOUBT.test(common.name ?? '');
  if (!isCertain && !isLikely) {
    const node = draft.add({ ...common, type: 'END' });
    const message = say('bpmn.left-out', { step: words, kind: `${trigger}EventDefinition` });
    if (trigger !== 'none') draft.inform(message, node.id);
    return node;
  }
  const node = draft.add({ ...common, type: 'REJECT' });
  if (isCertain) draft.inform(say('bpmn.rejecting-end', { step: words }), node.id);
  else draft.unsettle(node, say('bpmn.doubtful-end', { step: words }));
  return node;
};
