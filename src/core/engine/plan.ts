import { compileCondition, type CompiledCondition } from '../condition/evaluate.ts';
import type { Field } from '../model/field.ts';
import { isDefaultEdge, type Flow } from '../model/flow.ts';
import { buildGraph, type Graph, type Vertex } from '../model/graph.ts';
import type { FlowNode } from '../model/node.ts';
import { pairInclusiveForks, type InclusivePair } from '../validation/inclusive-pairs.ts';
import { calledBy } from '../validation/rules/subprocesses.ts';

/** A valid flow, with all that can be worked out before any request runs on it. */
export interface Plan {
  flow: Flow;
  graph: Graph;
  fields: readonly Field[];
  /** By link index. The default edge has none. */
  conditions: (CompiledCondition | undefined)[];
  inclusivePairs: Map<Vertex, InclusivePair>;
  /** What each SUBPROCESS runs, by node id. */
  calls: Map<string, Plan>;
  /** The fields that name an approver, here or in a subprocess that shares them. */
  approverKeys: Set<string>;
}

function withTimersInOrder(node: FlowNode): FlowNode {
  if (node.type !== 'TASK' || !node.timers) return node;
  return { ...node, timers: node.timers.toSorted((a, b) => a.afterSeconds - b.afterSeconds) };
}

/** `planOf` gives the plans of the flows that it calls. */
export function buildPlan(flow: Flow, planOf: (reference: string) => Plan): Plan {
  const graph = buildGraph({ nodes: flow.nodes.map(withTimersInOrder), edges: flow.edges });
  const fields = flow.form ?? [];
  const calls = new Map<string, Plan>();
  const named = new Set<string | undefined>();
  for (const node of flow.nodes) {
    if (node.type === 'TASK') {
      for (const { type, id } of [...(node.approvers ?? []), ...(node.fallback ?? [])]) {
        if (type === 'FORM_FIELD') named.add(id);
      }
    } else if (node.type === 'SUBPROCESS') {
      const called = planOf(calledBy(node)!);
      calls.set(node.id, called);
      for (const key of called.approverKeys) named.add(key);
    }
  }
  const conditions = graph.links.map(({ edge }) => {
    const compiled = edge.condition && !isDefaultEdge(edge) && compileCondition(edge.condition);
    return compiled && compiled.ok ? compiled : undefined;
  });
  const approverKeys = new Set(fields.map(({ key }) => key).filter((key) => named.has(key)));
  const inclusivePairs = pairInclusiveForks(graph);
  return { flow, graph, fields, conditions, inclusivePairs, calls, approverKeys };
}
