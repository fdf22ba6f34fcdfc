import { expect, test } from 'vitest';
import { copy, duplicate, paste } from '../../../src/core/edit/clipboard.ts';
import { emptyFlow } from '../../../src/core/edit/insert.ts';
import { remove } from '../../../src/core/edit/remove.ts';
import { sketch } from '../../support/sketch.ts';
import { AMOUNT, faults, lawful, lines } from './laws.ts';

const OWNER = { key: 'owner', label: 'Owner', type: 'user', required: true };
const NOTE = { key: 'note', label: 'Note', type: 'text' };
const source = sketch(
  ['start -> split [amount > 5] -> a -> merge -> c -> end', 'split [default] -> b -> merge'],
  {
    form: [AMOUNT, OWNER, NOTE],
    nodes: { a: { approvers: [{ type: 'FORM_FIELD', id: 'owner' }], meta: { cost: 3 } } },
    layout: { nodes: { a: { x: 0, y: 100 }, b: { x: 300, y: 120 } } },
  },
);
const block = copy(source, { nodeIds: ['split'] });
const intoEmpty = (text, flow = emptyFlow()) => lawful(paste, flow, text, { edgeId: 'e1' }).flow;

test('a split is copied with its block, its settings and just the fields that it needs', () => {
  const flow = intoEmpty(block);
  expect(lines(flow)).toEqual([
    'start -> gateway1',
    'gateway1 [amount > 5] -> task1',
    'gateway1 [default] -> task2',
    'task1 -> gateway2',
    'task2 -> gateway2',
    'gateway2 -> end',
  ]);
  expect(flow.nodes.find(({ id }) => id === 'task1').meta).toEqual({ cost: 3 });
  expect(flow.form).toEqual([AMOUNT, OWNER]);
  expect(faults(flow)).toEqual([]);
});

test('pasting everything gives no second START or END and no link to the originals', () => {
  const originals = source.nodes.map(({ id }) => id);
  const { flow, nodeIds } = lawful(paste, source, copy(source, { nodeIds: originals }));
  expect(nodeIds).toHaveLength(5);
  expect(flow.form).toBe(source.form);
  for (const { from, to } of flow.edges.slice(source.edges.length)) {
    expect(nodeIds).toEqual(expect.arrayContaining([from, to]));
  }
  expect(copy(source, { nodeIds: ['start', 'end'] })).toBeUndefined();
});

test('a field of the same key but another type comes under a new key, once', () => {
  const host = { ...emptyFlow(), form: [{ ...NOTE, key: 'amount' }] };
  const flow = intoEmpty(block, intoEmpty(block, host));
  expect(flow.form.map(({ key }) => key)).toEqual(['amount', 'amount2', 'owner']);
  expect(lines(flow)).toContain('gateway1 [amount2 > 5] -> task1');
  expect(faults(flow)).toEqual([]);
});

test('steps from different branches follow one another on an edge', () => {
  const flow = intoEmpty(copy(source, { nodeIds: ['a', 'b', 'merge'] }));
  expect(lines(flow)).toEqual(['start -> task1', 'task1 -> task2', 'task2 -> end']);
});

test('a block that closed at END gets a merge, and keeps the order of its branches', () => {
  const open = sketch([
    'start -> split [x] -> end',
    'split [y] -> a -> end',
    'split [default] -> end',
  ]);
  expect(lines(intoEmpty(copy(open, { nodeIds: ['split'] }))).slice(1, 4)).toEqual([
    'gateway1 [x] -> gateway2',
    'gateway1 [y] -> task1',
    'gateway1 [default] -> gateway2',
  ]);
});

test('cutting a branch copies the steps that removing it takes', () => {
  const picked = { edgeIds: ['split-a'] };
  expect(remove(source, picked).flow.nodes).not.toContain(source.nodes[2]);
  expect(intoEmpty(copy(source, picked)).nodes[2]).toEqual({ ...source.nodes[2], id: 'task1' });
});

test('a free paste keeps its shape at the given position', () => {
  const text = copy(source, { nodeIds: ['a', 'b'] });
  const { flow } = lawful(paste, emptyFlow(), text, { position: { x: 10, y: 10 } });
  expect(flow.layout.nodes).toEqual({ task1: { x: 10, y: 10 }, task2: { x: 310, y: 30 } });
});

test('a duplicate follows its original', () => {
  const { flow, nodeIds } = lawful(duplicate, source, { nodeIds: ['b'] });
  expect(nodeIds).toEqual(['task1']);
  expect(lines(flow)).toEqual(expect.arrayContaining(['b -> task1', 'task1 -> merge']));
});

test.each(['', 'hello', 'null', '[1]', JSON.stringify(source), block.slice(0, -9)])(
  'foreign text %# is refused',
  (text) => expect(paste(source, text).error.code).toBe('not-a-fragment'),
);

test('copied steps from a newer release are refused with the cause', () => {
  const { error } = paste(source, block.replace('"formatVersion":1', '"formatVersion":9'));
  expect(error.message).toMatch(/cannot be pasted: formatVersion 9 is from a newer release/);
});

test('a paste that would make the flow too large to load again is refused', () => {
  const nodes = Array.from({ length: 20_000 }, (_, index) => ({ id: `n${index}`, type: 'TASK' }));
  expect(paste({ ...emptyFlow(), nodes, edges: [] }, block).error.code).toBe('too-large');
});

test('a free paste keeps the condition of a branch that led out of the copy', () => {
  const guard = sketch(['start -> split [x] -> a -> end', 'split [default] -> reject']);
  const { flow } = lawful(paste, emptyFlow(), copy(guard, { nodeIds: ['split'] }));
  expect(lines(flow).slice(1)).toEqual([
    'gateway1 [x] -> gateway2',
    'gateway1 [default] -> reject1',
  ]);
});
