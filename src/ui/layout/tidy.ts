import type { ElkNode } from 'elkjs/lib/elk-api';
import type { Direction, Flow, Layout } from '../../core/model/flow.ts';
import type { Link } from '../../core/model/graph.ts';
import { withBoxes } from './arrange-edit.ts';
import { Drawing } from './drawing.ts';
import { elkProblemOf } from './elk-graph.ts';
import { centreOf } from './geometry.ts';
import { placementOf } from './placement.ts';
import { marksFit, priceOf } from './router.ts';
import { Scene } from './scene.ts';
import { BEND } from './search.ts';

export type ElkRunner = (graph: ElkNode, signal?: AbortSignal) => Promise<ElkNode | undefined>;

/** How long routing may hold the main thread before the page gets a turn. */
const SLICE_MS = 12;

/**
 * The edges that cross others, and the price of all crossings and bends, counted up to `enough`.
 * The price is Infinity if anything is covered.
 */
async function clutterOf(drawing: Drawing, enough: number, signal?: AbortSignal) {
  const scene = new Scene(drawing.boxes);
  const clutter = { price: 0, tangled: new Set<Link>() };
  let sliceStart = performance.now();
  for (const link of drawing.placement.graph.links) {
    const route = drawing.route(link);
    const price = priceOf(scene, link, route.points);
    if (price > 0) clutter.tangled.add(link);
    clutter.price += marksFit(scene, route) ? price + BEND * route.points.length : Infinity;
    if (clutter.price >= enough) break;
    scene.addRoute(route, link);
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    sliceStart = performance.now();
  }
  return clutter;
}

/** Ports only suggest an order to ELK: it swaps two branches where that saves crossings. */
function keepsBranchOrder({ placement, boxes }: Drawing): boolean {
  return placement.graph.vertices.every(({ outgoing }) =>
    outgoing
      .filter(({ target }) => target.incoming.length === 1)
      .map(({ target }) => centreOf(boxes[target.index]!).x)
      .every((x, index, all) => index === 0 || all[index - 1]! < x),
  );
}

/**
 * The best positions for the flow. Where the block layout leaves crossings, ELK arranges the tangled
 * part, and its result is taken if the edges then cross and bend less.
 */
export async function tidy(
  flow: Flow,
  direction: Direction,
  runElk: ElkRunner,
  signal?: AbortSignal,
): Promise<Layout> {
  const bare = { ...flow, layout: { direction } };
  const placement = placementOf(bare);
  let { boxes } = placement;
  const { price, tangled } = await clutterOf(new Drawing(placement, boxes), Infinity, signal);
  if (tangled.size > 0) {
    const { graph, boxesFrom } = elkProblemOf(placement, tangled);
    const answer = await runElk(graph, signal);
    const rival = answer && new Drawing(placement, boxesFrom(answer), undefined, true);
    if (rival && keepsBranchOrder(rival) && (await clutterOf(rival, price, signal)).price < price)
      boxes = rival.boxes;
  }
  signal?.throwIfAborted();
  return withBoxes(bare, placement, boxes).layout!;
}
