import type { Point } from '../../core/model/flow.ts';

/** The point `distance` before the end of a line, and `aside` off it. */
export function beforeEnd(points: readonly Point[], distance: number, aside = 0): Point {
  const tip = points.at(-1)!;
  const tail = points.at(-2) ?? tip;
  const [x, y] = [Math.sign(tip.x - tail.x), Math.sign(tip.y - tail.y)];
  return { x: tip.x - x * distance + y * aside, y: tip.y - y * distance + x * aside };
}

/** An arrowhead as a path. SVG markers would need ids, which two canvases on a page could share. */
export function arrowData(points: readonly Point[]): string {
  const corners = [beforeEnd(points, 6.5, -4), beforeEnd(points, 1.5), beforeEnd(points, 6.5, 4)];
  return `M${corners.map(({ x, y }) => `${x} ${y}`).join('L')}`;
}
