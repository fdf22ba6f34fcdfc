import type { Point } from '../../core/model/flow.ts';
import type { Link } from '../../core/model/graph.ts';
import { boundsOf, boxBetween, corners, samePoint } from './geometry.ts';
import { GRAZE, type Item, type Scene } from './scene.ts';

/** Down, right, up and left. */
export const HEADINGS = [
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
] as const;

/** A place where a line may begin or end, with its heading there and the price of using it. */
export interface Port extends Point {
  readonly heading: number;
  readonly price: number;
}

interface Step extends Point {
  readonly column: number;
  readonly row: number;
  readonly heading: number;
  readonly cost: number;
  readonly estimate: number;
  readonly before: Step | undefined;
  readonly arrived: boolean;
}

export const BEND = 50;
/** How far a line keeps from what it goes round. */
const BERTH = 16;
/** How far beyond its ends a line looks for a way. */
const REACH = 320;
const MOST_STEPS = 6000;

/** A cheap way between the ports that passes no solid: A* on the lines that skirt what is drawn. */
export function search(scene: Scene, link: Link, starts: Port[], goals: Port[]) {
  const ports = [...starts, ...goals];
  const [xSet, ySet] = [new Set(ports.map(({ x }) => x)), new Set(ports.map(({ y }) => y))];
  // Snapping outwards thins the grid, and keeps parallel lines apart.
  const skirt = (lines: Set<number>, from: number, length: number) =>
    lines.add(Math.floor((from - BERTH) / 8) * 8).add(Math.ceil((from + length + BERTH) / 8) * 8);
  for (const { box } of scene.near(boundsOf(ports), REACH)) {
    skirt(xSet, box.x, box.width);
    skirt(ySet, box.y, box.height);
  }
  const [xs, ys] = [Float64Array.from(xSet).sort(), Float64Array.from(ySet).sort()];
  let greed = 1;
  const open: Step[] = [];
  const closed = new Set<number>();
  const [left, top, right, bottom] = [xs[0]!, ys[0]!, xs.at(-1)!, ys.at(-1)!];
  const [byColumn, byRow]: [Item[][], Item[][]] = [[], []];
  const along = ({ x, y, column, row }: Step, heading: number) =>
    heading % 2
      ? (byRow[row] ??= scene.near({ x: left, y, width: right - left, height: 0 }, GRAZE))
      : (byColumn[column] ??= scene.near({ x, y: top, width: 0, height: bottom - top }, GRAZE));

  function offer(column: number, row: number, heading: number, cost: number, before?: Step) {
    const point = { x: xs[column]!, y: ys[row]! };
    const goal = before && goals.find((port) => port.heading === heading && samePoint(port, point));
    let rest = Infinity;
    for (const { x, y, price } of goals) {
      rest = Math.min(rest, Math.abs(x - point.x) + Math.abs(y - point.y) + price);
    }
    // Overrating the rest of the way gives up a little length for a much shorter search.
    const estimate = cost + (goal ? goal.price : rest * greed);
    let low = 0;
    let high = open.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (open[middle]!.estimate >= estimate) low = middle + 1;
      else high = middle;
    }
    const { x, y } = point;
    open.splice(low, 0, { x, y, column, row, heading, cost, estimate, before, arrived: !!goal });
  }

  for (greed of [1.3, 30]) {
    open.length = 0;
    closed.clear();
    for (const { x, y, heading, price } of starts) {
      offer(xs.indexOf(x), ys.indexOf(y), heading, price);
    }
    const limit = MOST_STEPS + 4 * (xs.length + ys.length);
    for (let step; closed.size < limit && scene.allowance > 0 && (step = open.pop());) {
      if (step.arrived) {
        const points: Point[] = [];
        for (let at: Step | undefined = step; at; at = at.before) points.push({ x: at.x, y: at.y });
        return corners(points.reverse());
      }
      const key = (step.row * xs.length + step.column) * 4 + step.heading;
      if (closed.has(key)) continue;
      closed.add(key);
      for (const bend of step.before ? [0, 1, 3] : [0]) {
        const heading = (step.heading + bend) % 4;
        const column = step.column + HEADINGS[heading]!.x;
        const row = step.row + HEADINGS[heading]!.y;
        const x = xs[column];
        const y = ys[row];
        if (x === undefined || y === undefined) continue;
        const piece = boxBetween(step, { x, y });
        const price = scene.price(piece, link, along(step, heading)) + (bend && BEND);
        const cost = step.cost + piece.width + piece.height + price;
        if (cost < Infinity) offer(column, row, heading, cost, step);
      }
    }
  }
  return undefined;
}
