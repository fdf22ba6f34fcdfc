import type { Direction, Flow, Point } from '../../core/model/flow.ts';
import { buildGraph, type Graph, type Link } from '../../core/model/graph.ts';
import { Drawing } from './drawing.ts';
import { boundsOf, mapRoute, overlaps, samePoint, turn, type Box, type Route } from './geometry.ts';
import { isPlacementOf, placementOf } from './placement.ts';
import { boxesOf } from './positions.ts';

export type { Box, Route, Size } from './geometry.ts';
export { pathData } from './path-data.ts';

/** Where everything in a flow is drawn. Its functions may be passed around on their own. */
export interface Diagram {
  readonly graph: Graph;
  readonly direction: Direction;
  /** Around all nodes, routes and labels. */
  readonly bounds: Box;
  /** Undefined for an id that is not in `graph`. */
  readonly box: (nodeId: string) => Box | undefined;
  /** Undefined for an id that is not in `graph`, such as that of an edge with a missing end. */
  readonly route: (edgeId: string) => Route | undefined;
  /** For a view from afar: about where the edge runs, without the cost of finding its route. */
  readonly sketch: (edgeId: string) => readonly Point[] | undefined;
  /** The nodes in the area, and the edges whose bounds reach it, in the flow's order. */
  readonly within: (area: Box) => { nodeIds: string[]; edgeIds: string[] };
}

/** What one diagram hands on to the next. */
interface Legacy {
  readonly drawing: Drawing;
  readonly positions: Readonly<Record<string, Point>> | undefined;
  readonly view: View;
  /** The objects last given out, by id. They are given again for as long as they are right. */
  readonly shown: { readonly boxes: Map<string, Box>; readonly routes: Map<string, Route> };
}

type View = Omit<Diagram, 'graph'>;

const legacies = /* @__PURE__ */ new WeakMap<Diagram, Legacy>();

/**
 * The geometry of any flow or draft, at once. Given the diagram of the revision before, it reuses
 * that work, and the boxes and routes that have not changed are the same objects.
 */
export function diagramOf(flow: Flow, previous?: Diagram): Diagram {
  const legacy = legacyOf(flow, previous && legacies.get(previous));
  const diagram = withGraph(flow, legacy);
  legacies.set(diagram, legacy);
  return diagram;
}

function legacyOf(flow: Flow, before: Legacy | undefined): Legacy {
  const positions = flow.layout?.nodes;
  const kept = before?.drawing.placement;
  const placement = kept && isPlacementOf(kept, flow) ? kept : placementOf(flow);
  if (before && placement === kept && positions === before.positions) return before;
  const drawing = new Drawing(placement, boxesOf(flow, placement), before?.drawing);
  const shown = before?.shown ?? { boxes: new Map(), routes: new Map() };
  return { drawing, positions, shown, view: viewOf(drawing, shown) };
}

function withGraph(flow: Flow, { view, drawing }: Legacy): Diagram {
  let graph: Graph | undefined;
  const placed = drawing.placement.graph;
  const isCurrent = () =>
    placed.vertices.every(({ node, index }) => node === flow.nodes[index]) &&
    placed.links.every(({ edge, index }) => edge === flow.edges[index]);
  return {
    ...view,
    get graph() {
      return (graph ??= isCurrent() ? placed : buildGraph(flow));
    },
  };
}

function sameBox(a: Box | undefined, b: Box | undefined): boolean {
  return a && b ? samePoint(a, b) && a.width === b.width && a.height === b.height : a === b;
}

function sameRoute(a: Route, b: Route): boolean {
  return (
    a.points.length === b.points.length &&
    a.points.every((point, index) => samePoint(point, b.points[index]!)) &&
    samePoint(a.insert, b.insert) &&
    sameBox(a.label, b.label)
  );
}

/** Remembers what `find` gives for each id, in the form of the equal object in `shown` if any. */
function stable<Value>(
  shown: Map<string, Value>,
  isSame: (a: Value, b: Value) => boolean,
  find: (id: string) => Value | undefined,
) {
  const own = new Map<string, Value>();
  return (id: string) => {
    if (own.has(id)) return own.get(id);
    const [found, old] = [find(id), shown.get(id)];
    if (!found) return undefined;
    const value = old && isSame(old, found) ? old : found;
    own.set(id, value);
    shown.set(id, value);
    return value;
  };
}

function viewOf(drawing: Drawing, shown: Legacy['shown']): View {
  const { boxes } = drawing;
  const { graph, direction } = drawing.placement;
  let links: Map<string, Link> | undefined;
  const linkOf = (id: string) =>
    (links ??= new Map(graph.links.map((each) => [each.edge.id, each]))).get(id);
  return {
    direction,
    bounds: turn(boundsOf(boxes.concat(drawing.extents)), direction),
    box: stable(shown.boxes, sameBox, (id) => {
      const vertex = graph.byId.get(id);
      return vertex && turn(boxes[vertex.index]!, direction);
    }),
    route: stable(shown.routes, sameRoute, (id) => {
      const link = linkOf(id);
      return link && mapRoute(drawing.route(link), (shape) => turn(shape, direction));
    }),
    sketch(id) {
      const link = linkOf(id);
      return link && drawing.sketch(link).map((point) => turn(point, direction));
    },
    within(area) {
      const turned = turn(area, direction);
      const vertices = graph.vertices.filter(({ index }) => overlaps(boxes[index]!, turned));
      return {
        nodeIds: vertices.map(({ node }) => node.id),
        edgeIds: drawing.linksNear(turned).map(({ edge }) => edge.id),
      };
    },
  };
}
