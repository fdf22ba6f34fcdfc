import { validateGraph } from 'approval-flow-designer/core';
import { expect, test } from 'vitest';
import { fixFor } from '../../../src/core/edit/fixes.ts';
import { sketch } from '../../support/sketch.ts';
import { faults, lawful } from './laws.ts';

const form = [
  { key: 'x', label: 'X', type: 'boolean' },
  { key: 'days', label: 'Days', type: 'number' },
];
const note = (message) => ({ message, messageKey: 'note' });
const issueOf = (flow, rule, options?) =>
  validateGraph(flow, options).find((issue) => issue.rule === rule);

test.each([
  [
    'one-default',
    'Add an Otherwise branch',
    ['start -> split [x] -> a -> end', 'split [!x] -> end'],
  ],
  [
    'one-default',
    'Use the branch without a condition',
    ['start -> split [x] -> a -> end', 'split -> end'],
  ],
  [
    'one-default',
    'Keep only the last',
    ['start -> split [default] -> a -> end', 'split [default] -> end'],
  ],
  ['missing-condition', 'Use for Otherwise', ['start -> split [x] -> a -> end', 'split -> end']],
  ['step-edges', 'Insert a merge', ['start -> split [x] -> a -> b -> end', 'split [default] -> b']],
  ['step-edges', 'Insert a “Wait for all”', ['start -> fork -> a -> c -> end', 'fork -> b -> c']],
  ['step-edges', 'Insert a branch', ['start -> a [x] -> b -> end', 'a [default] -> end']],
  [
    'join-can-hang',
    'Turn it into a merge',
    ['start -> split [x] -> a -> join -> end', 'split [default] -> join'],
  ],
  [
    'join-can-hang',
    'Merge the alternatives first',
    [
      'start -> fork -> a -> join -> end',
      'fork -> split [x] -> b -> join',
      'split [default] -> join',
    ],
  ],
  [
    'join-can-hang',
    'Turn it into a merge',
    ['start -> join -> a -> split [x] -> join', 'split [default] -> end'],
  ],
  [
    'runs-twice',
    'Turn it into a “Wait for all”',
    ['start -> fork -> a -> merge [default] -> c -> end', 'fork -> merge'],
  ],
  [
    'runs-twice',
    'Join the parallel branches first',
    [
      'start -> split [x] -> fork -> a -> merge -> c -> end',
      'fork -> merge',
      'split [default] -> merge',
    ],
  ],
  [
    'runs-twice',
    'Insert a “Wait for all”',
    [
      'start -> fork -> a -> merge -> c -> split [x] -> merge',
      'fork -> merge',
      'split [default] -> end',
    ],
  ],
  [
    'condition-may-be-empty',
    'Check that it is filled in first',
    ['start -> split [days > 3] -> a -> end', 'split [default] -> end'],
  ],
  ['unexpected-condition', 'Remove the condition', ['start -> a [x] -> end']],
  ['gateway-edges', 'Remove it', ['start -> split -> a -> end']],
  ['fork-edges', 'Remove it', ['start -> fork -> a -> end']],
  ['join-edges', 'Remove it', ['start -> join -> a -> end']],
  ['one-start', 'Add the start', ['a -> end']],
  ['one-start', 'Remove it', ['start -> a -> end', 'start2']],
  ['one-end', 'Add the end', ['start -> a']],
  ['one-end', 'Remove it', ['start -> split [x] -> a -> end', 'split [default] -> end2']],
  ['end-edges', 'Remove the connection', ['start -> a -> end -> a']],
  ['field-access', 'Remove the setting', ['start -> a -> end'], { fields: { gone: 'EDIT' } }],
  ['unsettled', 'Mark as settled', ['start -> a -> end'], { unsettled: [note('Check')] }],
])('%s is mended by “%s” (%#)', (rule, label, drawing, a = {}) => {
  const flow = sketch(drawing, { form, nodes: { a } });
  const fix = fixFor(flow, issueOf(flow, rule));
  expect(fix.label.message).toBe(label);
  const fixed = lawful((now) => fix.apply(now), flow).flow;
  expect(issueOf(fixed, rule)).toBeUndefined();
  expect(faults(fixed)).toEqual([]);
  const tasks = ({ nodes }) => nodes.filter(({ type }) => type === 'TASK').length;
  expect(tasks(fixed)).toBe(tasks(flow));
  expect(fix.apply(fixed).flow, 'a second click does nothing').toBe(fixed);
});

test('a join that hangs because a branch escapes is not turned into a merge', () => {
  const drawing = [
    'start -> fork -> a -> join -> b -> end',
    'fork -> split [x] -> join',
    'split [default] -> end',
  ];
  const flow = sketch(drawing, { form });
  expect(fixFor(flow, issueOf(flow, 'join-can-hang'))).toBeUndefined();
});

test('settling one note leaves the others', () => {
  const flow = sketch('start -> a -> end', {
    nodes: { a: { unsettled: [note('One'), note('Two')] } },
  });
  const fix = fixFor(flow, issueOf(flow, 'unsettled'));
  expect(fix.apply(fix.apply(flow).flow).flow.nodes[1].unsettled).toEqual([note('Two')]);
});

test('a setting for which the target has one value is set to it', () => {
  const flow = sketch('start -> 7 -> end');
  const fixed = fixFor(flow, issueOf(flow, 'target-unsupported', { target: 'gowind' })).apply(
    flow,
  ).flow;
  expect(validateGraph(fixed, { target: 'gowind' })).toEqual([]);
});

test('choosing approvers is left to the admin', () => {
  const flow = sketch('start -> a -> end', { nodes: { a: { approvers: [] } } });
  expect(fixFor(flow, issueOf(flow, 'no-approver'))).toBeUndefined();
});
