import { fieldLabel } from '../../model/field.ts';
import type { Vertex } from '../../model/graph.ts';
import { nodeTitle } from '../../model/node-title.ts';
import { NODE_ROLES } from '../../model/node.ts';
import { entrances, findDominators } from '../dominators.ts';
import type { Inspection } from '../inspection.ts';

function groupByField(pairs: readonly [Vertex, string][]): Map<string, Set<Vertex>> {
  const groups = new Map<string, Set<Vertex>>();
  for (const [vertex, key] of pairs)
    groups.set(key, (groups.get(key) ?? new Set<Vertex>()).add(vertex));
  return groups;
}

/** `edit-after-use`, in one pass over the flow for each field that is both used and edited. */
export function checkEditAfterUse(inspection: Inspection): void {
  const { graph, fields, dominators, report } = inspection;
  if (!inspection.edits.length) return;
  const usersByField = groupByField(inspection.uses);
  const contested = [...groupByField(inspection.edits)].filter(([key]) => usersByField.has(key));
  if (!contested.length) return;

  // From here on a node is its place in `order`, so the lowest user is the earliest.
  const { order } = dominators;
  const NOBODY = order.length;
  const places = new Map(order.map((vertex, place) => [vertex, place]));
  const parents = order.map((vertex) => places.get(dominators.parent(vertex))!);
  const nexts = order.map(({ outgoing }) => outgoing.map((link) => places.get(link.target)!));
  const opensBranch = order.map((vertex) => {
    const [link, other] = entrances(vertex, dominators);
    return link && !other && NODE_ROLES[link.source.node.type] === 'fork';
  });
  const end = graph.vertices.find(({ node }) => node.type === 'END');
  const onTheWayOut = findDominators(end, true);

  for (const [fieldKey, editors] of contested) {
    const own = new Int32Array(NOBODY + 1).fill(NOBODY);
    for (const user of usersByField.get(fieldKey)!) {
      const place = places.get(user) ?? NOBODY;
      own[place] = place;
    }
    const within = own.slice();
    for (let place = NOBODY - 1; place > 0; place--) {
      within[parents[place]!] = Math.min(within[parents[place]!]!, within[place]!);
    }

    // The earliest use before each node or in a branch beside it. Loops back are left out: what
    // lies ahead is decided again after the edit.
    const earlier = new Int32Array(NOBODY).fill(NOBODY);
    nexts.forEach((targets, place) => {
      const upstream = Math.min(earlier[place]!, own[place]!);
      let first = NOBODY;
      let second = NOBODY;
      for (const target of targets) {
        if (!opensBranch[target] || target <= place) continue;
        second = Math.min(second, Math.max(first, within[target]!));
        first = Math.min(first, within[target]!);
      }
      for (const target of targets) {
        if (target <= place) continue;
        const beside = !opensBranch[target] ? NOBODY : within[target] === first ? second : first;
        earlier[target] = Math.min(earlier[target]!, upstream, beside);
      }
    });

    for (const at of editors) {
      const user = order[earlier[places.get(at) ?? NOBODY] ?? NOBODY];
      // A step that can only be approved by going back through the use has its edit judged there.
      if (!user || onTheWayOut.dominates(user, at)) continue;
      report('edit-after-use', {
        at,
        setting: 'fields' in at.node && at.node.fields?.[fieldKey] ? ['fields', fieldKey] : [],
        fieldKey,
        relatedNodeId: user.node.id,
        params: { field: fieldLabel(fields.get(fieldKey)!), other: nodeTitle(user) },
      });
    }
  }
}
