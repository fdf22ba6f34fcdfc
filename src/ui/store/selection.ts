import type { Flow } from '../../core/model/flow.ts';
import type { Selection } from '../canvas/marks.ts';

export const NOTHING: Selection = { nodeIds: [], edgeIds: [] };

/** The part of a selection that the flow still has. */
export function stillIn(flow: Flow, selection: Selection): Selection {
  const keep = (ids: readonly string[], items: readonly { id: string }[]) => {
    const wanted = new Set(ids);
    const present = ids.length > 0 ? items.filter(({ id }) => wanted.has(id)) : [];
    return present.length === ids.length ? ids : present.map(({ id }) => id);
  };
  const nodeIds = keep(selection.nodeIds, flow.nodes);
  const edgeIds = keep(selection.edgeIds, flow.edges);
  return nodeIds === selection.nodeIds && edgeIds === selection.edgeIds
    ? selection
    : { nodeIds, edgeIds };
}

export function addedBy(before: Flow, after: Flow): Selection {
  const added = (old: readonly { id: string }[], now: readonly { id: string }[]) => {
    const known = new Set(old.map(({ id }) => id));
    return now.filter(({ id }) => !known.has(id)).map(({ id }) => id);
  };
  return { nodeIds: added(before.nodes, after.nodes), edgeIds: added(before.edges, after.edges) };
}
