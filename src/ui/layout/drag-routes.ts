import type { Point } from '../../core/model/flow.ts';
import type { Vertex } from '../../core/model/graph.ts';
import type { Diagram } from './diagram.ts';
import { mapRoute, offsetBetween, samePoint, shiftRoute, turn, type Route } from './geometry.ts';
import { findRoute } from './router.ts';
import { Scene } from './scene.ts';

/**
 * Routes, by edge id, for the edges of nodes that are being dragged to `positions` (top left corners
 * by node id). They avoid only their own ends, so a frame costs the same in a flow of any size.
 */
export function dragRoutes(diagram: Diagram, positions: ReadonlyMap<string, Point>) {
  const { graph, direction } = diagram;
  const routes = new Map<string, Route>();
  const endOf = ({ node }: Vertex) => {
    const box = diagram.box(node.id)!;
    const { x, y } = positions.get(node.id) ?? box;
    return { box: turn({ ...box, x, y }, direction), offset: offsetBetween(box, { x, y }) };
  };
  for (const nodeId of positions.keys()) {
    const vertex = graph.byId.get(nodeId);
    for (const link of vertex ? [...vertex.incoming, ...vertex.outgoing] : []) {
      const resting = diagram.route(link.edge.id)!;
      const [source, target] = [endOf(link.source), endOf(link.target)];
      if (samePoint(source.offset, target.offset)) {
        routes.set(link.edge.id, shiftRoute(resting, source.offset));
        continue;
      }
      const [from, to] = [source.box, target.box];
      const lanes = [turn(resting.insert, direction).x];
      const route = findRoute({ scene: new Scene([from, to]), link, direction, from, to, lanes });
      routes.set(
        link.edge.id,
        mapRoute(route, (shape) => turn(shape, direction)),
      );
    }
  }
  return routes;
}
