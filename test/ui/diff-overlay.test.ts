import { expect, test } from 'vitest';
import { listChanges } from '../../src/core/analysis/changes.ts';
import { remove } from '../../src/core/edit/remove.ts';
import { buildGraph, hasBranches } from '../../src/core/model/graph.ts';
import { notableChanges } from '../../src/ui/diff/notable-changes.ts';
import { overlay } from '../../src/ui/diff/overlay.ts';
import { randomFlow } from '../support/random-flow.ts';
import { sketch } from '../support/sketch.ts';

function compare(before, after) {
  const changes = listChanges(before, after);
  const notable = notableChanges(before, after, changes);
  const { flow, marks } = overlay(before, after, changes, notable);
  return {
    flow,
    marks,
    lines: notable.map(({ change, id }) => `${change} ${id}`),
    edges: flow.edges.map(({ from, to }) => `${from} ${to}`).toSorted(),
  };
}

test('A removed step is drawn where it stood, and is the only change listed', () => {
  const { lines, edges } = compare(sketch('start -> a -> b -> end'), sketch('start -> a -> end'));
  expect(lines).toEqual(['removed b']);
  expect(edges).toEqual(['a b', 'b end', 'start a']);
});

test('A replaced step is drawn before the one that replaces it', () => {
  const { lines, edges } = compare(sketch('start -> a -> end'), sketch('start -> b -> end'));
  expect(lines).toEqual(['added b', 'removed a']);
  expect(edges).toEqual(['a b', 'b end', 'start a']);
});

test('A removed branch is drawn beside the others with its condition', () => {
  const kept = ['start -> split [x > 2] -> a -> merge -> end', 'split [default] -> merge'];
  const before = sketch([...kept, 'split [x > 1] -> b -> merge']);
  const { lines, flow, marks } = compare(before, sketch(kept));
  expect(lines).toEqual(['removed b', 'removed split-b']);
  expect(flow.edges.find(({ to }) => to === 'b').condition).toBe('x > 1');
  expect(marks.edges.get('split-b')).toEqual({ tone: 'removed' });
});

test('Whatever is deleted, it is drawn connected and no merge becomes a split', () => {
  for (let seed = 1; seed <= 12; seed++) {
    const before = randomFlow(seed, 24);
    for (const { id } of before.nodes) {
      const after = remove(before, { nodeIds: [id] }).flow;
      const { flow, marks } = compare(before, after);
      const graph = buildGraph(flow);
      expect(graph.links).toHaveLength(new Set(flow.edges.map((edge) => edge.id)).size);
      for (const vertex of graph.vertices) {
        const isRemoved = !after.nodes.some((node) => node.id === vertex.node.id);
        const where = `seed ${seed}, without ${id}, at ${vertex.node.id}`;
        expect(marks.nodes.get(vertex.node.id)?.tone === 'removed', where).toBe(isRemoved);
        expect(vertex.incoming.length + vertex.outgoing.length, where).toBeGreaterThan(0);
        const unlabelled = vertex.outgoing.filter(({ edge }) => !edge.condition);
        expect(hasBranches(vertex) ? unlabelled : [], where).toHaveLength(0);
      }
    }
  }
});
