import type { Direction, Flow, Point } from '../../core/model/flow.ts';
import { buildGraph, type Graph, type Link } from '../../core/model/graph.ts';
import { assignColumns } from './columns.ts';
import { boxAround, centreOf, corners, turn, type Box, type Route } from './geometry.ts';
import { assignLanes } from './lanes.ts';
import { nest, type Wire } from './nesting.ts';
import { hasLabel, LABEL_SIZE, sizeOf, STEP_GAP } from './shapes.ts';

/** The tidy drawing of a flow, whatever positions it stores, in the frame that runs downwards. */
export interface Placement {
  /** The graph that was placed. Its settings and names may be those of an earlier revision. */
  readonly graph: Graph;
  readonly direction: Direction;
  /** By `Vertex.index`. */
  readonly boxes: readonly Box[];
  /** By `Link.index`: a box around each edge, its label and its ends. */
  readonly extents: readonly Box[];
  readonly route: (link: Link) => Route;
  /** Vertex indexes, in reading order. */
  readonly order: readonly number[];
}

/** The distance between the centre lines of neighbouring arms. */
export const PITCH: { readonly [Name in Direction]: number } = { vertical: 272, horizontal: 128 };
export const LABEL_GAP = 12;
const TRACK_GAP = 16;
const ARROW_ROOM = 12;

export function directionOf(flow: Flow): Direction {
  return flow.layout?.direction ?? 'vertical';
}

/** Whether the flow has the placed nodes and edges, in their order, whatever their settings. */
export function isPlacementOf({ graph, direction }: Placement, flow: Flow): boolean {
  const { vertices, links } = graph;
  return (
    direction === directionOf(flow) &&
    vertices.length === flow.nodes.length &&
    links.length === flow.edges.length &&
    flow.nodes.every((node, index) => {
      const placed = vertices[index]!.node;
      return node === placed || (node.id === placed.id && node.type === placed.type);
    }) &&
    flow.edges.every((edge, index) => {
      const link = links[index]!;
      const { id, from, to } = link.edge;
      if (edge === link.edge) return true;
      const isSame = edge.id === id && edge.from === from && edge.to === to;
      return isSame && hasLabel(link) === hasLabel({ ...link, edge });
    })
  );
}

// An edit asks for the flows before and after it, and the canvas then asks again. A cache by flow
// would keep a placement alive for every step of the undo history.
let recent: Placement[] = [];

export function placementOf(flow: Flow): Placement {
  const placement =
    recent.find((candidate) => isPlacementOf(candidate, flow)) ??
    place(buildGraph(flow), directionOf(flow));
  if (placement !== recent[0]) recent = [placement, ...recent.slice(0, 1)];
  return placement;
}

function place(graph: Graph, direction: Direction): Placement {
  const pitch = PITCH[direction];
  const labelSize = turn(LABEL_SIZE, direction);
  const sizes = graph.vertices.map((vertex) => turn(sizeOf(vertex), direction));
  const nesting = nest(graph);
  const { cells, wires } = nesting;
  assignColumns(nesting, pitch);
  const { rows, courses } = assignLanes(nesting, sizes, pitch);

  const levels = rows.map(() => ({ above: 0, below: 0, centre: 0, insert: 0 }));
  const widen = (row: number, above: number, below: number) => {
    const level = levels[row]!;
    level.above = Math.max(level.above, above);
    level.below = Math.max(level.below, below);
  };
  for (const { row, vertex } of cells) {
    const half = sizes[vertex.index]!.height / 2;
    widen(row, half, half);
  }
  for (const { labelled, source, link } of wires) {
    if (!labelled) continue;
    const { height } = labelSize;
    if (courses[link.index]!.sideways) widen(source.row, height / 2, height / 2);
    else widen(source.row, 0, sizes[link.source.index]!.height / 2 + LABEL_GAP + height);
  }
  let y = 0;
  for (const [index, level] of levels.entries()) {
    const { exits, entries } = rows[index]!;
    for (const track of exits) track.y = (y += TRACK_GAP) - TRACK_GAP;
    for (const track of entries) track.y = (y += TRACK_GAP) - TRACK_GAP;
    if (exits.length + entries.length > 0) y += ARROW_ROOM;
    level.centre = y + level.above;
    level.insert = level.centre + level.below + STEP_GAP / 2;
    y = level.insert + STEP_GAP / 2;
  }

  const boxes = sizes.slice() as Box[];
  for (const { x, row, vertex } of cells) {
    boxes[vertex.index] = boxAround({ x, y: levels[row]!.centre }, sizes[vertex.index]!);
  }

  function extentOf({ link, source, x, labelled }: Wire): Box {
    const { lane, exit, entry } = courses[link.index]!;
    const from = boxes[link.source.index]!;
    const to = boxes[link.target.index]!;
    const level = levels[source.row]!;
    const half = labelled ? labelSize.width / 2 : 0;
    const left = Math.min(from.x, to.x, x - half, lane);
    const right = Math.max(from.x + from.width, to.x + to.width, x + half, lane);
    const top = Math.min(level.centre - level.above, entry?.y ?? to.y);
    const bottom = Math.max(level.insert, exit?.y ?? 0, to.y + to.height);
    return { x: left, y: top, width: right - left, height: bottom - top };
  }

  function route(link: Link): Route {
    const { source, x, labelled } = wires[link.index]!;
    const course = courses[link.index]!;
    const from = boxes[link.source.index]!;
    const { centre } = levels[source.row]!;
    const labelCentre = course.sideways
      ? { x: x - (Math.sign(x - source.x) * pitch) / 2, y: centre }
      : { x, y: from.y + from.height + LABEL_GAP + labelSize.height / 2 };
    return {
      points: trace(from, boxes[link.target.index]!, course.sideways ? course.lane : x, course),
      label: labelled ? boxAround(labelCentre, labelSize) : undefined,
      insert: course.sideways
        ? { x: course.lane, y: levels[source.row - 1]!.insert }
        : { x, y: levels[source.row]!.insert },
    };
  }

  const order = cells.map(({ vertex }) => vertex.index);
  return { graph, direction, boxes, extents: wires.map(extentOf), route, order };
}

/** The line that leaves `from` at `x`, changes to the lane on the level of `exit`, and enters `to`. */
export function trace(
  from: Box,
  to: Box,
  x: number,
  { lane, exit, entry }: { lane: number; exit?: { y: number }; entry?: { y: number } },
): Point[] {
  const [source, target] = [centreOf(from), centreOf(to)];
  const sideOf = (box: Box, towards: number) => (towards < box.x ? box.x : box.x + box.width);
  const points: Point[] = [];
  const add = (pointX: number, y: number) => points.push({ x: pointX, y });
  if (x === source.x) add(x, from.y + from.height);
  else {
    add(sideOf(from, x), source.y);
    add(x, source.y);
  }
  if (exit) {
    add(x, exit.y);
    add(lane, exit.y);
  }
  if (entry) {
    add(lane, entry.y);
    add(target.x, entry.y);
  }
  if (entry || lane === target.x) add(target.x, to.y);
  else {
    add(lane, target.y);
    add(sideOf(to, lane), target.y);
  }
  return exit || entry ? corners(points) : points;
}
