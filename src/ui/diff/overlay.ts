import type { FlowChange } from '../../core/analysis/types.ts';
import type { Flow, FlowEdge } from '../../core/model/flow.ts';
import { buildGraph, reachFrom, type Link, type Vertex } from '../../core/model/graph.ts';
import type { Mark, Marks } from '../canvas/marks.ts';
import { nodeIdsOf } from './notable-changes.ts';

/** The edge of the new version that does what `entry` did, if there is one. */
function successorOf({ edge, source }: Link, now: Vertex | undefined): FlowEdge | undefined {
  const isOnlyWay = source.outgoing.length === 1 && now?.outgoing.length === 1;
  return now?.outgoing.find((link) => isOnlyWay || link.edge.id === edge.id)?.edge;
}

/**
 * Puts removed steps back on the line that has closed over them. Drawn beside it, they would look
 * like a new choice. Gives new targets for edges of each version, and the old edges that this replaces.
 */
function reopenGaps(before: Flow, after: Flow, removed: ReadonlySet<string>) {
  const { byId } = buildGraph(after);
  const isGone = ({ node }: Vertex) => removed.has(node.id);
  const targets = new Map<FlowEdge, string>();
  const exits = new Map<FlowEdge, string>();
  const replaced = new Set<FlowEdge>();
  for (const entry of buildGraph(before).links) {
    if (isGone(entry.source) || !isGone(entry.target)) continue;
    const successor = successorOf(entry, byId.get(entry.edge.from));
    if (!successor) continue;
    const stretch = reachFrom([entry.target], 'forward', ({ target }) => isGone(target));
    const ways = [...stretch].flatMap(({ outgoing }) =>
      outgoing.flatMap(({ edge, target }) => (isGone(target) ? [] : edge)),
    );
    const exit =
      ways.find(({ to }) => to === successor.to) ?? (ways.length === 1 ? ways[0] : undefined);
    if (!exit || (exits.get(exit) ?? successor.to) !== successor.to) continue;
    targets.set(successor, entry.edge.to);
    exits.set(exit, successor.to);
    replaced.add(entry.edge);
  }
  return { targets, exits, replaced };
}

/** One drawing of both versions: the new flow, with what was removed put back in it and marked. */
export function overlay(
  before: Flow,
  after: Flow,
  changes: readonly FlowChange[],
  notable: readonly FlowChange[],
): { flow: Flow; marks: Marks } {
  const removed = nodeIdsOf(changes, ['removed']);
  const marksOf = (list: readonly FlowChange[], subject: FlowChange['subject']) =>
    new Map<string, Mark>(
      list
        .filter((each) => each.subject === subject)
        .map(({ id, change }) => [id, { tone: change }]),
    );
  const marks = { nodes: marksOf(changes, 'node'), edges: marksOf(notable, 'edge') };
  const gone = before.edges.filter(
    ({ id, from, to }) =>
      removed.has(from) || removed.has(to) || marks.edges.get(id)?.tone === 'removed',
  );
  if (removed.size === 0 && gone.length === 0) return { flow: after, marks };

  const { targets, exits, replaced } = reopenGaps(before, after, removed);
  const taken = new Set(after.edges.map(({ id }) => id));
  const gateways = new Set(
    after.nodes.flatMap(({ id, type }) => (type === 'EXCLUSIVE_GATEWAY' ? id : [])),
  );
  const ghosts = gone
    // A second way out would turn a merge into a split that asks for conditions.
    .filter((edge) => !replaced.has(edge) && (edge.condition || !gateways.has(edge.from)))
    .map((edge) => {
      let { id } = edge;
      while (taken.has(id)) id += ' before';
      taken.add(id);
      if (!exits.has(edge) || edge.condition) marks.edges.set(id, { tone: 'removed' });
      return { ...edge, id, to: exits.get(edge) ?? edge.to };
    });

  const keys = new Set(after.form?.map(({ key }) => key));
  const flow = {
    ...after,
    form: [...(after.form ?? []), ...(before.form ?? []).filter(({ key }) => !keys.has(key))],
    nodes: [...after.nodes, ...before.nodes.filter(({ id }) => removed.has(id))],
    edges: [
      ...after.edges.map((edge) => ({ ...edge, to: targets.get(edge) ?? edge.to })),
      ...ghosts,
    ],
    // Hand-made positions leave no room for what was removed.
    layout: { direction: after.layout?.direction },
  };
  return { flow, marks };
}
