import ELK from 'elkjs';
import { describe, expect, test, vi } from 'vitest';
import { withBoxes } from '../../../src/ui/layout/arrange-edit.ts';
import { diagramOf } from '../../../src/ui/layout/diagram.ts';
import { elkProblemOf } from '../../../src/ui/layout/elk-graph.ts';
import { placementOf } from '../../../src/ui/layout/placement.ts';
import { tidy } from '../../../src/ui/layout/tidy.ts';
import { seeded } from '../../support/random-flow.ts';
import { dragAround, expectCleanThroughEdits } from './editing.ts';
import { contactsOf, faultsOf } from './faults.ts';
import { DIRECTIONS, facing, SAMPLES, seeds, tangle } from './flows.ts';

const elk = new ELK();
const runElk = (graph) => elk.layout(graph);
const crossingsOf = (flow) => contactsOf(diagramOf(flow)).crossings.length;

describe.each(DIRECTIONS)('tidying a %s flow', (direction) => {
  test('draws a sample as if it had no positions, without asking ELK', async () => {
    const ask = vi.fn(runElk);
    for (const sample of SAMPLES) {
      const layout = await tidy(dragAround(sample, seeded(1), 3, 300), direction, ask);
      const fresh = diagramOf(facing(direction, sample));
      for (const { id } of sample.nodes) expect(fresh.box(id)).toMatchObject(layout.nodes[id]);
    }
    expect(ask).not.toHaveBeenCalled();
  });

  test('by ELK covers nothing, nor do later insertions and deletions', async () => {
    for (const [seed, draft] of [
      ...SAMPLES,
      ...seeds(4).map((at) => tangle(at, 16, 3)),
    ].entries()) {
      const flow = facing(direction, draft);
      const placement = placementOf(flow);
      const { graph, boxesFrom } = elkProblemOf(placement, new Set(placement.graph.links));
      expect(graph.children).toHaveLength(flow.nodes.length);
      const arranged = withBoxes(flow, placement, boxesFrom(await runElk(graph)));
      expect(faultsOf(diagramOf(arranged)), flow.code).toEqual([]);
      expectCleanThroughEdits(arranged, seeded(seed), 5);
    }
  });

  test('leaves tangles with fewer crossings', async () => {
    let saved = 0;
    for (const seed of seeds(16)) {
      const flow = facing(direction, tangle(seed, 22, 4));
      const tidied = { ...flow, layout: await tidy(flow, direction, runElk) };
      expect(faultsOf(diagramOf(tidied)), flow.code).toEqual([]);
      saved += crossingsOf(flow) - crossingsOf(tidied);
    }
    expect(saved).toBeGreaterThan(0);
  });
});

test('ELK is handed the untangled stretches of a flow as single boxes', async () => {
  const ask = vi.fn(runElk);
  await tidy(tangle(1, 300, 2), 'vertical', ask);
  expect(ask.mock.calls[0][0].children.length).toBeLessThan(100);
});

test('a flow that is too much for ELK still gets its positions', async () => {
  const flow = tangle(1, 30, 8);
  const layout = await tidy(flow, 'vertical', () => Promise.resolve(undefined));
  expect(Object.keys(layout.nodes)).toHaveLength(flow.nodes.length);
});

test('an answer that swaps two branches is not taken, though it has fewer crossings', async () => {
  const withFreePorts = ({ children, ...graph }) =>
    runElk({ ...graph, children: children.map((child) => ({ ...child, layoutOptions: {} })) });
  for (const seed of [6, 8, 14, 19]) {
    const flow = tangle(seed, 22, 4);
    const { graph, box } = diagramOf({
      ...flow,
      layout: await tidy(flow, 'vertical', withFreePorts),
    });
    for (const { outgoing } of graph.vertices) {
      const axes = outgoing
        .filter(({ target }) => target.incoming.length === 1)
        .map(({ edge }) => box(edge.to).x + box(edge.to).width / 2);
      expect(axes).toEqual(axes.toSorted((a, b) => a - b));
    }
  }
});
