import type { Point } from '../../core/model/flow.ts';

/** The `d` of an SVG path along an orthogonal line, with its corners rounded. */
export function pathData(points: readonly Point[], radius = 8): string {
  const steps = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    const corner = `${point.x} ${point.y}`;
    if (!before || !after) return `${before ? 'L' : 'M'}${corner}`;
    const distance = ({ x, y }: Point) => Math.abs(x - point.x) + Math.abs(y - point.y);
    const reach = Math.min(radius, distance(before) / 2, distance(after) / 2);
    const towards = ({ x, y }: Point) =>
      `${point.x + Math.sign(x - point.x) * reach} ${point.y + Math.sign(y - point.y) * reach}`;
    return `L${towards(before)}Q${corner} ${towards(after)}`;
  });
  return steps.join('');
}
