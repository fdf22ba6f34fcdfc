import { validateGraph } from 'approval-flow-designer/core';
import { expect, test } from 'vitest';
import { sketch } from '../../support/sketch.ts';
import { EDITS, form, found } from './found.ts';

const loop = (open) => [
  `start -> lead -> merge -> ${open} -> legal -> join -> split [again] -> merge`,
  `${open.replace('again', 'default')} -> join`,
  'split [default] -> end',
];

test('a loop waits if one parallel branch does, but not if that branch may be left out', () => {
  expect(found(loop('fork'))).toEqual([]);
  expect(found(loop('some [again]'))).toEqual(['endless-loop@split']);
});

test('an empty parallel branch is no way round an approval, and an empty inclusive one is', () => {
  expect(found(['start -> fork -> legal -> join -> end', 'fork -> join'])).toEqual([]);
  const flow = sketch(['start -> some [again] -> legal -> join -> end', 'some [default] -> join'], {
    form,
  });
  expect(validateGraph(flow)).toMatchObject([
    {
      rule: 'no-approval',
      edgeIds: ['start-some', 'some-join', 'join-end'],
      choices: [{ nodeId: 'some', edgeId: 'some-join' }],
    },
  ]);
});

const USE = ['split [amount > 5] -> board -> merge', 'split [default] -> merge'];
test.for([
  ['after the use', ['start -> split', ...USE, 'merge -> clerk -> end'], true],
  ['before the use', ['start -> clerk -> split', ...USE, 'merge -> end'], false],
  [
    'beside the use',
    ['start -> fork -> split', ...USE, 'merge -> join -> end', 'fork -> clerk -> join'],
    true,
  ],
  [
    'before the use in its own branch',
    ['start -> fork -> clerk -> split', ...USE, 'merge -> join -> end', 'fork -> join'],
    false,
  ],
  [
    'instead of the use',
    [
      'start -> lead -> split2 [again] -> split',
      ...USE,
      'merge -> end',
      'split2 [default] -> clerk -> end',
    ],
    false,
  ],
  [
    'that always leads back through the use',
    [
      'start -> lead -> split',
      ...USE,
      'merge -> split2 [again] -> clerk -> lead',
      'split2 [default] -> end',
    ],
    false,
  ],
  [
    'that leads back to after the use',
    [
      'start -> split',
      ...USE,
      'merge -> lead -> split2 [again] -> clerk -> lead',
      'split2 [default] -> end',
    ],
    true,
  ],
])('an edit %s is judged by whether it can bypass it', ([, lines, warns]) => {
  expect(found(lines, { nodes: { clerk: EDITS } })).toEqual(
    warns ? ['edit-after-use@clerk.fields.amount'] : [],
  );
});

test('changing the person who has already approved is an edit after use', () => {
  const nodes = {
    lead: { approvers: [{ type: 'FORM_FIELD', id: 'buyer' }] },
    clerk: { fields: { buyer: 'EDIT' } },
  };
  expect(found('start -> lead -> clerk -> end', { nodes })).toEqual([
    'edit-after-use@clerk.fields.buyer',
  ]);
});

test.for([
  ['extra != nil && extra > 3', true],
  ['extra?.centre == "A"', true],
  ['any(items, .extra == 1)', true],
  ['date(note) > date("2027-01-01")', true],
  ['date(due ?? note) > date("2027-01-01")', true],
  ['extra != nil && nil != extra', false],
  ['date(due ?? "2027-01-01") > date("2027-01-01")', false],
  ['len(items) > 0', false],
])('whether a valid form can make %s fail is told before publishing', ([condition, warns]) => {
  const extra = { key: 'extra', label: 'Extra', type: 'custom' };
  const fields = [
    ...form,
    extra,
    { key: 'due', label: 'Due', type: 'date' },
    { key: 'items', label: 'Items', type: 'list', fields: [extra] },
  ];
  const lines = [`start -> lead -> split [${condition}] -> board -> end`, 'split [default] -> end'];
  expect(found(lines, { form: fields })).toEqual(
    warns ? ['condition-may-fail@split-board.condition'] : [],
  );
});
