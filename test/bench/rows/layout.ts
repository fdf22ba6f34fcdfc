import assert from 'node:assert/strict';
import ELK from 'elkjs/lib/elk.bundled.js';
import { buildGraph } from '../../../src/core/model/graph.ts';
import { sizeOf } from '../../../src/ui/layout/shapes.ts';
import { tidy } from '../../../src/ui/layout/tidy.ts';
import { inDesigner } from '../browser.ts';
import { arrangedByHand, chain, nestOf, SIZES, tangle } from '../flows.ts';
import { fit } from '../gestures.ts';
import { count, faster } from '../report.ts';
import { longestTask } from '../responsiveness.ts';
import { cpuTime, interleave } from '../timing.ts';

const elk = new ELK();

function elkDefaults(flow) {
  const graph = {
    id: 'root',
    layoutOptions: { 'elk.algorithm': 'layered', 'elk.direction': 'DOWN' },
    children: buildGraph(flow).vertices.map((vertex) => ({
      id: vertex.node.id,
      ...sizeOf(vertex),
    })),
    edges: flow.edges.map(({ id, from, to }) => ({ id, sources: [from], targets: [to] })),
  };
  return cpuTime(() => elk.layout(graph));
}

/** ELK runs in this thread on both sides, since a worker's CPU would not be counted. */
async function tidyUp(flow) {
  const arrange = (each) => tidy(each, 'vertical', (graph) => elk.layout(graph));
  // The last two placements are remembered, and these take their place.
  for (const size of [2, 3]) await arrange(chain(size));
  return cpuTime(async () => {
    const { nodes } = await arrange(flow);
    assert.equal(Object.keys(nodes).length, flow.nodes.length);
  });
}

export async function* layout() {
  for (const [shape, make] of Object.entries({ nested: nestOf, tangled: tangle })) {
    for (const size of SIZES) {
      const flow = make(size);
      const contenders = [() => tidyUp(flow), () => elkDefaults(flow)];
      const [ours, theirs] = await interleave(contenders, size > 50 ? 3 : 9);
      yield faster(`Tidy up, ${count(size)} ${shape} nodes`, ours, 'elkjs defaults', theirs, 2);
    }
  }
  yield await inDesigner(tangle(500), (tab) =>
    longestTask(tab, 'tidying 500 tangled nodes', async () => assert.ok(await tab.call('tidy'))),
  );
  yield await inDesigner(arrangedByHand(nestOf(2000)), (tab) =>
    longestTask(tab, 'fitting 2,000 hand-placed nodes', () => fit(tab)),
  );
}
