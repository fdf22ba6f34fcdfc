import { validateGraph } from 'approval-flow-designer/core';
import { randomFlow, seeded } from '../../support/random-flow.ts';

const [CHOICE, FORK, JOIN] = [
  'EXCLUSIVE_GATEWAY',
  'PARALLEL_GATEWAY_FORK',
  'PARALLEL_GATEWAY_JOIN',
];

function withConditions(flow) {
  for (const { id, type } of flow.nodes) {
    const edges = flow.edges.filter((edge) => edge.from === id);
    const splits = (type === CHOICE || type === 'INCLUSIVE_GATEWAY_FORK') && edges.length > 1;
    edges.forEach((edge, index) => {
      edge.condition = splits ? (index ? 'urgent' : 'default') : undefined;
    });
  }
  return flow;
}

/** Grows a graph by cutting two edges and joining the cuts with a new edge, which knows no nesting. */
export function tangle(seed, crossings = 1 + (seed % 6), flow = randomFlow(seed, 3)) {
  const random = seeded(seed);
  const add = (type) => {
    flow.nodes.push({ id: `n${flow.nodes.length}`, type });
    return flow.nodes.at(-1).id;
  };
  const link = (from, to) => flow.edges.push({ id: `e${flow.edges.length}`, from, to });
  const cut = (type) => {
    const edge = random.pick(flow.edges);
    const id = add(type);
    link(id, edge.to);
    edge.to = id;
    return id;
  };
  const existing = (type) => random.pick(flow.nodes.filter((node) => node.type === type))?.id;
  for (let count = 0; count < crossings; count++) {
    const [open, close] = random.pick([
      [CHOICE, CHOICE],
      [CHOICE, CHOICE],
      [FORK, JOIN],
      [FORK, JOIN],
      [FORK, JOIN],
      [random.pick([CHOICE, FORK]), random.pick([CHOICE, JOIN, FORK, 'END', 'END', 'REJECT'])],
      [CHOICE, 'REJECT'],
    ]);
    const from = (random.next() < 0.2 && existing(open)) || cut(open);
    if (close === 'REJECT') link(from, existing(close) ?? add(close));
    else link(from, ((close === 'END' || random.next() < 0.2) && existing(close)) || cut(close));
  }
  return withConditions(flow);
}

/** A nest of blocks, inclusive ones included, with up to two edges that ignore the nesting. */
export function damagedNest(seed) {
  const kinds = ['branch', 'parallel', 'inclusive', 'inclusive', 'loop'];
  return tangle(seed, seed % 3, randomFlow(seed, 7 + (seed % 9), kinds));
}

/** A larger tangle that was without errors until its last edge, so any fault in it is well hidden. */
export function nearlySound(seed) {
  let flow = randomFlow(seed, 3);
  const grow = (step) => tangle(seed * 16 + step, 1, structuredClone(flow));
  for (let step = 1; step < 12; step++) {
    const grown = grow(step);
    if (validateGraph(grown).every(({ severity }) => severity === 'warning')) flow = grown;
  }
  return grow(0);
}
