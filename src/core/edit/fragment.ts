import { parseCondition } from '../condition/parse.ts';
import { namesRead } from '../condition/ast.ts';
import type { Field } from '../model/field.ts';
import { FORMAT_VERSION, type Flow, type FlowEdge } from '../model/flow.ts';
import { isMerge, type Vertex } from '../model/graph.ts';
import { freeName } from '../model/names.ts';
import { opensBlock } from './branches.ts';
import type { Picked } from './edited.ts';
import { rewriteReferences } from './references.ts';
import { insideOf, structureOf, type Structure } from './structure.ts';

/** All that removing the picked parts would take away, so that cutting and pasting loses nothing. */
function verticesOf(structure: Structure, { nodeIds = [], edgeIds = [] }: Picked): Set<Vertex> {
  const [nodes, edges] = [new Set(nodeIds), new Set(edgeIds)];
  const taken = new Set<Vertex>();
  const closers = new Set<Vertex | undefined>();
  for (const vertex of structure.order) {
    const { id, type } = vertex.node;
    if (type === 'START' || type === 'END' || taken.has(vertex)) continue;
    const isPicked = nodes.has(id);
    if (isPicked) taken.add(vertex);
    if (!opensBlock(vertex)) continue;
    const arms = vertex.outgoing.filter(
      ({ edge }) => isPicked || (edges.has(edge.id) && !nodes.has(edge.to)),
    );
    for (const inner of insideOf(structure, vertex, arms)) taken.add(inner);
    if (isPicked) closers.add(structure.meetingOf(vertex));
  }
  // A merge or join is worth having only with the block that it closes or the loop that it heads.
  for (const vertex of structure.order) {
    if (!isMerge(vertex) && vertex.node.type !== 'PARALLEL_GATEWAY_JOIN') continue;
    const inner = vertex.incoming.filter(({ source }) => taken.has(source));
    const isNeeded = taken.has(structure.dominatorOf(vertex)!) && inner.length > 1;
    if (isNeeded && closers.has(vertex) && inner.length === vertex.incoming.length)
      taken.add(vertex);
    else if (!isNeeded && !inner.some(structure.isBack)) taken.delete(vertex);
  }
  return taken;
}

function fieldsUsed(fragment: Flow, form: readonly Field[] = []): Field[] {
  const keys = new Set<string | undefined>();
  rewriteReferences(fragment, {
    condition(text) {
      const parsed = parseCondition(text);
      if (parsed.ok) for (const name of namesRead(parsed.expression)) keys.add(name);
      return text;
    },
    people(people) {
      for (const { type, id } of people) if (type === 'FORM_FIELD') keys.add(id);
      return people;
    },
    node({ fields = {}, errorField }) {
      for (const key of [...Object.keys(fields), errorField]) keys.add(key);
      return {};
    },
  });
  return form.filter(({ key }) => keys.has(key));
}

/**
 * The picked parts as a flow of their own, with the fields that they use. Its nodes are in the order
 * of the flow. Its END stands for everything outside, so edges that leave keep their conditions.
 */
export function fragmentOf(flow: Flow, picked: Picked): Flow | undefined {
  const structure = structureOf(flow);
  const taken = verticesOf(structure, picked);
  if (taken.size === 0) return undefined;
  const nodes = structure.order.filter((vertex) => taken.has(vertex)).map(({ node }) => node);
  const outside = freeName('outside', (id) => structure.graph.byId.has(id));
  const edges = structure.graph.links
    .filter(({ source }) => taken.has(source))
    .map(({ edge, target }): FlowEdge => (taken.has(target) ? edge : { ...edge, to: outside }));
  const positions = nodes.flatMap(({ id }) => {
    const point = flow.layout?.nodes?.[id];
    return point ? [[id, point] as const] : [];
  });
  const fragment: Flow = {
    formatVersion: FORMAT_VERSION,
    code: flow.code,
    version: flow.version,
    nodes: [...nodes, { id: outside, type: 'END' }],
    edges,
    layout: { nodes: Object.fromEntries(positions) },
  };
  return { ...fragment, form: fieldsUsed(fragment, flow.form) };
}
