import { expect, test } from 'vitest';
import { addNode } from '../../../src/core/edit/insert.ts';
import { canMoveStep, moveStep } from '../../../src/core/edit/move-step.ts';
import { buildGraph } from '../../../src/core/model/graph.ts';
import { arrangeEdit, withBoxes } from '../../../src/ui/layout/arrange-edit.ts';
import { diagramOf } from '../../../src/ui/layout/diagram.ts';
import { placementOf } from '../../../src/ui/layout/placement.ts';
import { randomFlow } from '../../support/random-flow.ts';
import { sketch } from '../../support/sketch.ts';
import { faultsOf } from '../../ui/layout/faults.ts';
import { AMOUNT, faults, lawful } from './laws.ts';

const move = (flow, id, edgeId) => moveStep(flow, buildGraph(flow).byId.get(id), edgeId);
const wiring = ({ edges }) =>
  edges.map(({ from, to, condition }) => `${from}${condition ? ` [${condition}]` : ''} -> ${to}`);

const branching = sketch(
  ['start -> split [amount > 9] -> a -> merge -> b -> end', 'split [default] -> merge'],
  { form: [AMOUNT] },
);

test('a step changes branches, and each condition stays with its branch', () => {
  const { flow } = lawful(move, branching, 'a', 'split-merge');
  expect(wiring(flow)).toEqual([
    'start -> split',
    'split [amount > 9] -> merge',
    'a -> merge',
    'merge -> b',
    'b -> end',
    'split [default] -> a',
  ]);
  expect(flow.nodes).toBe(branching.nodes);
  expect(faults(flow)).toEqual([]);
});

test('a loose step is connected', () => {
  const { flow, nodeIds } = addNode(sketch('start -> end'), 'CC', { x: 400, y: 0 });
  expect(wiring(move(flow, nodeIds[0], 'start-end').flow)).toEqual(['start -> cc1', 'cc1 -> end']);
});

test('gateways, ends, the target of a loop and a step’s own edges are refused', () => {
  const looping = sketch(['start -> a -> split [default] -> end', 'split [1 > 2] -> a']);
  for (const [flow, id, edgeId] of [
    [branching, 'split', 'b-end'],
    [branching, 'end', 'start-split'],
    [branching, 'a', 'split-a'],
    [branching, 'a', 'a-merge'],
    [looping, 'a', 'split-end'],
  ]) {
    expect(move(flow, id, edgeId).flow).toBe(flow);
  }
});

test.each([1, 2, 3, 4])(
  'a flow with a nudged card makes room for a moved step, seed %i',
  (seed) => {
    const tidy = randomFlow(seed, 20);
    const placed = placementOf(tidy);
    const nudged = placed.boxes.map((box, index) => (index ? box : { ...box, y: box.y - 30 }));
    const before = withBoxes(tidy, placed, nudged);
    const step = placed.graph.vertices.find(({ node }) => node.type === 'TASK');
    const edges = before.edges.filter(({ id }) => canMoveStep(step, id));
    expect(edges.length).toBeGreaterThan(10);
    for (const { id } of edges) {
      expect(faultsOf(diagramOf(arrangeEdit(before, moveStep(before, step, id).flow)))).toEqual([]);
    }
  },
);
