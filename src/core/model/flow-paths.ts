import { flowReference, type Flow } from './flow.ts';
import { buildGraph, type Graph, type Link, type Vertex } from './graph.ts';

/** A flow as a request meets it: the main one, or one that a subprocess step runs. */
export interface FlowInside {
  flow: Flow;
  graph: Graph;
  linksById: ReadonlyMap<string, Link>;
}

export interface FlowPaths {
  /** The flow that runs inside these SUBPROCESS ids, unless it is not among the known flows. */
  at(this: void, path?: readonly string[]): FlowInside | undefined;
  vertexAt(this: void, place: { nodeId?: string; path?: readonly string[] }): Vertex | undefined;
}

/** Looks up what the `path` and `nodeId` of a task or history entry refer to. */
export function flowPaths(main: Flow, flows: readonly Flow[] = []): FlowPaths {
  const indexed = new Map<Flow, FlowInside>();
  function inside(flow: Flow): FlowInside {
    if (!indexed.has(flow)) {
      const graph = buildGraph(flow);
      const linksById = new Map(graph.links.map((link) => [link.edge.id, link]));
      indexed.set(flow, { flow, graph, linksById });
    }
    return indexed.get(flow)!;
  }
  function at(path: readonly string[] = []) {
    let current = inside(main);
    for (const id of path) {
      const node = current.graph.byId.get(id)?.node;
      const reference = node?.type === 'SUBPROCESS' && node.subprocessDefinition;
      const called = flows.find((flow) => flowReference(flow) === reference);
      if (!called) return undefined;
      current = inside(called);
    }
    return current;
  }
  return { at, vertexAt: ({ nodeId = '', path }) => at(path)?.graph.byId.get(nodeId) };
}
