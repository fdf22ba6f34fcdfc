import { expect, test } from 'vitest';
import { addBranch, opensBlock } from '../../../src/core/edit/branches.ts';
import { copy, duplicate, paste } from '../../../src/core/edit/clipboard.ts';
import { connect, reconnect } from '../../../src/core/edit/connect.ts';
import { fixFor } from '../../../src/core/edit/fixes.ts';
import { addNode, INSERTABLES, insertOnEdge } from '../../../src/core/edit/insert.ts';
import { remove } from '../../../src/core/edit/remove.ts';
import { isDefaultEdge } from '../../../src/core/model/flow.ts';
import { buildGraph } from '../../../src/core/model/graph.ts';
import { NODE_ROLES } from '../../../src/core/model/node.ts';
import { validateGraph } from '../../../src/core/validation/validate-graph.ts';
import { randomFlow, seeded } from '../../support/random-flow.ts';
import { faults, lawful, lines } from './laws.ts';

const KINDS = ['branch', 'parallel', 'inclusive', 'loop'];
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

/** The same flow with its last branches running straight into END. */
function openEnded(flow) {
  const end = buildGraph(flow).vertices.find(({ node }) => node.type === 'END');
  const closer = end.incoming.find(({ source }) => source.incoming.length > 1)?.source;
  return closer ? openEnded(remove(flow, { nodeIds: [closer.node.id] }).flow) : flow;
}

/** One of the gestures that the (+) button, the Delete key and the clipboard offer. */
function guidedEdit(flow, { pick }) {
  const { vertices } = buildGraph(flow);
  const splits = vertices.filter(opensBlock);
  const parts = vertices.filter((v) => opensBlock(v) || /step|end/.test(NODE_ROLES[v.node.type]));
  const arms = splits
    .flatMap(({ outgoing }) => outgoing)
    .filter(({ edge }) => !isDefaultEdge(edge));
  const picked = { nodeIds: [pick(parts).node.id] };
  const edgeId = pick(flow.edges).id;
  const insertion = [insertOnEdge, edgeId, pick(INSERTABLES)];
  return pick([
    insertion,
    insertion,
    [addBranch, pick(splits)?.node.id],
    [remove, picked],
    [remove, { edgeIds: [pick(arms)?.edge.id] }],
    [duplicate, picked],
    [(now, text) => ({ flow: now, ...paste(now, text, { edgeId }) }), copy(flow, picked) ?? ''],
  ]);
}

test('any series of insertions, deletions and pastes keeps a sound flow sound', () => {
  for (const seed of seeds(150)) {
    const random = seeded(seed);
    let flow = randomFlow(seed, 4 + (seed % 20), seed % 2 ? KINDS : ['branch', 'parallel']);
    if (seed % 2 === 0) flow = openEnded(flow);
    for (let count = 0; count < 20; count++) {
      const [edit, ...rest] = guidedEdit(flow, random);
      const next = edit(flow, ...rest).flow;
      const story = `seed ${seed}: ${edit.name} ${JSON.stringify(rest)} on ${lines(flow).join('; ')}`;
      expect(faults(next), story).toEqual([]);
      flow = next;
    }
  }
});

test('deleting what was just added restores the flow', () => {
  for (const seed of seeds(25)) {
    const flow = randomFlow(seed, 16, KINDS);
    const additions = [
      ...flow.edges.flatMap(({ id }) => INSERTABLES.map((kind) => insertOnEdge(flow, id, kind))),
      ...flow.nodes.map(({ id }) => addBranch(flow, id)),
    ];
    for (const added of additions) {
      expect(remove(added.flow, added).flow).toEqual(flow);
      const nodeIds = added.flow.nodes.slice(flow.nodes.length).map(({ id }) => id);
      if (added.flow.nodes.length === flow.nodes.length + 1 && added.edgeIds) continue;
      expect(remove(added.flow, nodeIds[0] ? { nodeIds } : added).flow).toEqual(flow);
    }
  }
});

test('every edit and every fix obeys the laws on flows that are drawn at random', () => {
  for (const seed of seeds(40)) {
    const { pick, next } = seeded(seed);
    let flow = randomFlow(seed, 10, KINDS);
    const node = () => pick(flow.nodes).id;
    const edge = () => pick(flow.edges)?.id;
    const some = (list) => list.filter(() => next() < 0.15).map(({ id }) => id);
    for (let count = 0; count < 25; count++) {
      const picked = { nodeIds: some(flow.nodes), edgeIds: some(flow.edges) };
      const issue = pick(validateGraph(flow));
      const [edit, ...rest] = pick([
        [connect, node(), node()],
        [connect, node(), node()],
        [reconnect, edge(), pick([{ from: node() }, { to: node() }])],
        [addNode, pick(INSERTABLES), { x: count, y: 0 }],
        [addBranch, node()],
        [remove, picked],
        [duplicate, picked],
        [(now) => (issue && fixFor(now, issue)?.apply(now)) ?? { flow: now }],
      ]);
      flow = lawful(edit, flow, ...rest).flow;
      const ends = flow.nodes.map(({ type }) => type).filter((type) => /START|END/.test(type));
      expect(ends).toEqual(['START', 'END']);
    }
  }
});
