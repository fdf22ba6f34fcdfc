import type { Flow, Point } from '../../core/model/flow.ts';
import { boxAround, centreOf, samePoint, shift, turn, type Box } from './geometry.ts';
import { makeRoom } from './make-room.ts';
import { directionOf, isPlacementOf, placementOf, type Placement } from './placement.ts';
import { boxesOf, storedBoxes, tidyOffset } from './positions.ts';

/**
 * The flow `after` an edit, with its positions brought up to date. A flow without positions stays
 * so until a node is dropped somewhere; a tidy one stays tidy; in one arranged by hand, the nodes
 * make room and close gaps. A node that the edit itself placed stays there, and one whose
 * position it took away is placed afresh. When no position needs
 * to change, the result is `after` itself.
 */
export function arrangeEdit(before: Flow, after: Flow): Flow {
  const [positionsBefore, positions] = [before.layout?.nodes, after.layout?.nodes];
  if (!positions) return after;
  const placedBefore = placementOf(before);
  const isSameGraph = isPlacementOf(placedBefore, after);
  if (isSameGraph && positions === positionsBefore) return after;
  const placed = isSameGraph ? placedBefore : placementOf(after);
  const { vertices } = placed.graph;
  const dropped = new Set<number>();
  for (const { node, index } of vertices) {
    const [old, position] = [positionsBefore?.[node.id], positions[node.id]];
    if (position && !(old && samePoint(old, position))) dropped.add(index);
  }
  if (dropped.size === vertices.length || !vertices.some(({ node }) => positions[node.id])) {
    return after;
  }
  if (directionOf(before) !== directionOf(after)) {
    return dropped.size > 0 ? after : withBoxes(after, placed, placed.boxes);
  }

  const boxesBefore = boxesOf(before, placedBefore);
  const offset = dropped.size === 0 && tidyOffset(boxesBefore, placedBefore);
  if (offset) {
    const boxes = placed.boxes.map((box) => shift(box, offset));
    return withBoxes(after, placed, boxes);
  }
  const stored = storedBoxes(after, placed);
  const boxes = vertices.map(({ node, index }) => {
    const old = placedBefore.graph.byId.get(node.id);
    const isLifted = positionsBefore?.[node.id] && !positions[node.id];
    if (dropped.has(index) || !old || isLifted) return stored[index];
    const [box, size] = [boxesBefore[old.index]!, placed.boxes[index]!];
    // A gateway changes size when it turns from a split into a merge, and must stay on its line.
    return box.width === size.width ? box : boxAround(centreOf(box), size);
  });
  const change = { before: placedBefore, boxesBefore, after: placed, boxes, dropped };
  return withBoxes(after, placed, isSameGraph ? boxes : makeRoom(change));
}

/** The flow with these boxes as its positions. What has not moved keeps its identity. */
export function withBoxes(
  flow: Flow,
  { graph, direction }: Placement,
  boxes: readonly (Box | undefined)[],
): Flow {
  const nodes: Record<string, Point> = {};
  let hasChanged = false;
  for (const { node, index } of graph.vertices) {
    const [old, box] = [flow.layout?.nodes?.[node.id], boxes[index]];
    if (!box) continue;
    // Adding zero turns -0, which JSON cannot store, into 0.
    const position = turn({ x: box.x + 0, y: box.y + 0 }, direction);
    const isKept = old && samePoint(old, position);
    nodes[node.id] = isKept ? old : position;
    hasChanged ||= !isKept;
  }
  return hasChanged ? { ...flow, layout: { ...flow.layout, nodes } } : flow;
}
