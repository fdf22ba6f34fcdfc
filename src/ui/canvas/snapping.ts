import type { Point } from '../../core/model/flow.ts';
import { boxBetween, centreOf, offsetBetween, type Box } from '../layout/geometry.ts';
import { cheapest } from './picking.ts';

const GRID = 4;

/**
 * Adjusts a move of `box` so that its middle lines up with that of another within `reach`, or else
 * to whole grid steps. The guides join it to what it lines up with.
 */
export function snapped(box: Box, by: Point, others: readonly Box[], reach: number) {
  const start = centreOf(box);
  const wanted = { x: start.x + by.x, y: start.y + by.y };
  const centres = others.map(centreOf);
  const partner = (axis: keyof Point, other: keyof Point) =>
    cheapest(centres, (centre) => {
      const gap = Math.abs(centre[axis] - wanted[axis]);
      return gap <= reach ? gap + Math.abs(centre[other] - wanted[other]) / 1e6 : Infinity;
    });
  const [inColumn, inRow] = [partner('x', 'y'), partner('y', 'x')];
  const onGrid = (axis: keyof Point) => start[axis] + Math.round(by[axis] / GRID) * GRID;
  const centre = { x: inColumn?.x ?? onGrid('x'), y: inRow?.y ?? onGrid('y') };
  return {
    by: offsetBetween(start, centre),
    guides: [inColumn, inRow].flatMap((other) => (other ? boxBetween(centre, other) : [])),
  };
}
