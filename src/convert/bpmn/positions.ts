import type { Layout, Point } from '../../core/model/flow.ts';
import { buildGraph, type Graph, type Vertex } from '../../core/model/graph.ts';
import { hasLabel, LABEL_SIZE, sizeOf, STEP_GAP } from '../../ui/layout/shapes.ts';
import type { Element } from './element.ts';
import type { Reading } from './reading.ts';

/** Centres this close were meant to be in line. */
const IN_LINE = 30;

function centresIn({ diagrams = [] }: Element): Map<string, Point>[] {
  return diagrams.map(({ plane }) => {
    const centres = new Map<string, Point>();
    for (const { bpmnElement, bounds } of plane?.planeElement ?? []) {
      if (!bpmnElement || !bounds) continue;
      const { x = 0, y = 0, width = 0, height = 0 } = bounds;
      const centre = { x: x + width / 2, y: y + height / 2 };
      if (Number.isFinite(centre.x + centre.y)) centres.set(bpmnElement, centre);
    }
    return centres;
  });
}

/** Numbers the lines that the values fall into, in order. */
function linesOf(values: Iterable<number>): Map<number, number> {
  const lines = new Map<number, number>();
  let first = -Infinity;
  let line = 0;
  for (const value of [...values].sort((a, b) => a - b)) {
    if (value - first > IN_LINE) [first, line] = [value, line + 1];
    lines.set(value, line);
  }
  return lines;
}

interface Cell {
  vertex: Vertex;
  along: number;
  across: number;
}

/** The middle of each line, when every line is as thick as its largest node and the room that it asks for. */
function middles(
  cells: readonly Cell[],
  line: 'along' | 'across',
  room: (vertex: Vertex) => [before: number, size: number],
) {
  const needs = new Map<number, [number, number]>();
  for (const cell of cells) {
    const [before, size] = room(cell.vertex);
    const [mostBefore, largest] = needs.get(cell[line]) ?? [0, 0];
    needs.set(cell[line], [Math.max(before, mostBefore), Math.max(size, largest)]);
  }
  let edge = 0;
  return new Map(
    [...needs]
      .sort(([a], [b]) => a - b)
      .map(([key, [before, size]]) => [key, (edge += before + size) - size / 2]),
  );
}

function runsSideways({ links }: Graph, centres: Map<string, Point>): boolean {
  const distance = (axis: 'x' | 'y') =>
    links.reduce((sum, { edge }) => {
      const [from, to] = [centres.get(edge.from), centres.get(edge.to)];
      return from && to ? sum + Math.abs(to[axis] - from[axis]) : sum;
    }, 0);
  return distance('x') >= distance('y');
}

/**
 * The drawing's arrangement at the size of our cards. Its rows and columns keep their order and are
 * each stretched as far as their nodes need, which no single scale does without overlaps or deserts.
 */
export function readPositions(
  { draft, beside }: Reading,
  definitions: Element,
): Layout | undefined {
  const graph = buildGraph(draft);
  const drawnIn = (centres: Map<string, Point>) =>
    draft.nodes.filter(({ id }) => centres.has(id)).length;
  const [centres] =
    centresIn(definitions)
      .map((diagram) => [diagram, drawnIn(diagram)] as const)
      .sort((a, b) => b[1] - a[1])[0] ?? [];
  if (!centres) return undefined;
  const sideways = runsSideways(graph, centres);
  const [main, cross] = sideways ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const [length, breadth] = sideways
    ? (['width', 'height'] as const)
    : (['height', 'width'] as const);
  const columns = linesOf([...centres.values()].map((centre) => centre[main]));
  const rows = linesOf([...centres.values()].map((centre) => centre[cross]));

  const cells: Cell[] = [];
  const crowds = new Map<string, number>();
  for (const vertex of graph.vertices) {
    let { id } = vertex.node;
    let shift = 0;
    for (let step = 0.25; !centres.has(id) && beside.has(id); step /= 2) {
      shift += beside.get(id)!.side * step;
      id = beside.get(id)!.id;
    }
    const centre = centres.get(id);
    // A half-drawn flow looks better laid out afresh than with its missing nodes squeezed in.
    if (!centre) return undefined;
    const [along, row] = [columns.get(centre[main])! + shift, rows.get(centre[cross])!];
    const crowd = crowds.get(`${along} ${row}`) ?? 0;
    crowds.set(`${along} ${row}`, crowd + 1);
    cells.push({ vertex, along, across: row + crowd / graph.vertices.length });
  }

  const labelRoom = ({ incoming }: Vertex, side: 'width' | 'height') =>
    incoming.some(hasLabel) ? LABEL_SIZE[side] : 0;
  const alongAt = middles(cells, 'along', (vertex) => [
    STEP_GAP + labelRoom(vertex, length),
    sizeOf(vertex)[length],
  ]);
  const acrossAt = middles(cells, 'across', (vertex) => [
    2 * STEP_GAP + labelRoom(vertex, breadth),
    sizeOf(vertex)[breadth],
  ]);
  const nodes = cells.map(({ vertex, along, across }) => {
    const size = sizeOf(vertex);
    const position = {
      [main]: alongAt.get(along)! - size[length] / 2,
      [cross]: acrossAt.get(across)! - size[breadth] / 2,
    };
    return [vertex.node.id, position as Point] as const;
  });
  return { direction: sideways ? 'horizontal' : 'vertical', nodes: Object.fromEntries(nodes) };
}
