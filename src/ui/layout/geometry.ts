import type { Direction, Point } from '../../core/model/flow.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle, by its top left corner. */
export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** How one edge is drawn. */
export interface Route {
  /** The corners of an orthogonal line, from the source's border to the target's. */
  readonly points: readonly Point[];
  /** The room kept for the edge's label, centred on the line. */
  readonly label?: Box | undefined;
  /** The centre of the (+) button. */
  readonly insert: Point;
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function boxAround({ x, y }: Point, { width, height }: Size): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function boxBetween(a: Point, b: Point): Box {
  const width = Math.abs(a.x - b.x);
  const height = Math.abs(a.y - b.y);
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width, height };
}

/** Whether the boxes are less than `margin` apart. Boxes that only touch do not overlap. */
export function overlaps(a: Box, b: Box, margin = 0): boolean {
  return (
    a.y < b.y + b.height + margin &&
    b.y < a.y + a.height + margin &&
    a.x < b.x + b.width + margin &&
    b.x < a.x + a.width + margin
  );
}

export function boundsOf(parts: readonly (Point & Partial<Size>)[]): Box {
  let { x, y } = parts[0] ?? { x: 0, y: 0 };
  let [right, bottom] = [x, y];
  for (const part of parts) {
    x = Math.min(x, part.x);
    y = Math.min(y, part.y);
    right = Math.max(right, part.x + (part.width ?? 0));
    bottom = Math.max(bottom, part.y + (part.height ?? 0));
  }
  return { x, y, width: right - x, height: bottom - y };
}

export function routeBounds({ points, label }: Route): Box {
  return boundsOf(label ? [...points, label] : points);
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function offsetBetween(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

export function shift<Shape extends Point>(shape: Shape, by: Point): Shape {
  return { ...shape, x: shape.x + by.x, y: shape.y + by.y };
}

export function shiftRoute(route: Route, by: Point): Route {
  return by.x || by.y ? mapRoute(route, (shape) => shift(shape, by)) : route;
}

export function mapRoute(route: Route, map: <Shape extends Point>(shape: Shape) => Shape): Route {
  const { points, label, insert } = route;
  return { points: points.map(map), label: label && map(label), insert: map(insert) };
}

/**
 * All geometry is worked out as if the flow ran downwards. This mirrors a point, size or box into
 * that frame, and back out of it.
 */
export function turn<Shape extends Partial<Box>>(shape: Shape, direction: Direction): Shape {
  if (direction === 'vertical') return shape;
  return {
    ...(shape.x !== undefined && { x: shape.y, y: shape.x }),
    ...(shape.width !== undefined && { width: shape.height, height: shape.width }),
  } as Shape;
}

/** The same line without points that repeat or lie on a straight stretch. */
export function corners(points: readonly Point[]): Point[] {
  const kept: Point[] = [];
  for (const point of points) {
    const [before, last] = [kept.at(-2), kept.at(-1)];
    if (last && samePoint(last, point)) continue;
    if (before && (before.x === point.x || before.y === point.y)) kept.pop();
    kept.push(point);
  }
  return kept;
}
