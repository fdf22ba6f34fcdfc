import { expenseFlow } from '../../../demo/samples/expense.ts';
import { leaveFlow } from '../../../demo/samples/leave.ts';
import { contractFlow, purchaseFlow } from '../../../demo/samples/purchase.ts';
import { randomFlow, seeded } from '../../support/random-flow.ts';
import { sketch } from '../../support/sketch.ts';

export const DIRECTIONS = ['vertical', 'horizontal'] as const;

export function facing(direction, flow) {
  return { ...flow, layout: { direction } };
}

/** A seeded flow with `extra` edges between any nodes, and as many of its own edges cut. */
export function tangle(seed, size, extra, cut = 0) {
  const flow = randomFlow(seed, size);
  const random = seeded(seed + 1000);
  const edges = [...flow.edges];
  for (let count = 0; count < cut; count++) edges.splice(random.below(edges.length), 1);
  for (let count = 0; count < extra; count++) {
    const [from, to] = [random.pick(flow.nodes).id, random.pick(flow.nodes).id];
    edges.push({ id: `extra${count}`, from, to });
  }
  return { ...flow, edges };
}

/** Shapes that people draw, all of which can be shown without a crossing. */
export const COMMON_SHAPES = {
  'empty arms': sketch([
    'start -> split [a] -> merge -> fork -> join -> end',
    'split [b] -> merge',
    'split [default] -> merge',
    'fork -> join',
  ]),
  'a branch straight to the end': sketch([
    'start -> lead -> split [a] -> board -> end',
    'split [default] -> end',
  ]),
  'rejections beside the spine': sketch([
    'start -> split [a] -> reject',
    'split [default] -> lead -> split2 [default] -> board -> end',
    'split2 [b] -> cc -> reject2',
  ]),
  'one rejection for several checks': sketch([
    'start -> split [default] -> lead -> split2 [default] -> board -> end',
    'split [a] -> reject',
    'split2 [b] -> reject',
  ]),
  'a loop through a step': sketch([
    'start -> lead -> split [a] -> mend -> lead',
    'split [default] -> board -> split2 [default] -> end',
    'split2 [b] -> lead',
  ]),
  'a loop past a rejection': sketch([
    'start -> lead -> split [a] -> reject',
    'split [default] -> board -> split2 [default] -> end',
    'split2 [b] -> lead',
  ]),
  'an early exit': sketch([
    'start -> split [a] -> lead -> merge -> board -> end',
    'split [default] -> audit -> split2 [default] -> merge',
    'split2 [b] -> end',
  ]),
  'two of three arms merging first': sketch([
    'start -> split [a] -> lead -> merge -> board -> merge2 -> end',
    'split [b] -> audit -> merge',
    'split [default] -> legal -> merge2',
  ]),
  'loose steps and a loop on one step': sketch([
    'start -> lead -> end',
    'lead -> lead',
    'cc',
    'a -> b -> a',
  ]),
};

export const SAMPLES = [expenseFlow, leaveFlow, purchaseFlow, contractFlow];

export function seeds(count: number) {
  return Array.from({ length: count }, (_, seed) => seed);
}
