import { describe, expect, test } from 'vitest';
import { insertOnEdge } from '../../../src/core/edit/insert.ts';
import { moveNodes, updateNode } from '../../../src/core/edit/update.ts';
import { diagramOf, pathData } from '../../../src/ui/layout/diagram.ts';
import { dragRoutes } from '../../../src/ui/layout/drag-routes.ts';
import { randomFlow, seeded } from '../../support/random-flow.ts';
import { sketch } from '../../support/sketch.ts';
import { dragAround, edit } from './editing.ts';
import { contactsOf, faultsOf } from './faults.ts';
import { COMMON_SHAPES, DIRECTIONS, facing, SAMPLES, seeds, tangle } from './flows.ts';

const axisOf = ({ x, width }) => x + width / 2;
const placedAt = (flow, nodes) => ({ ...flow, layout: { nodes } });

describe.each(DIRECTIONS)('a %s flow', (direction) => {
  function expectClean(flow, forbidden: 'crossings' | 'overlays') {
    const diagram = diagramOf(flow);
    expect(faultsOf(diagram), flow.code).toEqual([]);
    expect(contactsOf(diagram)[forbidden], flow.code).toEqual([]);
  }

  test.each(Object.entries(COMMON_SHAPES))('with %s has no crossing', (_, flow) => {
    expectClean(facing(direction, flow), 'crossings');
  });

  test('from the samples has no crossing', () => {
    for (const flow of SAMPLES) expectClean(facing(direction, flow), 'crossings');
  });

  test('of nested blocks and loops has no crossing', () => {
    for (const seed of seeds(30)) expectClean(facing(direction, randomFlow(seed, 60)), 'crossings');
    expectClean(facing(direction, randomFlow(0, 400)), 'crossings');
  });

  test('that is tangled or in pieces covers nothing', () => {
    for (const seed of seeds(150)) {
      expectClean(facing(direction, tangle(seed, 20, 1 + (seed % 12), seed % 3)), 'overlays');
    }
  });

  test('whose nodes were dragged anywhere covers nothing', () => {
    for (const seed of seeds(10)) {
      const flow = facing(direction, randomFlow(seed, 14));
      expectClean(dragAround(flow, seeded(seed), 10, 400), 'overlays');
    }
  });

  test('that is large and dragged about covers nothing, in whatever order it is looked at', () => {
    const diagram = diagramOf(
      dragAround(facing(direction, randomFlow(1, 260)), seeded(1), 30, 250),
    );
    for (const { edge } of diagram.graph.links.toReversed()) diagram.route(edge.id);
    expect(faultsOf(diagram)).toEqual([]);
  });

  test('has all its routes and labels inside its bounds, and finds them by area', () => {
    const diagram = diagramOf(facing(direction, tangle(3, 40, 12)));
    const { x, y, width, height } = diagram.bounds;
    for (const { edge } of diagram.graph.links) {
      const { points, label } = diagram.route(edge.id);
      const far = label && { x: label.x + label.width, y: label.y + label.height };
      for (const point of label ? [...points, label, far] : points) {
        expect(point.x >= x && point.x <= x + width).toBe(true);
        expect(point.y >= y && point.y <= y + height).toBe(true);
        expect(diagram.within({ ...point, width: 1, height: 1 }).edgeIds).toContain(edge.id);
      }
    }
    expect(diagram.within(diagram.box('n5')).nodeIds).toEqual(['n5']);
  });
});

test('arms stand in branch order, symmetric about a straight spine, on one bus each way', () => {
  const diagram = diagramOf(
    sketch([
      'start -> split [a] -> third -> merge -> end',
      'split [b] -> merge',
      'split [c] -> merge',
      'split [default] -> first -> second -> merge',
    ]),
  );
  const spine = ['start', 'split', 'merge', 'end'].map((id) => axisOf(diagram.box(id)));
  expect(spine).toEqual([0, 0, 0, 0]);
  const { outgoing } = diagram.graph.byId.get('split');
  const arms = outgoing.map(({ edge }) => diagram.route(edge.id));
  expect(arms.map(({ label }) => axisOf(label))).toEqual([-408, -136, 136, 408]);
  expect(arms.map(({ points }) => points.length)).toEqual([3, 4, 4, 3]);
  expect(new Set(arms.map(({ points }) => points[1].y)).size).toBe(1);
  const { incoming } = diagram.graph.byId.get('merge');
  expect(new Set(incoming.map(({ edge }) => diagram.route(edge.id).points.at(-2).y)).size).toBe(1);
});

test('a rejection and a loop stand beside the spine without bending it', () => {
  const diagram = diagramOf(COMMON_SHAPES['a loop past a rejection']);
  for (const id of ['lead', 'board', 'end']) expect(axisOf(diagram.box(id))).toBe(0);
  const { points } = diagram.route('split2-lead');
  expect(points).toHaveLength(4);
  expect(points[1].x).toBeGreaterThan(116);
});

test('a label finds room when its edge is too short for it', () => {
  const flow = sketch(['split [a] -> lead', 'split [default] -> board']);
  const nodes = { split: { x: 98, y: 0 }, lead: { x: 0, y: 70 }, board: { x: 170, y: -30 } };
  expect(faultsOf(diagramOf(placedAt(flow, nodes)))).toEqual([]);
});

test('nodes without a position get a free one beside those that have one', () => {
  const nodes = { start: { x: 500, y: 500 }, board: { x: 450, y: 600 } };
  const diagram = diagramOf(placedAt(sketch('start -> lead -> board -> end'), nodes));
  expect(diagram.box('start')).toMatchObject(nodes.start);
  expect(diagram.box('board')).toMatchObject(nodes.board);
  expect(faultsOf(diagram)).toEqual([]);
});

test('an empty flow, repeated ids and edges with a missing end are drawn as far as they can be', () => {
  const flow = sketch('start -> end');
  expect(diagramOf({ ...flow, nodes: [] }).bounds).toEqual({ x: 0, y: 0, width: 0, height: 0 });
  const edges = [...flow.edges, { id: 'lost', from: 'start', to: 'nowhere' }];
  const diagram = diagramOf({ ...flow, nodes: [...flow.nodes, flow.nodes[0]], edges });
  expect(diagram.route('lost')).toBeUndefined();
  expect(diagram.box('nowhere')).toBeUndefined();
  expect(faultsOf(diagram)).toEqual([]);
});

test.each([0, 1e12, 1e300])('nodes piled up at %d still get a route for every edge', (at) => {
  const flow = randomFlow(1, 40);
  const nodes = Object.fromEntries(flow.nodes.slice(5).map(({ id }) => [id, { x: at, y: at }]));
  const diagram = diagramOf(placedAt(flow, nodes));
  for (const { id } of flow.edges) expect(diagram.route(id).points.length).toBeGreaterThan(0);
});

test('10,000 nodes nested 5,000 deep are placed', () => {
  const levels = seeds(5000);
  const nodes = levels.flatMap((level) =>
    ['split', 'merge'].map((kind) => ({ id: kind + level, type: 'EXCLUSIVE_GATEWAY' })),
  );
  const edges = levels
    .flatMap((level) => [
      [`split${level}`, `merge${level}`],
      [`split${level}`, `split${level + 1}`],
      [`merge${level + 1}`, `merge${level}`],
    ])
    .map(([from, to]) => ({ id: `${from}-${to}`, from, to }));
  const diagram = diagramOf({ ...sketch('start'), nodes, edges });
  expect(axisOf(diagram.box('merge0'))).toBe(axisOf(diagram.box('split0')));
  expect(diagram.box('merge0').y).toBeGreaterThan(diagram.box('merge1').y);
});

test('what an edit does not move keeps its identity', () => {
  const flow = sketch('start -> lead -> board -> end');
  const first = diagramOf(flow);
  const [box, route, below] = [first.box('lead'), first.route('start-lead'), first.box('end')];
  const renamed = diagramOf(edit(flow, updateNode, 'lead', { name: 'Lead' }), first);
  expect(renamed.box).toBe(first.box);
  expect(renamed.graph.byId.get('lead').node.name).toBe('Lead');
  const grown = diagramOf(edit(flow, insertOnEdge, 'board-end', 'CC'), renamed);
  expect(grown.box('lead')).toBe(box);
  expect(grown.route('start-lead')).toBe(route);
  expect(grown.box('end').y).toBeGreaterThan(below.y);
});

test('an edge goes round a card dropped on it, and straightens when the card has gone', () => {
  const flow = placedAt(sketch(['start -> end', 'cc']), {
    start: { x: 0, y: 0 },
    end: { x: 0, y: 400 },
    cc: { x: -50, y: 150 },
  });
  const blocked = diagramOf(flow);
  expect(faultsOf(blocked)).toEqual([]);
  const freed = diagramOf(edit(flow, moveNodes, { cc: { x: 600, y: 150 } }), blocked);
  expect(freed.route('start-end').points).toHaveLength(2);
});

test('in mid-drag, the edges of the dragged nodes follow them and no others are routed', () => {
  const diagram = diagramOf(sketch('start -> lead -> board -> end'));
  const routes = dragRoutes(diagram, new Map([['lead', { x: 400, y: 92 }]]));
  expect([...routes.keys()]).toEqual(['start-lead', 'lead-board']);
  expect(routes.get('start-lead').points.at(-1)).toEqual({ x: 516, y: 92 });
  expect(routes.get('lead-board').points[0]).toEqual({ x: 516, y: 164 });
});

test('a corner is rounded by no more than half of its shorter leg', () => {
  const points = [
    { x: 0, y: 0 },
    { x: 0, y: 40 },
    { x: 6, y: 40 },
  ];
  expect(pathData(points)).toBe('M0 0L0 37Q0 40 3 40L6 40');
});

test.each(DIRECTIONS)(
  'a sketch of a %s edge joins its nodes, and is its route once that is known',
  (direction) => {
    const flow = facing(direction, randomFlow(3, 400));
    const tidy = diagramOf(flow);
    const nudged = ({ id }, index) => [
      id,
      { x: tidy.box(id).x + (index % 3) * 8, y: tidy.box(id).y },
    ];
    const nodes = Object.fromEntries(flow.nodes.map(nudged));
    const diagram = diagramOf({ ...flow, layout: { direction, nodes } });
    const gap = ({ x, y }, box) =>
      Math.max(box.x - x, x - box.x - box.width, box.y - y, y - box.y - box.height);
    for (const { id, from, to } of flow.edges) {
      const line = diagram.sketch(id);
      expect([gap(line[0], diagram.box(from)), gap(line.at(-1), diagram.box(to))], id).toEqual([
        0, 0,
      ]);
      expect(tidy.sketch(id)).toEqual(tidy.route(id).points);
    }
    const { points } = diagram.route('e7');
    expect(diagram.sketch('e7')).toEqual(points);
  },
);
