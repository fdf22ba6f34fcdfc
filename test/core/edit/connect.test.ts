import { expect, test } from 'vitest';
import { canConnect, connect, reconnect } from '../../../src/core/edit/connect.ts';
import { remove } from '../../../src/core/edit/remove.ts';
import { sketch } from '../../support/sketch.ts';
import { faults, lawful, lines } from './laws.ts';

const chain = sketch('start -> a -> b -> c -> end');
const added = (before, after) => lines(after).filter((line) => !lines(before).includes(line));

test('skipping a step brings a split and a merge, and removing the edge takes them away', () => {
  const edited = lawful(connect, chain, 'a', 'c');
  expect(added(chain, edited.flow)).toEqual([
    'a -> gateway2',
    'b -> gateway1',
    'gateway1 -> c',
    'gateway2 -> gateway1',
    'gateway2 [default] -> b',
  ]);
  expect(faults(edited.flow)).toEqual([]);
  expect(lawful(remove, edited.flow, edited).flow).toEqual(chain);
});

test('a loop back needs no merge', () => {
  const { flow } = lawful(connect, chain, 'c', 'a');
  expect(added(chain, flow)).toEqual([
    'c -> gateway1',
    'gateway1 -> a',
    'gateway1 [default] -> end',
  ]);
  expect(faults(flow)).toEqual([]);
});

test('a parallel branch into a step brings a join, so that the step runs once', () => {
  const { flow } = lawful(
    connect,
    sketch(['start -> fork -> a -> c -> end', 'fork -> b']),
    'b',
    'c',
  );
  expect(lines(flow)).toContain('join1 -> c');
  expect(faults(flow)).toEqual([]);
});

test('a split or merge that is there already is used', () => {
  const flow = sketch([
    'start -> a -> split [x] -> b -> merge -> c -> end',
    'split [default] -> merge',
  ]);
  const result = lawful(connect, flow, 'a', 'c').flow;
  expect(added(flow, result)).toEqual(['split -> merge']);
  expect(result.nodes).toBe(flow.nodes);
});

test.each([
  ['into START', 'b', 'start'],
  ['out of END', 'end', 'a'],
  ['to the same node', 'a', 'a'],
  ['that is there already', 'a', 'b'],
  ['to nothing', 'a', 'gone'],
])('an edge %s is refused', (_, from, to) => {
  expect(canConnect(chain, from, to)).toBe(false);
  expect(lawful(connect, chain, from, to)).toEqual({ flow: chain });
});

const block = sketch([
  'start -> z -> split [x] -> a -> merge -> c -> end',
  'split [y] -> merge',
  'split [default] -> merge',
]);

test.each(['split-a', 'split-merge', 'split-merge+'])(
  '%s keeps its condition and order at a new target',
  (id) => {
    const { flow } = lawful(reconnect, block, id, { to: 'end' });
    expect(flow.edges).toEqual(
      block.edges.map((edge) => (edge.id === id ? { ...edge, to: 'end' } : edge)),
    );
  },
);

test('a condition moves with its edge to a new source, which gets a split', () => {
  const { flow } = lawful(reconnect, block, 'split-merge', { from: 'a', to: 'end' });
  expect(added(block, flow)).toEqual([
    'a -> gateway1',
    'gateway1 [y] -> end',
    'gateway1 [default] -> merge',
  ]);
});

test('moving a default branch to a step does not make two defaults', () => {
  const { flow } = lawful(reconnect, block, 'split-merge+', { from: 'a', to: 'end' });
  expect(added(block, flow)).toEqual([
    'a -> gateway1',
    'gateway1 [default] -> end',
    'gateway1 -> merge',
  ]);
});

test('a merge that is left with one entry goes', () => {
  const flow = sketch(['start -> split [x] -> a -> merge -> c -> end', 'split [default] -> merge']);
  const result = lawful(reconnect, flow, 'split-merge', { to: 'end' }).flow;
  expect(added(flow, result)).toEqual(['a -> c', 'split [default] -> end']);
});

test('reconnecting to nonsense or to the same place changes nothing', () => {
  for (const to of ['start', 'a'])
    expect(lawful(reconnect, block, 'split-a', { to }).flow).toBe(block);
});
