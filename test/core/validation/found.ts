import { validateGraph } from 'approval-flow-designer/core';
import { sketch } from '../../support/sketch.ts';

export const amount = { key: 'amount', label: 'Amount', type: 'number', required: true };
export const form = [
  amount,
  { key: 'again', label: 'Again', type: 'boolean' },
  { key: 'buyer', label: 'Buyer', type: 'user' },
  { key: 'note', label: 'Note', type: 'text' },
];
export const LINE = 'start -> lead -> end';
export const EDITS = { fields: { amount: 'EDIT' } };

/** `rule@place` for each issue, in brackets if it is a consequence. */
export function found(lines, settings = {}, options = {}) {
  return validateGraph(sketch(lines, { form, ...settings }), options).map((issue) => {
    const place = [issue.nodeId ?? issue.edgeId, ...(issue.setting ?? [])].filter(
      (part) => part !== undefined,
    );
    const text = `${issue.rule}@${place.join('.')}`;
    return issue.consequence ? `(${text})` : text;
  });
}
