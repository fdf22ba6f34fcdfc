import type { Flow } from '../../core/model/flow.ts';
import { buildGraph, type Graph } from '../../core/model/graph.ts';
import { useDesigner } from './designer-store.ts';

// One graph for each store's current flow; keying on flows would keep one for every undo step.
const graphs = new WeakMap<object, { flow: Flow; graph: Graph }>();

/** The indexed graph of the flow being edited, shared by every component that asks. */
export function useGraph(): Graph {
  return useDesigner(({ flow, edit: owner }) => {
    let known = graphs.get(owner);
    if (known?.flow.nodes !== flow.nodes || known.flow.edges !== flow.edges) {
      graphs.set(owner, (known = { flow, graph: buildGraph(flow) }));
    }
    return known.graph;
  });
}
