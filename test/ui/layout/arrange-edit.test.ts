import { describe, expect, test } from 'vitest';
import { addNode, insertOnEdge } from '../../../src/core/edit/insert.ts';
import { remove } from '../../../src/core/edit/remove.ts';
import { moveNodes, updateNode } from '../../../src/core/edit/update.ts';
import { arrangeEdit } from '../../../src/ui/layout/arrange-edit.ts';
import { autoLayout } from '../../../src/ui/layout/auto-layout.ts';
import { diagramOf } from '../../../src/ui/layout/diagram.ts';
import { randomFlow, seeded } from '../../support/random-flow.ts';
import { sketch } from '../../support/sketch.ts';
import { dragAround, edit, expectCleanThroughEdits } from './editing.ts';
import { DIRECTIONS, facing, SAMPLES, seeds } from './flows.ts';

const chain = sketch('start -> lead -> board -> audit -> legal -> end');

async function tidied(flow) {
  return { ...flow, layout: (await autoLayout(flow)).layout };
}

describe.each(DIRECTIONS)('insertions and deletions cover nothing in a %s flow', (direction) => {
  const flows = [...SAMPLES, ...seeds(4).map((seed) => randomFlow(seed, 14))];

  test.each([
    ['without positions', (flow) => flow],
    ['that was tidied up', tidied],
    ['with a few nodes dragged', (flow, random) => dragAround(flow, random, 2, 200)],
    ['arranged by hand', (flow, random) => dragAround(flow, random, 12, 300)],
  ])('%s', async (_, arrange) => {
    for (const [seed, flow] of flows.entries()) {
      const random = seeded(seed);
      expectCleanThroughEdits(await arrange(facing(direction, flow), random), random);
    }
  });
});

test('a flow without positions stays without them', () => {
  const after = insertOnEdge(chain, 'lead-board', 'branch').flow;
  expect(arrangeEdit(chain, after)).toBe(after);
});

test('an edit that moves nothing is returned as it is', () => {
  const before = edit(chain, moveNodes, { lead: { x: 300, y: 90 } });
  const after = updateNode(before, 'lead', { name: 'Lead' }).flow;
  expect(arrangeEdit(before, after)).toBe(after);
});

test('the first drag keeps every other node where it was shown', () => {
  const shown = diagramOf(chain);
  const { nodes } = edit(chain, moveNodes, { lead: { x: 5, y: 230 } }).layout;
  expect(nodes.lead).toEqual({ x: 5, y: 230 });
  for (const id of ['start', 'board', 'end']) expect(shown.box(id)).toMatchObject(nodes[id]);
});

test('a block dropped on the canvas stays there, with its merge below it', () => {
  const { flow, nodeIds } = addNode(chain, 'parallel', { x: 700, y: 300 });
  const diagram = diagramOf(arrangeEdit(chain, flow));
  const join = diagram.box(diagram.graph.byId.get(nodeIds[0]).outgoing[0].edge.to);
  expect(diagram.box(nodeIds[0])).toMatchObject({ x: 700, y: 300 });
  expect(join.x).toBe(708);
  expect(join.y).toBeGreaterThan(336);
  expect(diagram.box('end')).toEqual(diagramOf(chain).box('end'));
});

test('a tidy flow is as tidy after an edit as if it had been tidied again', async () => {
  const after = edit(await tidied(chain), insertOnEdge, 'lead-board', 'branch');
  expect(after.layout).toEqual((await tidied(after)).layout);
});

test('turning a flow places it afresh', async () => {
  const turned = edit(await tidied(chain), moveNodes, {}, 'horizontal');
  expect(turned.layout).toEqual((await tidied(turned)).layout);
});

test.each([
  ['one card was nudged', { legal: { x: 200, y: 476 } }],
  [
    'every card was moved',
    Object.fromEntries(chain.nodes.map(({ id }, at) => [id, { x: at * 9, y: at * 128 }])),
  ],
])('where %s, a new step pushes the rest down and deleting it closes the gap', (_, moves) => {
  const before = edit(chain, moveNodes, moves);
  const { flow, nodeIds } = insertOnEdge(before, 'lead-board', 'TASK');
  const grown = arrangeEdit(before, flow);
  const { lead, legal } = before.layout.nodes;
  expect(grown.layout.nodes.lead).toBe(lead);
  expect(grown.layout.nodes[nodeIds[0]]).toEqual({ x: lead.x, y: lead.y + 128 });
  expect(grown.layout.nodes.legal).toEqual({ x: legal.x, y: legal.y + 128 });
  expect(edit(grown, remove, { nodeIds }).layout).toEqual(before.layout);
});

test('a step dropped on the canvas moves nothing else', () => {
  const [before, after] = [chain, edit(chain, addNode, 'TASK', { x: 700, y: 0 })].map((flow) =>
    diagramOf(flow),
  );
  for (const { id } of chain.nodes) expect(after.box(id)).toEqual(before.box(id));
});

test('deleting an edge leaves the two halves of a sequence where they were', () => {
  const [before, after] = [chain, edit(chain, remove, { edgeIds: ['lead-board'] })].map((flow) =>
    diagramOf(flow),
  );
  expect(after.route('lead-board')).toBeUndefined();
  for (const { id } of chain.nodes) expect(after.box(id)).toEqual(before.box(id));
});
