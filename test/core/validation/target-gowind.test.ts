import { validateGraph } from 'approval-flow-designer/core';
import { expect, test } from 'vitest';
import { sketch } from '../../support/sketch.ts';

const form = [
  { key: 'amount', label: 'Amount', type: 'number', required: true },
  { key: 'note', label: 'Note', type: 'text' },
];
const user = (id) => ({ type: 'USER', id });
const task = { approvers: [user('7')], whenApplicant: 'SKIP' };

function refusals(lines, { lead = {}, ...rest } = {}) {
  const flow = sketch(lines, { form, nodes: { lead: { ...task, ...lead }, board: task }, ...rest });
  return validateGraph(flow, { target: 'gowind' })
    .filter(({ rule }) => rule === 'target-unsupported')
    .map(({ messageKey }) => messageKey.split('.').at(-1));
}

const branch = (condition, tail = 'end') => [
  `start -> lead -> split [${condition}] -> ${tail}`,
  `split [default] -> ${tail.split(' ')[0]}`,
];

test.for([
  ['a merge before END', branch('amount > 1', 'merge -> end'), []],
  [
    'two merges before END',
    [...branch('amount > 1', 'merge -> merge2 -> end'), 'split [amount > 2] -> merge2'],
    [],
  ],
  [
    'a merge before a fork',
    [...branch('amount > 1', 'merge -> fork -> board -> end'), 'fork -> end'],
    [],
  ],
  ['a merge before a step', branch('amount > 1', 'merge -> board -> end'), ['merge']],
  [
    'a loop back into a step',
    ['start -> lead -> split [amount > 1] -> lead', 'split [default] -> end'],
    ['entrances'],
  ],
  ['a wait', 'start -> lead -> wait -> end', ['node']],
  ['a remainder', branch('amount % 2 == 0'), ['condition']],
  ['a remainder inside a sum', branch('1 + round(amount) % 2 > 1'), ['condition']],
  ['a remainder of a length', branch('len(note) % 2 == 0'), []],
  ['the applicant', branch('applicant.department == "HR"'), ['condition']],
  ['whole-number and text arithmetic', branch('len(note + "x") - 1 > 3'), []],
])('%s is judged as the server would run it', ([, lines, expected]) => {
  expect(refusals(lines)).toEqual(expected);
});

test.for([
  [{ strategy: 'ANY', approvers: [user('4294967295'), { type: 'POSITION', id: '0' }] }, []],
  [{ approvers: [user('4294967296'), user('007'), user('ada')] }, ['id', 'id', 'id']],
  [
    {
      approvers: [
        { type: 'ROLE', id: '1' },
        { type: 'LEADER', levels: 2 },
      ],
    },
    ['approver', 'approver'],
  ],
  [{ strategy: 'SEQUENTIAL' }, ['strategy']],
  [{ strategy: 'ANY', veto: false }, ['veto']],
  [{ fallback: [user('1')], whenRepeated: 'SKIP' }, ['fallback', 'whenRepeated']],
  [{ whenApplicant: undefined }, ['whenApplicant']],
  [{ whenApplicant: undefined, approvers: [{ type: 'LEADER' }] }, []],
  [{ whenApplicant: 'KEEP', approvers: [user('1'), user('2')] }, ['whenApplicant']],
  [{ fields: { amount: 'READ' } }, []],
  [{ fields: { amount: 'HIDE' } }, ['fields']],
  [
    {
      timers: [
        { afterSeconds: 86400, do: 'REMIND' },
        { afterSeconds: 259200, do: 'ESCALATE' },
      ],
    },
    [],
  ],
  [{ timers: [{ afterSeconds: 86400, do: 'APPROVE' }] }, ['timers']],
])('a step with %j gives %j', ([lead, expected]) => {
  expect(refusals('start -> lead -> end', { lead })).toEqual(expected);
});

test('the form and the withdrawal setting are held to the server’s too', () => {
  const settings = {
    form: [{ key: 'buyer', label: 'Buyer', type: 'user' }],
    settings: { withdraw: 'NEVER' },
  };
  expect(refusals('start -> lead -> end', settings)).toEqual(['field', 'withdraw']);
});

test.for([
  ['amount + 0.2 > 0.3', ['amount + 0.2']],
  ['len(note) / 3 > 1', ['len(note) / 3']],
  ['sum(items, .price) > 5', ['sum(items, .price)']],
  ['any(items, .price * 3 > 1)', ['.price * 3']],
  ['abs(amount) > 5 && len(note + "1.5") * 2 > 3', []],
])('binary arithmetic in %s is a warning', ([condition, texts]) => {
  const flow = sketch(branch(condition), { form, nodes: { lead: task } });
  const found = validateGraph(flow, { target: 'gowind' }).filter(({ rule }) =>
    rule.startsWith('target'),
  );
  expect(found.map(({ severity, params }) => [severity, params.text])).toEqual(
    texts.map((text) => ['warning', text]),
  );
});
