import { reachFrom, type Link, type Vertex } from '../../core/model/graph.ts';
import {
  boundsOf,
  centreOf,
  offsetBetween,
  overlaps,
  samePoint,
  shift,
  turn,
  type Box,
} from './geometry.ts';
import { LABEL_GAP, type Placement } from './placement.ts';
import { followNeighbours, settleAside } from './positions.ts';
import { Scene } from './scene.ts';
import { hasLabel, LABEL_SIZE, STEP_GAP } from './shapes.ts';

/** An edit of a flow that was arranged by hand, in the frame that runs downwards. */
export interface Change {
  readonly before: Placement;
  readonly boxesBefore: readonly Box[];
  readonly after: Placement;
  /** By index after the edit: where each node was or has been dropped. New nodes have no box. */
  readonly boxes: (Box | undefined)[];
  /** The indexes of the nodes that the edit itself put somewhere. */
  readonly dropped: ReadonlySet<number>;
}

/** The free room around a new node, in which its edges can turn. */
const ELBOW_ROOM = 28;

/** The boxes after the edit: new nodes have room, gaps are closed, and no two nodes overlap. */
export function makeRoom(change: Change): Box[] {
  const { after, dropped } = change;
  const connected = reachedFromStart(after);
  const boxes = isMostlyTidy(change) ? followPlacement(change, connected) : openAndClose(change);
  const scene = new Scene([...dropped].map((index) => boxes[index]!));
  // The main flow keeps its shape: new nodes, and then loose ones, give way to it.
  const rank = (index: number) =>
    connected.has(after.graph.vertices[index]!) ? Number(!change.boxes[index]) : 2;
  for (const index of after.order.toSorted((a, b) => rank(a) - rank(b))) {
    if (dropped.has(index)) continue;
    boxes[index] = settleAside(scene, boxes[index]!, change.boxes[index] ? 0 : ELBOW_ROOM);
  }
  return boxes;
}

function reachedFromStart({ graph }: Placement): Set<Vertex> {
  return reachFrom(graph.start ? [graph.start] : []);
}

function isMostlyTidy({ before, boxesBefore }: Change): boolean {
  const { links } = before.graph;
  const offsetOf = ({ index }: Vertex) => offsetBetween(before.boxes[index]!, boxesBefore[index]!);
  const intact = links.filter(({ source, target }) =>
    samePoint(offsetOf(source), offsetOf(target)),
  );
  return intact.length * 2 >= links.length;
}

/** Moves each node as far as the edit moves it in the tidy drawing, so that nudges are kept. */
function followPlacement(change: Change, connected: Set<Vertex>): Box[] {
  const { before, boxesBefore, after, dropped } = change;
  const wasConnected = reachedFromStart(before);
  const boxes = after.graph.vertices.map((vertex) => {
    const { index, node } = vertex;
    const old = before.graph.byId.get(node.id);
    const follows = old && !dropped.has(index) && connected.has(vertex) && wasConnected.has(old);
    if (!follows || !change.boxes[index]) return change.boxes[index];
    const nudge = offsetBetween(before.boxes[old.index]!, boxesBefore[old.index]!);
    return shift(after.boxes[index]!, nudge);
  });
  return followNeighbours(boxes, after);
}

/** Opens a band across the whole drawing for new nodes, and closes one that has become empty. */
function openAndClose({ before, after, boxes: known, dropped }: Change): Box[] {
  const { vertices, links } = after.graph;
  const boxes = followNeighbours(known, after);
  const labelRoom = turn(LABEL_SIZE, after.direction).height + LABEL_GAP;
  const roomBelow = ({ index, outgoing }: Vertex) =>
    boxes[index]!.y + boxes[index]!.height + STEP_GAP + (outgoing.some(hasLabel) ? labelRoom : 0);
  const moveFrom = (top: number, y: number) => {
    for (const [index, box] of boxes.entries()) {
      if (known[index] && !dropped.has(index) && box.y >= top)
        boxes[index] = shift(box, { x: 0, y });
    }
  };
  const sourcesBefore = ({ target }: Link) =>
    before.graph.byId.get(target.node.id)?.incoming.map(({ source }) => source.node.id) ?? [];
  const hasShrunk = before.graph.vertices.some(({ node }) => !after.graph.byId.has(node.id));

  for (const link of links) {
    const { source, target } = link;
    if (!known[target.index] || after.boxes[target.index]!.y < after.boxes[source.index]!.y)
      continue;
    const top = boxes[target.index]!.y;
    if (!known[source.index]) {
      const entry = firstOfNewRun(source, known);
      const anchor = entry.incoming[0] && known[entry.incoming[0].source.index];
      const isBelow = !anchor || known[target.index]!.y >= anchor.y + anchor.height;
      if (isBelow && roomBelow(source) > top) moveFrom(top, roomBelow(source) - top);
    } else if (hasShrunk && sourcesBefore(link).some((id) => !after.graph.byId.has(id))) {
      const above = vertices.filter(({ index }) => boxes[index]!.y < top);
      const needed = above.reduce((y, vertex) => Math.max(y, roomBelow(vertex)), -Infinity);
      if (above.length > 0 && needed < top) moveFrom(top, needed - top);
    }
  }
  return dropped.size > 0 ? boxes : widen(boxes, known, after);
}

/** Moves the columns beside the new nodes outwards, until those and their arms fit in between. */
function widen(boxes: Box[], known: readonly (Box | undefined)[], after: Placement): Box[] {
  const arms = after.graph.links
    .filter(({ source, target }) => !known[source.index] && !known[target.index])
    .map(({ index, source }) =>
      shift(after.extents[index]!, offsetBetween(after.boxes[source.index]!, boxes[source.index]!)),
    );
  const added = [...boxes.filter((_, index) => !known[index]), ...arms];
  if (added.length === 0) return boxes;
  const area = boundsOf(added);
  const beside = boxes.filter(
    (box, index) =>
      known[index] &&
      overlaps(box, { ...area, x: area.x - ELBOW_ROOM, width: area.width + 2 * ELBOW_ROOM }),
  );
  for (const sign of [-1, 1]) {
    const distanceOf = (box: Box) => sign * (centreOf(box).x - centreOf(area).x);
    let [nearest, push] = [Infinity, 0];
    for (const box of beside.filter((each) => distanceOf(each) > each.width / 2)) {
      nearest = Math.min(nearest, distanceOf(box));
      push = Math.max(push, (box.width + area.width) / 2 + STEP_GAP - distanceOf(box));
    }
    boxes = boxes.map((box, index) =>
      known[index] && distanceOf(box) >= nearest ? shift(box, { x: sign * push, y: 0 }) : box,
    );
  }
  return boxes;
}

function firstOfNewRun(last: Vertex, known: readonly (Box | undefined)[]): Vertex {
  const run = reachFrom([last], 'backward', ({ source }) => !known[source.index]);
  return [...run].at(-1)!;
}
