import type { Flow, Point } from '../../core/model/flow.ts';
import { offsetBetween, shift, turn, type Box } from './geometry.ts';
import type { Placement } from './placement.ts';
import { Scene } from './scene.ts';
import { STEP_GAP } from './shapes.ts';

/** The boxes of the nodes that have a stored position, by `Vertex.index`. */
export function storedBoxes(flow: Flow, { graph, boxes, direction }: Placement) {
  const stored = flow.layout?.nodes;
  return graph.vertices.map(({ node, index }): Box | undefined => {
    const position = stored?.[node.id];
    if (!position || !Number.isFinite(position.x + position.y)) return undefined;
    const { x, y } = turn(position, direction);
    const { width, height } = boxes[index]!;
    return { x, y, width, height };
  });
}

/** Gives each node without a box the place that it has beside its neighbours in the tidy drawing. */
export function followNeighbours(known: (Box | undefined)[], placement: Placement): Box[] {
  const { graph, boxes: placed, order } = placement;
  const boxes = [...known];
  const first = order.find((index) => known[index]);
  for (const index of order) {
    if (boxes[index]) continue;
    const { incoming, outgoing } = graph.vertices[index]!;
    const neighbour =
      incoming.find(({ source }) => boxes[source.index])?.source.index ??
      outgoing.find(({ target }) => boxes[target.index])?.target.index ??
      first;
    boxes[index] =
      neighbour === undefined
        ? placed[index]
        : shift(placed[index]!, offsetBetween(placed[neighbour]!, boxes[neighbour]!));
  }
  return boxes as Box[];
}

/** Moves the box to the right until it is clear of the scene, and adds it there. */
export function settleAside(scene: Scene, box: Box, margin: number): Box {
  for (let item; (item = scene.near(box, margin).at(-1));) {
    box = { ...box, x: Math.ceil(item.box.x + item.box.width + STEP_GAP) };
    if (!(box.x > item.box.x + item.box.width)) break;
  }
  scene.add(box, 'solid');
  return box;
}

/** The box of every node, by `Vertex.index`: where it is stored, or else in a free place. */
export function boxesOf(flow: Flow, placement: Placement): readonly Box[] {
  if (!flow.layout?.nodes) return placement.boxes;
  const stored = storedBoxes(flow, placement);
  const known = stored.filter((box) => box !== undefined);
  if (known.length === 0) return placement.boxes;
  if (known.length === stored.length) return known;
  const scene = new Scene(known);
  return followNeighbours(stored, placement).map(
    (box, index) => stored[index] ?? settleAside(scene, box, 16),
  );
}

/** How far the tidy drawing must be moved to give these boxes, if that is all the difference. */
export function tidyOffset(boxes: readonly Box[], { boxes: placed }: Placement): Point | undefined {
  const offset = boxes[0] ? offsetBetween(placed[0]!, boxes[0]) : { x: 0, y: 0 };
  const isTidy = boxes.every(
    ({ x, y }, index) => x - placed[index]!.x === offset.x && y - placed[index]!.y === offset.y,
  );
  return isTidy ? offset : undefined;
}
