import type { ElkNode } from 'elkjs/lib/elk-api';
import type { Direction, Flow, Layout } from '../../core/model/flow.ts';
import { withBoxes } from './arrange-edit.ts';
import { Drawing } from './drawing.ts';
import { elkProblemOf } from './elk-graph.ts';
import { placementOf } from './placement.ts';
import { fits, priceOf } from './router.ts';
import { Scene } from './scene.ts';

export type ElkRunner = (graph: ElkNode, signal?: AbortSignal) => Promise<ElkNode | undefined>;

/** How long routing may hold the main thread before the page gets a turn. */
const SLICE_MS = 12;

/** The price of a drawing's crossings, counted up to `enough`. Infinity if anything is covered. */
async function clutterOf(drawing: Drawing, enough: number, signal?: AbortSignal): Promise<number> {
  const scene = new Scene(drawing.boxes);
  let clutter = 0;
  let sliceStart = performance.now();
  for (const link of drawing.placement.graph.links) {
    const route = drawing.route(link);
    if (!fits(scene, link, route)) return Infinity;
    clutter += priceOf(scene, link, route.points);
    if (clutter >= enough) break;
    scene.addRoute(route, link);
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    sliceStart = performance.now();
  }
  return clutter;
}

/**
 * The best positions for the flow. Where the block layout leaves crossings, ELK arranges the tangled
 * part, and its result is taken if the edges then cross less.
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
  const clutter = await clutterOf(new Drawing(placement, boxes), Infinity, signal);
  if (clutter > 0) {
    const { graph, boxesFrom } = elkProblemOf(placement);
    const answer = await runElk(graph, signal);
    const rival = answer && new Drawing(placement, boxesFrom(answer));
    if (rival && (await clutterOf(rival, clutter, signal)) < clutter) boxes = rival.boxes;
  }
  signal?.throwIfAborted();
  return withBoxes(bare, placement, boxes).layout!;
}
