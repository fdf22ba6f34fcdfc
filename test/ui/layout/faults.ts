import type { Diagram } from '../../../src/ui/layout/diagram.ts';
import { hasLabel } from '../../../src/ui/layout/shapes.ts';

// These checks share no geometry with the code that they judge.
const meet = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const touch = (a, b) =>
  a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;

const piecesOf = (points) =>
  points.slice(1).map((end, index) => ({
    x: Math.min(end.x, points[index].x),
    y: Math.min(end.y, points[index].y),
    width: Math.abs(end.x - points[index].x),
    height: Math.abs(end.y - points[index].y),
  }));

const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

const isOn = (point, pieces) =>
  pieces.some((piece) => touch(piece, { ...point, width: 0, height: 0 }));

function isPort(point, box) {
  const middle = middleOf(box);
  const [dx, dy] = [Math.abs(point.x - middle.x), Math.abs(point.y - middle.y)];
  return (
    (dx < 1e-6 && Math.abs(dy * 2 - box.height) < 1e-6) ||
    (dy < 1e-6 && Math.abs(dx * 2 - box.width) < 1e-6)
  );
}

function linesOf(diagram: Diagram) {
  return diagram.graph.links.map((link) => {
    const route = diagram.route(link.edge.id);
    return { link, ...link.edge, ...route, pieces: piecesOf(route.points) };
  });
}

/** Everything that is wrong with a drawing, in words. */
export function faultsOf(diagram: Diagram): string[] {
  const faults = [];
  const lines = linesOf(diagram);
  const things = diagram.graph.vertices.map(({ node }) => ({
    name: `node ${node.id}`,
    box: diagram.box(node.id),
    edgeId: undefined,
  }));
  for (const { id, from, to, link, points, pieces, label, insert } of lines) {
    const button = { x: insert.x - 10, y: insert.y - 10, width: 20, height: 20 };
    things.push({ name: `(+) of ${id}`, box: button, edgeId: id });
    if (label) things.push({ name: `label of ${id}`, box: label, edgeId: id });
    if (hasLabel(link) !== Boolean(label)) faults.push(`${id} has the wrong label room`);
    if (pieces.some(({ width, height }) => width && height)) faults.push(`${id} is slanted`);
    if (!isPort(points[0], diagram.box(from))) faults.push(`${id} misses its source`);
    if (!isPort(points.at(-1), diagram.box(to))) faults.push(`${id} misses its target`);
    if (!isOn(insert, pieces)) faults.push(`(+) of ${id} is off its edge`);
    if (label && !isOn(middleOf(label), pieces)) faults.push(`label of ${id} is off its edge`);
  }
  for (const [index, { name, box, edgeId }] of things.entries()) {
    for (const other of things.slice(0, index)) {
      if (meet(box, other.box)) faults.push(`${name} overlaps ${other.name}`);
    }
    for (const { id, pieces } of lines) {
      if (id !== edgeId && pieces.some((piece) => meet(piece, box))) {
        faults.push(`${id} runs through ${name}`);
      }
    }
  }
  return faults;
}

/** The pairs of unrelated edges that touch, and of those the ones that run along each other. */
export function contactsOf(diagram: Diagram) {
  const lines = linesOf(diagram);
  const [crossings, overlays] = [[], []];
  for (const [index, a] of lines.entries()) {
    for (const b of lines.slice(0, index)) {
      if (a.from === b.from || a.to === b.to) continue;
      const pairs = a.pieces.flatMap((one) =>
        b.pieces.filter((other) => touch(one, other)).map((other) => !one.width === !other.width),
      );
      if (pairs.length > 0) crossings.push(`${a.id} and ${b.id}`);
      if (pairs.includes(true)) overlays.push(`${a.id} and ${b.id}`);
    }
  }
  return { crossings, overlays };
}
