import type { Point } from '../../core/model/flow.ts';
import type { Link } from '../../core/model/graph.ts';
import type { Diagram } from '../layout/diagram.ts';
import { centreOf, offsetBetween, turn } from '../layout/geometry.ts';
import { cheapest, linkOf, type Part } from './picking.ts';

export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

function nearestTowards<Item>(
  items: readonly Item[],
  placeOf: (item: Item) => Point,
  origin: Point,
  heading: Point,
) {
  return cheapest(items, (item) => {
    const { x, y } = offsetBetween(origin, placeOf(item));
    const ahead = x * heading.x + y * heading.y;
    return ahead > 0 ? ahead + 3 * Math.abs(x * heading.y + y * heading.x) : Infinity;
  });
}

export function endOf({ graph }: Diagram, end: 'START' | 'END'): Part {
  const vertex = graph.vertices.find(({ node }) => node.type === end) ?? graph.vertices[0];
  return { nodeId: vertex?.node.id };
}

/**
 * Where an arrow key leads. Along the flow it alternates between nodes and edges; across it, it goes
 * to the next branch, or else to the nearest node, so that unconnected ones can be reached too.
 */
export function walk(diagram: Diagram, from: Part, heading: Point): Part {
  const { graph, direction, box, route } = diagram;
  const onward = turn(heading, direction).y;
  const vertex = graph.byId.get(from.nodeId ?? '');
  const link = linkOf(diagram, from.edgeId);
  if (!vertex && !link) return endOf(diagram, 'START');
  const insertOf = ({ edge }: Link) => route(edge.id)!.insert;
  const origin = link ? insertOf(link) : centreOf(box(from.nodeId!)!);
  if (link && onward) return { nodeId: onward > 0 ? link.edge.to : link.edge.from };
  const next = link
    ? (nearestTowards(link.source.outgoing, insertOf, origin, heading) ??
      nearestTowards(link.target.incoming, insertOf, origin, heading))
    : onward && (onward > 0 ? vertex!.outgoing : vertex!.incoming)[0];
  if (next) return { edgeId: next.edge.id };
  const beside = link
    ? undefined
    : nearestTowards(graph.vertices, ({ node }) => centreOf(box(node.id)!), origin, heading);
  return beside ? { nodeId: beside.node.id } : from;
}
