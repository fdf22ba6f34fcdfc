import { expect, test } from 'vitest';
import { importFlow } from 'approval-flow-designer/convert';
import { askedFor, imported, stepList } from './sources.ts';

const ask = (key, next, more = {}) => ({
  key,
  type: 'APPROVAL',
  assigneeType: 'USER',
  assigneeValue: key,
  next,
  ...more,
});
const listOf = (first, ...steps) => ({
  code: 'c',
  version: 1,
  nodes: [{ key: 'start', type: 'START', next: first }, ...steps, { key: 'end', type: 'END' }],
});
const choice = (key, rule, to, defaultTo) => ({
  key,
  type: 'CONDITION',
  branches: [{ to, rule }],
  defaultTo,
});
const leaf = (key, op, value) => ({ field: `form.${key}`, op, value });

test('the leave example opens without errors and sends only 6,000 to the directors', async () => {
  const { flow, rules, node } = await imported(stepList);
  expect(rules).toEqual([]);
  expect(node('lead')).toMatchObject({ strategy: 'ANY', veto: false });
  expect(await askedFor(flow, { amount: 4000 })).toEqual(['lead']);
  expect(await askedFor(flow, { amount: 6000 })).toEqual(['lead', 'dir']);
});

test('parallel branches are joined, after the alternatives inside one of them are merged', async () => {
  const { flow, rules, lines } = await imported(
    listOf(
      ['a', 'size'],
      ask('a', ['d']),
      choice('size', leaf('n', 'gt', 1), 'b', 'c'),
      ask('b', ['d']),
      ask('c', ['d']),
      ask('d', ['end']),
    ),
  );
  expect(rules).toEqual([]);
  expect(lines).toEqual(
    expect.arrayContaining([
      'a -> d_join',
      'b -> d_merge',
      'c -> d_merge',
      'd_merge -> d_join',
      'd_join -> d',
    ]),
  );
  expect(await askedFor(flow, { n: 2 })).toEqual(['a', 'b', 'd']);
});

test('a parallel block inside one alternative is joined before the alternatives are merged', async () => {
  const { flow, rules } = await imported(
    listOf(
      ['size'],
      choice('size', leaf('n', 'gt', 1), 'a', 'd'),
      ask('a', ['b', 'c']),
      ask('b', ['d']),
      ask('c', ['d']),
      ask('d', ['end']),
    ),
  );
  expect(rules).toEqual([]);
  expect(await askedFor(flow, { n: 2 })).toEqual(['a', 'b', 'c', 'd']);
  expect(await askedFor(flow, { n: 0 })).toEqual(['d']);
});

test.each([
  [leaf('n', 'gte', '5000'), 'n >= 5000'],
  [leaf('kind', 'in', ['a', 'b"']), 'kind in ["a", "b\\""]'],
  [leaf('tags', 'contains', 'it'), '"it" in tags'],
  [leaf('unit price', 'neq', 0), '$env["unit price"] != 0'],
  [leaf('note', 'exists'), 'note != ""'],
  [{ op: 'and', items: [leaf('n', 'exists'), leaf('n', 'lt', 3)] }, 'n != nil && n < 3'],
  [
    {
      op: 'and',
      items: [
        { op: 'or', items: [leaf('a', 'eq', true), leaf('b', 'eq', 'x')] },
        { op: 'not', items: [leaf('n', 'lte', 1)] },
      ],
    },
    '(a == true || b == "x") && !(n <= 1)',
  ],
])('a rule tree becomes a valid condition (%#)', async (rule, condition) => {
  const { lines, rules } = await imported(
    listOf(['size'], choice('size', rule, 'a', 'end'), ask('a', ['end'])),
  );
  expect(lines).toContain(`size [${condition}] -> a`);
  expect(rules).toEqual([]);
});

test.each([
  leaf('n', 'matches', 'x'),
  leaf('day', 'gt', '2027-01-01'),
  leaf('constructor', 'eq', 1),
  { field: 'applicant.deptId', op: 'eq', value: 3 },
  { op: 'not', items: [leaf('a', 'eq', 1), leaf('b', 'eq', 1)] },
  undefined,
])('a rule with no exact counterpart leaves its branch in error (%#)', async (rule) => {
  const { doubts, lines } = await imported(
    listOf(['size'], choice('size', rule, 'a', 'end'), ask('a', ['end'])),
  );
  expect(doubts).toEqual(['size convert.condition']);
  expect(lines).toContain('size -> a');
});

test('votes, people from the form and settings without a counterpart are carried over or flagged', async () => {
  const { flow, node, doubts } = await imported(
    listOf(
      ['a'],
      ask('a', ['b'], { assigneeValue: 'a, b', props: { countersign: 'RATIO', ratio: 0.6 } }),
      ask('b', ['c'], { assigneeType: 'FORM_FIELD', assigneeValue: 'form.sponsor' }),
      ask('c', ['end'], {
        assigneeType: 'DEPT_LEADER',
        assigneeValue: 'finance',
        props: { countersign: 'MOST', autoPass: 1 },
      }),
    ),
  );
  expect(node('a')).toMatchObject({
    approvers: [{ id: 'a' }, { id: 'b' }],
    strategy: 'RATIO',
    ratio: 0.6,
    veto: false,
  });
  expect(flow.form).toEqual([{ key: 'sponsor', label: 'sponsor', type: 'user', required: true }]);
  expect(doubts).toEqual(['c convert.approver', 'c convert.vote', 'c convert.ignored-key']);
});

test('a step that leads nowhere known is refused by name', async () => {
  const { error } = await importFlow(JSON.stringify(listOf(['a'], ask('a', ['gone']))));
  expect(error.message).toBe('“a” leads to “gone”, but no step has that key.');
});
