import { expect, test } from 'vitest';
import { emptyFlow } from '../../../src/core/edit/insert.ts';
import { remove } from '../../../src/core/edit/remove.ts';
import { moveNodes, updateEdge } from '../../../src/core/edit/update.ts';
import { sketch } from '../../support/sketch.ts';
import { lawful, lines } from './laws.ts';

const BLOCK = ['start -> split [x] -> a -> merge -> c -> end', 'split [default] -> b -> merge'];
const LOOP = ['start -> merge -> a -> split [default] -> end', 'split [x] -> b -> merge'];
const GUARD = ['start -> split [default] -> a -> end', 'split [x] -> cc -> reject'];

test.each([
  ['a step closes its gap', ['start -> a -> b -> end'], 'a', '', ['start -> b -> end']],
  [
    'the first step of a branch leaves the condition',
    BLOCK,
    'a',
    '',
    ['start -> split [x] -> merge -> c -> end', 'split [default] -> b -> merge'],
  ],
  ['a split takes its block and nothing after it', BLOCK, 'split', '', ['start -> c -> end']],
  ['one of two branches dissolves the gateways', BLOCK, '', 'split-a', ['start -> b -> c -> end']],
  ['all branches take the block', BLOCK, '', 'split-a split-b', ['start -> c -> end']],
  [
    'a step with its edges only closes its gap',
    BLOCK,
    'a',
    'split-a a-merge',
    ['start -> split [x] -> merge -> c -> end', 'split [default] -> b -> merge'],
  ],
  ['a plain edge only disconnects', ['start -> a -> end'], '', 'a-end', ['start -> a']],
  ['the split of a loop leaves its body', LOOP, 'split', '', ['start -> a -> end']],
  ['the way back of a loop leaves its body', LOOP, '', 'split-b', ['start -> a -> end']],
  ['the split before a rejection leaves what follows', GUARD, 'split', '', ['start -> a -> end']],
  [
    'the only way on leaves the condition of the rejection',
    GUARD,
    '',
    'split-a',
    ['start -> split [x] -> cc -> reject', 'a -> end'],
  ],
  [
    'a rejection lets its branch go on',
    GUARD,
    'reject',
    '',
    ['start -> split [default] -> gateway1 -> a -> end', 'split [x] -> cc -> gateway1'],
  ],
  [
    'a step that a loop returns to hands the loop to the next',
    ['start -> a -> b -> split [x] -> a', 'split [default] -> end'],
    'a',
    '',
    ['start -> b -> split [x] -> b', 'split [default] -> end'],
  ],
  [
    'a split spares steps that other branches also use',
    [
      'start -> split [x] -> split2 [y] -> merge -> a -> merge2 -> end',
      'split2 [default] -> b -> merge2',
      'split [default] -> merge',
    ],
    'split2',
    '',
    ['start -> split [x] -> merge2 -> end', 'split [default] -> a -> merge2'],
  ],
  [
    'a second END hands its edges to the first',
    ['start -> split [x] -> end', 'split [default] -> end2'],
    'end2',
    '',
    ['start -> split [x] -> end', 'split [default] -> end'],
  ],
  [
    'everything leaves START and END joined',
    BLOCK,
    'start split a b merge c end',
    'c-end',
    ['start -> end'],
  ],
])('removing %s', (_, before, nodes, edges, after) => {
  const picked = { nodeIds: nodes.split(' '), edgeIds: edges.split(' ') };
  const { flow } = lawful(remove, sketch(before), picked);
  expect(lines(flow).sort()).toEqual(lines(sketch(after)).sort());
  const connected = new Set([...flow.edges.flatMap(({ from, to }) => [from, to]), 'end']);
  expect(new Set(flow.nodes.map(({ id }) => id))).toEqual(connected);
});

test('START and the only END stay', () => {
  const flow = emptyFlow();
  expect(lawful(remove, flow, { nodeIds: ['start', 'end'] })).toEqual({ flow });
});

test('positions go with their nodes', () => {
  const { flow } = moveNodes(sketch(BLOCK), { a: { x: 1, y: 1 }, c: { x: 2, y: 2 } });
  expect(lawful(remove, flow, { nodeIds: ['split'] }).flow.layout.nodes).toEqual({
    c: { x: 2, y: 2 },
  });
});

test('closing a gap keeps the meta and unsettled notes of the edge that goes', () => {
  const kept = { meta: { id: 4 }, unsettled: [{ message: 'Check this', messageKey: 'check' }] };
  const { flow } = updateEdge(sketch('start -> a -> end'), 'a-end', kept);
  expect(lawful(remove, flow, { nodeIds: ['a'] }).flow.edges).toMatchObject([kept]);
});

test('a chain of 10,000 steps is removed without recursion', () => {
  const nodeIds = Array.from({ length: 10_000 }, (_, index) => `s${index}`);
  const ids = ['start', ...nodeIds, 'end'];
  const flow = {
    ...emptyFlow(),
    nodes: [...emptyFlow().nodes, ...nodeIds.map((id) => ({ id, type: 'TASK' }))],
    edges: ids.slice(1).map((to, index) => ({ id: `e${index}`, from: ids[index], to })),
  };
  expect(lines(remove(flow, { nodeIds }).flow)).toEqual(['start -> end']);
});
