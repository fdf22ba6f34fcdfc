import type { Point } from '../../core/model/flow.ts';
import type { Link } from '../../core/model/graph.ts';
import type { Diagram, Route } from '../layout/diagram.ts';
import { boxAround, boxBetween, type Box } from '../layout/geometry.ts';
import { INSERT_SIZE } from '../layout/shapes.ts';
import type { Selection } from './marks.ts';

/** One node or one edge. */
export interface Part {
  nodeId?: string;
  edgeId?: string;
}

export const NOTHING: Selection = { nodeIds: [], edgeIds: [] };

export function selectionOf({ nodeId, edgeId }: Part = {}): Selection {
  return { nodeIds: nodeId ? [nodeId] : [], edgeIds: edgeId ? [edgeId] : [] };
}

export const sizeOfSelection = ({ nodeIds, edgeIds }: Selection) => nodeIds.length + edgeIds.length;

/** The part of a selection that keys act from: the one added last. */
export function cursorOf({ nodeIds, edgeIds }: Selection): Part {
  return nodeIds.length > 0 ? { nodeId: nodeIds.at(-1) } : { edgeId: edgeIds.at(-1) };
}

export function isSelected({ nodeIds, edgeIds }: Selection, { nodeId, edgeId }: Part): boolean {
  return nodeId ? nodeIds.includes(nodeId) : edgeIds.includes(edgeId!);
}

export function toggled({ nodeIds, edgeIds }: Selection, { nodeId, edgeId }: Part): Selection {
  const toggle = (ids: readonly string[], id?: string) =>
    !id ? ids : ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
  return { nodeIds: toggle(nodeIds, nodeId), edgeIds: toggle(edgeIds, edgeId) };
}

export function linkOf({ graph }: Diagram, edgeId: string | undefined): Link | undefined {
  return edgeId ? graph.links.find(({ edge }) => edge.id === edgeId) : undefined;
}

/** Where each part is. An edge is where its label and its (+) are, however far it runs. */
export function boxesOf(diagram: Diagram, { nodeIds = [], edgeIds = [] }: Partial<Selection>) {
  const routes = edgeIds.flatMap((id) => diagram.route(id) ?? []);
  return [
    ...nodeIds.flatMap((id) => diagram.box(id) ?? []),
    ...routes.flatMap(({ label, insert }) => [label ?? [], boxAround(insert, INSERT_SIZE)].flat()),
  ];
}

function distanceTo({ x, y, width, height }: Box, point: Point): number {
  const gap = (at: number, from: number, extent: number) =>
    Math.max(from - at, 0, at - from - extent);
  return Math.hypot(gap(point.x, x, width), gap(point.y, y, height));
}

/** The straight stretches of a route, as boxes without thickness. */
export function stretchesOf({ points }: Route): Box[] {
  return points.slice(1).map((point, index) => boxBetween(points[index]!, point));
}

/** The item with the least cost. One whose cost is infinite is never chosen. */
export function cheapest<Item>(items: Iterable<Item>, costOf: (item: Item) => number) {
  let best: Item | undefined;
  let least = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (cost < least) [best, least] = [item, cost];
  }
  return best;
}

const around = (point: Point, reach: number) =>
  boxAround(point, { width: 2 * reach, height: 2 * reach });

export function nodeAt(diagram: Diagram, point: Point, reach: number): string | undefined {
  const { nodeIds } = diagram.within(around(point, reach));
  return cheapest(nodeIds, (id) => distanceTo(diagram.box(id)!, point));
}

export function edgeAt(diagram: Diagram, point: Point, reach: number): string | undefined {
  return cheapest(diagram.within(around(point, reach)).edgeIds, (id) => {
    const route = diagram.route(id)!;
    const boxes = [...stretchesOf(route), ...(route.label ? [route.label] : [])];
    const distance = Math.min(...boxes.map((box) => distanceTo(box, point)));
    // Of edges that share a stretch, the one whose (+) is nearer is meant.
    const tieBreak = distanceTo(around(route.insert, 0), point) / 1000;
    return distance <= reach ? distance + tieBreak : Infinity;
  });
}

export function partAt(diagram: Diagram, point: Point, reach: number): Part | undefined {
  const nodeId = nodeAt(diagram, point, reach);
  const edgeId = nodeId ? undefined : edgeAt(diagram, point, reach);
  return (nodeId ?? edgeId) ? { nodeId, edgeId } : undefined;
}
