import type { ElkExtendedEdge, ElkNode, ElkPort } from 'elkjs/lib/elk-api';
import type { Link, Vertex } from '../../core/model/graph.ts';
import {
  boundsOf,
  centreOf,
  offsetBetween,
  routeBounds,
  shift,
  turn,
  type Box,
} from './geometry.ts';
import { LABEL_GAP, PITCH, type Placement } from './placement.ts';
import { hasLabel, LABEL_SIZE, STEP_GAP } from './shapes.ts';

/** What to ask of ELK, and how to read its answer. Both are in the frame that runs downwards. */
export interface ElkProblem {
  readonly graph: ElkNode;
  /** The box of every node, by `Vertex.index`. */
  readonly boxesFrom: (answer: ElkNode) => Box[];
}

const OPTIONS = {
  'elk.algorithm': 'layered',
  'elk.direction': 'DOWN',
  'elk.padding': '[top=0,left=0,bottom=0,right=0]',
  'elk.spacing.nodeNode': '48',
  'elk.spacing.edgeNode': '32',
  'elk.spacing.edgeEdge': '24',
  'elk.spacing.componentComponent': '96',
  'elk.layered.spacing.nodeNodeBetweenLayers': '24',
  'elk.layered.spacing.edgeNodeBetweenLayers': '20',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '16',
  'elk.layered.layering.strategy': 'LONGEST_PATH_SOURCE',
  'elk.layered.nodePlacement.bk.fixedAlignment': 'BALANCED',
  'elk.layered.thoroughness': '3',
};

/**
 * Cuts the reading order into the longest stretches that are entered only at their first node and
 * left only at their last, with no crossing inside. ELK moves such a part whole, as it was drawn.
 */
function partsOf({ graph, order, boxes }: Placement, ranks: number[], tangled: ReadonlySet<Link>) {
  const vertices = order.map((index) => graph.vertices[index]!);
  const axisOf = (rank: number) => centreOf(boxes[order[rank]!]!).x;
  const parts: Vertex[][] = [];
  for (let first = 0, last = 0; first < vertices.length; first = ++last) {
    let needed = first;
    for (let rank = first + 1; rank < vertices.length; rank++) {
      const [{ incoming }, { outgoing }] = [vertices[rank]!, vertices[rank - 1]!];
      if ([...incoming, ...outgoing].some((link) => tangled.has(link))) break;
      const sources = incoming.map(({ source }) => ranks[source.index]!);
      const targets = outgoing.map(({ target }) => ranks[target.index]!);
      const ends = [...sources, ...targets];
      if (!sources.some((end) => end < rank) || ends.some((end) => end < first)) break;
      needed = ends.reduce((furthest, end) => Math.max(furthest, end), needed);
      if (needed <= rank && axisOf(rank) === axisOf(first)) last = rank;
    }
    parts.push(vertices.slice(first, last + 1));
  }
  return parts;
}

/** `tangled` holds the edges that cross others in the placement. */
export function elkProblemOf(placement: Placement, tangled: ReadonlySet<Link>): ElkProblem {
  const { graph, order, boxes, route, direction } = placement;
  const ranks = order.map(() => 0);
  for (const [rank, index] of order.entries()) ranks[index] = rank;
  const parts = partsOf(placement, ranks, tangled);
  const partOf = new Map(parts.flatMap((part, index) => part.map((vertex) => [vertex, index])));
  const isOuter = ({ source, target }: Link) => partOf.get(source) !== partOf.get(target);
  const isBack = ({ source, target }: Link) => ranks[target.index]! < ranks[source.index]!;
  const labelSize = turn(LABEL_SIZE, direction);
  const pitch = PITCH[direction];

  const children = parts.map((part, index) => {
    const [head, tail] = [boxes[part[0]!.index]!, boxes[part.at(-1)!.index]!];
    const axis = centreOf(head).x;
    const exits = part.at(-1)!.outgoing.filter(isOuter);
    const arms = exits.filter((link) => !isBack(link));
    const laneOf = (arm: number) => axis + (arm - (arms.length - 1) / 2) * pitch;
    // Below its last node, a part keeps a lane for each edge out, with room for its label and (+).
    const lanes = [...arms, ...exits.filter(isBack)].map((link, arm) => {
      const width = hasLabel(link) ? labelSize.width : 0;
      const height = STEP_GAP - LABEL_GAP + (width && labelSize.height + LABEL_GAP);
      return { x: laneOf(arm) - width / 2, y: tail.y + tail.height, width, height };
    });
    const inner = part.flatMap(({ outgoing }) => outgoing.filter((link) => !isOuter(link)));
    const bounds = boundsOf([
      ...part.map((vertex) => boxes[vertex.index]!),
      ...inner.map((link) => routeBounds(route(link))),
      ...lanes,
    ]);
    const port = (id: string, x: number, y: number): ElkPort => ({
      id,
      x: x - bounds.x,
      y,
      layoutOptions: { 'elk.port.side': y ? 'SOUTH' : 'NORTH' },
    });
    const ports = arms.map((link, arm) => port(`out${link.index}`, laneOf(arm), bounds.height));
    const node: ElkNode = {
      id: `part${index}`,
      width: bounds.width,
      height: bounds.height,
      ports: [port(`in${index}`, axis, 0), ...ports],
      layoutOptions: { 'elk.portConstraints': 'FIXED_POS' },
    };
    return { node, bounds };
  });

  // Edges that lead back are handed over reversed, so that ELK has no cycle to break its own way.
  const edges = graph.links.filter(isOuter).map((link): ElkExtendedEdge => {
    const [from, to] = [partOf.get(link.source), partOf.get(link.target)];
    const [source, target] = isBack(link)
      ? [`part${to}`, `part${from}`]
      : [`out${link.index}`, `in${to}`];
    return { id: `edge${link.index}`, sources: [source], targets: [target] };
  });

  return {
    graph: {
      id: 'flow',
      layoutOptions: OPTIONS,
      children: children.map(({ node }) => node),
      edges,
    },
    boxesFrom(answer) {
      const offsets = children.map(({ bounds }, index) => {
        const { x = 0, y = 0 } = answer.children![index]!;
        return { x: Math.round(x - bounds.x), y: Math.round(y - bounds.y) };
      });
      // START stays where it is, and with it the view.
      const origin = offsets[partOf.get(graph.start ?? graph.vertices[0]!)!]!;
      return graph.vertices.map((vertex) =>
        shift(boxes[vertex.index]!, offsetBetween(origin, offsets[partOf.get(vertex)!]!)),
      );
    },
  };
}
