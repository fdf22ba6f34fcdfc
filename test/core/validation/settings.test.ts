import { validateGraph } from 'approval-flow-designer/core';
import { expect, test } from 'vitest';
import { sketch } from '../../support/sketch.ts';
import { amount, found, LINE } from './found.ts';

test('a fault in a condition is reported on each edge that has it, with its span and field', () => {
  const flow = sketch(
    [
      'start -> lead -> split [1 < amount] -> end',
      'split [1 < amount] -> end',
      'split [default] -> end',
    ],
    { form: [{ ...amount, required: false }] },
  );
  const finding = {
    rule: 'condition-may-be-empty',
    fieldKey: 'amount',
    span: { start: 4, end: 10 },
  };
  expect(validateGraph(flow)).toMatchObject([
    { ...finding, edgeId: 'split-end' },
    { ...finding, edgeId: 'split-end+' },
  ]);
});

test('a second default is refused, and both are named', () => {
  const flow = sketch(['start -> lead -> split [default] -> end', 'split [ default ] -> end']);
  expect(validateGraph(flow)).toMatchObject([
    { rule: 'one-default', edgeIds: ['split-end', 'split-end+'] },
  ]);
});

test.for<[string, object, string[]]>([
  ['lead', { strategy: 'RATIO', ratio: 1 }, []],
  ['lead', { strategy: 'RATIO' }, ['vote-ratio@lead.ratio']],
  ['lead', { approvers: [{ type: 'FORM_FIELD', id: 'buyer' }, { type: 'OWNER' }] }, []],
  [
    'lead',
    { fallback: [{ type: 'LEADER', levels: 1.5 }] },
    ['leader-levels@lead.fallback.0.levels'],
  ],
  [
    'cc',
    { recipients: [{ type: 'LEADER' }, { type: 'USER', id: ' ' }] },
    ['approver-id@cc.recipients.1'],
  ],
  ['action', { action: 'pay', retries: 0, errorField: 'note' }, []],
  ['action', { action: 'pay', timeoutSeconds: 0 }, ['timer-delay@action.timeoutSeconds']],
  [
    'wait',
    { seconds: -1, fields: { gone: 'READ' } },
    ['timer-delay@wait.seconds', 'field-access@wait.fields.gone'],
  ],
])('%s with %j gives %j', ([id, settings, expected]) => {
  const options = { approverKinds: ['OWNER'] };
  expect(found(`start -> board -> ${id} -> end`, { nodes: { [id]: settings } }, options)).toEqual(
    expected,
  );
});

test.for<[object, string[]]>([
  [{ type: 'date', min: '2027-01-01', max: '2027-01-01' }, []],
  [{ type: 'date', max: '2027-02-30' }, ['field-bounds@form.0.max']],
  [{ type: 'number', min: '5' }, ['field-bounds@form.0.min']],
  [{ type: 'text', min: -1 }, ['field-bounds@form.0.min']],
  [{ type: 'text', key: 'applicant' }, ['field-key@form.0.key']],
  [{ type: 'multiselect', options: ['A', 'A'] }, ['field-options@form.0.options']],
  [{ type: 'list', fields: [amount, amount] }, ['field-key@form.0.fields.1.key']],
])('the field %j gives %j', ([field, expected]) => {
  expect(found(LINE, { form: [{ key: 'x', label: 'X', ...field }] })).toEqual(expected);
});
