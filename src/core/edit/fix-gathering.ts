import type { Flow } from '../model/flow.ts';
import { isMerge, type Link, type Vertex } from '../model/graph.ts';
import { edgeIdsOf } from '../validation/traversal.ts';
import type { Draft } from './draft.ts';
import { graphFix, type Fixer } from './fix.ts';
import { gather, gathererOf, partingOf } from './gather.ts';
import { say } from './messages.ts';
import { structureOf, type Structure } from './structure.ts';

const JOIN = 'PARALLEL_GATEWAY_JOIN';

const sourcesOf = (links: Link[]) => links.map(({ source }) => source);

/** The groups of entries that parted again after `parting`, and so must come together before it. */
function innerGroups(structure: Structure, entries: Link[], parting: Vertex | undefined): Link[][] {
  const groups = new Map<Vertex, Link[]>();
  for (const link of entries) {
    let head: Vertex | undefined = link.source;
    while (head && structure.dominatorOf(head) !== parting) head = structure.dominatorOf(head);
    if (head) groups.set(head, [...(groups.get(head) ?? []), link]);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

/** What would gather the paths into a node in the way that they parted, if that is not so already. */
function planFor(flow: Flow, nodeId = '') {
  const structure = structureOf(flow);
  const vertex = structure.graph.byId.get(nodeId);
  const entries = vertex?.incoming.filter((link) => !structure.isBack(link));
  if (!vertex || !entries?.[0]) return undefined;
  const typeFor = (links: Link[]) => gathererOf(structure, sourcesOf(links));
  const insert = (links: Link[], how: 'insert' | 'first' = 'insert') => ({
    label: say(`edit.fix.${how}-${typeFor(links) === JOIN ? 'join' : 'merge'}`),
    change: (draft: Draft) => ({ nodeIds: [gather(draft, edgeIdsOf(links), typeFor(links))] }),
  });
  const parting = partingOf(structure, sourcesOf(entries));
  const type = entries.length > 1 ? typeFor(entries) : 'EXCLUSIVE_GATEWAY';
  const inner = innerGroups(structure, entries, parting).find((group) => typeFor(group) !== type);
  if (inner) return insert(inner, 'first');
  if (type === vertex.node.type) return undefined;
  const isLoopHead = entries.length < vertex.incoming.length;
  if (vertex.node.type !== JOIN && (isLoopHead || !isMerge(vertex))) {
    return entries.length > 1 ? insert(entries) : undefined;
  }
  const change = (draft: Draft) => {
    draft.patchNode(nodeId, { type });
    for (const { edge } of vertex.outgoing) draft.patchEdge(edge.id, { condition: undefined });
    return { nodeIds: [nodeId] };
  };
  return { label: say(type === JOIN ? 'edit.fix.to-join' : 'edit.fix.to-merge'), change };
}

/** For a join that can hang, a merge that runs twice, and several paths into one step. */
export const fixGathering: Fixer = (flow, { nodeId }) => {
  const plan = planFor(flow, nodeId);
  return plan && graphFix(plan.label, (draft, now) => planFor(now, nodeId)?.change(draft));
};
