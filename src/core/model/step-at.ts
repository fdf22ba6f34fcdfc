import type { Message } from '../messages/message.ts';
import { flowPaths } from './flow-paths.ts';
import type { Flow } from './flow.ts';
import { nodeTitle } from './node-title.ts';
import type { FlowNode } from './node.ts';

/**
 * The step that a task, wait, return target or history entry refers to, with the flow that it is in:
 * `flow` itself, or inside a subprocess one of `flows`. A formatter's `show` puts `title` into words.
 */
export function stepAt(
  flow: Flow,
  place: { nodeId: string; path: readonly string[] },
  flows?: readonly Flow[],
): { flow: Flow; node: FlowNode; title: string | Message } | undefined {
  const inside = flowPaths(flow, flows).at(place.path);
  const vertex = inside?.graph.byId.get(place.nodeId);
  return vertex && { flow: inside!.flow, node: vertex.node, title: nodeTitle(vertex) };
}
