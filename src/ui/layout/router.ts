import type { Direction, Point } from '../../core/model/flow.ts';
import type { Link } from '../../core/model/graph.ts';
import {
  boxAround,
  boxBetween,
  centreOf,
  corners,
  overlaps,
  turn,
  type Box,
  type Route,
  type Size,
} from './geometry.ts';
import { LABEL_GAP, trace } from './placement.ts';
import { FAULT, type Scene } from './scene.ts';
import { HEADINGS, search, type Port } from './search.ts';
import { hasLabel, INSERT_SIZE, LABEL_SIZE, shapeOf, STEP_GAP } from './shapes.ts';

/** One edge to be routed among nodes that may be anywhere, in the frame that runs downwards. */
export interface Task {
  readonly scene: Scene;
  readonly direction: Direction;
  readonly link: Link;
  readonly from: Box;
  readonly to: Box;
  /** Where the edge would best run. */
  readonly lanes: readonly number[];
}

/** How far a line runs straight out of a node or into one. */
const STUB = 20;

function piecesOf(points: readonly Point[]): Box[] {
  return points.slice(1).map((point, index) => boxBetween(points[index]!, point));
}

export function priceOf(scene: Scene, link: Link, points: readonly Point[]): number {
  let price = 0;
  for (let index = 1; index < points.length && price < Infinity; index++) {
    price += scene.price(boxBetween(points[index - 1]!, points[index]!), link);
  }
  return price;
}

export function marksFit(scene: Scene, { label, insert }: Route): boolean {
  return (!label || scene.isFree(label)) && scene.isFree(boxAround(insert, INSERT_SIZE));
}

/** Whether a route that was made for other surroundings can be drawn in these. */
export function fits(scene: Scene, link: Link, route: Route): boolean {
  return (
    !route.label !== hasLabel(link) &&
    marksFit(scene, route) &&
    priceOf(scene, link, route.points) < FAULT
  );
}

/** The plain shapes that the tidy drawing uses, best first. */
export function plainLines({
  link,
  from,
  to,
  lanes,
}: Omit<Task, 'scene' | 'direction'>): Point[][] {
  const [source, target] = [centreOf(from), centreOf(to)];
  const bottom = from.y + from.height;
  const isForward = to.y > bottom;
  const sideOf = (lane: number, { x, width }: Box) =>
    Number(lane >= x + width + STUB) - Number(lane <= x - STUB);
  const goesRound = (lane: number) =>
    to.y + to.height < from.y && sideOf(lane, from) * sideOf(lane, to) > 0;
  const fansIn = link.target.incoming.length > 1;
  const own = link.source.outgoing.length > 1 ? (fansIn ? [] : [target.x]) : [source.x];
  const stub = Math.min(STUB, (to.y - bottom) / 2);
  const choices = isForward ? [...own, ...lanes, target.x, source.x] : lanes.filter(goesRound);
  return choices.map((lane) => {
    const leavesSide = sideOf(lane, from) && (!isForward || shapeOf(link.source) !== 'card');
    const entersSide = sideOf(lane, to) && (!isForward || shapeOf(link.target) === 'junction');
    return trace(from, to, leavesSide ? lane : source.x, {
      lane,
      exit: leavesSide || lane === source.x ? undefined : { y: bottom + stub },
      entry: entersSide || lane === target.x ? undefined : { y: to.y - stub },
    });
  });
}

/** A line that joins any two nodes, whatever lies between. */
export function roundTheSide(from: Box, to: Box): Point[] {
  const [exit, entry] = [{ y: from.y + from.height + STUB }, { y: to.y - STUB }];
  const lane = Math.max(from.x + from.width, to.x + to.width) + STUB;
  return trace(from, to, centreOf(from).x, { lane, exit, entry });
}

/** The first free place on the line for a mark: on a lane if it can be, at the level `y` if it can be. */
function spotOn(scene: Scene, points: readonly Point[], size: Size, y: number, label?: Box) {
  const pieces = piecesOf(points);
  for (const isLane of [true, false]) {
    for (const [index, piece] of pieces.entries()) {
      if (!piece.width !== isLane) continue;
      const [start, end] = [points[index]!, points[index + 1]!];
      const length = piece.width + piece.height;
      const half = (isLane ? size.height : size.width) / 2;
      const lead = Math.max(half + LABEL_GAP, start.y < y && y < end.y ? y - start.y : 0);
      const first = Math.min(lead, label ? length - half - LABEL_GAP : length / 2);
      const last = Math.min(length - half - 4, 1200);
      for (let along = Math.max(first, 0); along <= last; along += 12) {
        const x = start.x + Math.sign(end.x - start.x) * along;
        const box = boxAround({ x, y: start.y + Math.sign(end.y - start.y) * along }, size);
        const isClear =
          !(label && overlaps(box, label, 6)) &&
          !pieces.some((other) => other !== piece && overlaps(box, other)) &&
          scene.isFree(box);
        if (isClear) return box;
      }
    }
  }
  return undefined;
}

function withMarks({ scene, link, from, direction }: Task, points: Point[]): Route | undefined {
  const size = turn(LABEL_SIZE, direction);
  const level = from.y + from.height + LABEL_GAP + size.height / 2;
  const label = hasLabel(link) ? spotOn(scene, points, size, level) : undefined;
  if (hasLabel(link) && !label) return undefined;
  const above = label ?? from;
  const insert = spotOn(scene, points, INSERT_SIZE, above.y + above.height + STEP_GAP / 2, label);
  return insert ? { points, label, insert: centreOf(insert) } : undefined;
}

/** The middles of a node's sides. Lines prefer to leave at the bottom and to enter at the top. */
function portsOf(box: Box, sign: 1 | -1): Port[] {
  const centre = centreOf(box);
  return HEADINGS.map(({ x, y }, heading) => ({
    x: centre.x + (sign * x * box.width) / 2,
    y: centre.y + (sign * y * box.height) / 2,
    heading,
    price: [0, 40, 160, 40][heading]!,
  }));
}

/** Where no direct line has room for the label and the (+), finds the room first. */
function byWayOfMarks({ scene, link, from, to, direction }: Task): Route | undefined {
  const labelSize = hasLabel(link) ? turn(LABEL_SIZE, direction) : undefined;
  const { width, height } = labelSize ?? { width: INSERT_SIZE.width, height: 0 };
  const size = { width, height: height + INSERT_SIZE.height + LABEL_GAP };
  const origin = { x: centreOf(from).x, y: from.y + from.height + STUB + size.height / 2 };
  for (let attempt = 0; attempt < 3000 && scene.allowance > 0; attempt++) {
    // A sunflower spiral tries places evenly, nearest first.
    const [radius, angle] = [Math.sqrt(attempt) * 32, attempt * 2.4];
    const x = origin.x + Math.round((radius * Math.cos(angle)) / 8) * 8;
    const y = origin.y + Math.round((radius * Math.sin(angle)) / 8) * 8;
    const room = boxAround({ x, y }, size);
    if (!scene.isFree(room, STUB)) continue;
    scene.add(room, 'solid');
    const door = (at: number) => [{ x, y: at, heading: 0, price: 0 }];
    const bottom = room.y + room.height;
    const before = search(scene, link, portsOf(from, 1), door(room.y));
    const after = before && search(scene, link, door(bottom), portsOf(to, -1));
    return (
      after && {
        points: corners([...before, ...after]),
        label: labelSize && { ...labelSize, x: room.x, y: room.y },
        insert: { x, y: bottom - INSERT_SIZE.height / 2 },
      }
    );
  }
  return undefined;
}

/** A route clear of everything in the scene or, where none is found, a plain one. */
export function findRoute(task: Task): Route {
  const { scene, link, from, to, direction } = task;
  const plain = plainLines(task);
  let best: Route | undefined;
  let bestPrice = FAULT;
  const consider = (points: Point[]) => {
    const price = bestPrice > 0 && scene.allowance > 0 ? priceOf(scene, link, points) : Infinity;
    const route = price < bestPrice && withMarks(task, points);
    if (route) [best, bestPrice] = [route, price];
  };
  plain.forEach(consider);
  const isWorthSearching =
    bestPrice > 0 && scene.allowance > 0 && (from === to || !overlaps(from, to));
  const found = isWorthSearching
    ? search(scene, link, portsOf(from, 1), portsOf(to, -1))
    : undefined;
  if (found && best) consider(found);
  best ??= found && (withMarks(task, found) ?? byWayOfMarks(task));
  if (best) return best;
  const points = found ?? plain[0] ?? roundTheSide(from, to);
  const insert = centreOf(piecesOf(points)[(points.length >> 1) - 1] ?? from);
  const { width, height } = turn(LABEL_SIZE, direction);
  const label = { x: insert.x - width / 2, y: insert.y + INSERT_SIZE.height, width, height };
  return { points, insert, label: hasLabel(link) ? label : undefined };
}
