import type { Direction, Flow, FlowEdge, Point } from '../model/flow.ts';
import type { FlowNode } from '../model/node.ts';
import type { Edited } from './edited.ts';
import { mapShared, patched } from './sharing.ts';

type SettingsOf<Node> = Node extends unknown ? Partial<Omit<Node, 'id' | 'type'>> : never;

/** In every patch, undefined removes a key. */
export type NodePatch = SettingsOf<FlowNode>;
export type EdgePatch = Partial<Omit<FlowEdge, 'id' | 'from' | 'to'>>;
export type FlowPatch = Partial<Omit<Flow, 'formatVersion' | 'nodes' | 'edges'>>;

export function updateNode(flow: Flow, nodeId: string, patch: NodePatch): Edited {
  const nodes = mapShared(flow.nodes, (node) =>
    node.id === nodeId ? patched<FlowNode>(node, patch) : node,
  );
  return { flow: patched(flow, { nodes }) };
}

export function updateEdge(flow: Flow, edgeId: string, patch: EdgePatch): Edited {
  const edges = mapShared(flow.edges, (edge) =>
    edge.id === edgeId ? patched<FlowEdge>(edge, patch) : edge,
  );
  return { flow: patched(flow, { edges }) };
}

export function updateFlow(flow: Flow, patch: FlowPatch): Edited {
  return { flow: patched<Flow>(flow, patch) };
}

/** Sets the top left corner of each given node, and the direction of the layout if one is given. */
export function moveNodes(
  flow: Flow,
  positions: Readonly<Record<string, Point>>,
  direction: Direction | undefined = flow.layout?.direction,
): Edited {
  const changes: Record<string, Point> = {};
  for (const { id } of flow.nodes) {
    const point = positions[id];
    // Adding zero turns -0, which JSON cannot store, into 0.
    if (point && Number.isFinite(point.x + point.y))
      changes[id] = { x: point.x + 0, y: point.y + 0 };
  }
  const known = flow.layout?.nodes ?? {};
  const nodes = patched(known, changes);
  if (nodes === known && direction === flow.layout?.direction) return { flow };
  return { flow: { ...flow, layout: patched(flow.layout ?? {}, { direction, nodes }) } };
}
