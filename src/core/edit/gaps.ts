import { NODE_ROLES } from '../model/node.ts';
import type { Draft } from './draft.ts';

/** Takes parts out of a draft, and afterwards the gateways that this left with nothing to do. */
export class Gaps {
  private readonly lostEntry = new Set<string>();
  private readonly lostExit = new Set<string>();

  constructor(private readonly draft: Draft) {}

  /** Notes that an edge no longer leads into the node. */
  noteLostEntry(nodeId: string): void {
    this.lostEntry.add(nodeId);
  }

  dropEdge(edgeId: string): void {
    const edge = this.draft.edge(edgeId);
    if (!edge) return;
    this.draft.removeEdge(edgeId);
    this.lostExit.add(edge.from);
    this.lostEntry.add(edge.to);
  }

  /** Removes a node. What led into it leads to `next` instead, or is removed without one. */
  dropNode(nodeId: string, next?: string): void {
    const { draft } = this;
    if (!draft.node(nodeId)) return;
    for (const { id } of draft.outgoing(nodeId)) this.dropEdge(id);
    for (const { id, from } of draft.incoming(nodeId)) {
      if (next === undefined || next === from || !draft.node(next)) this.dropEdge(id);
      else draft.patchEdge(id, { to: next });
    }
    draft.removeNode(nodeId);
  }

  /** Removes a node and closes the gap. The edge into it takes over what only the edge out had. */
  bypass(nodeId: string): void {
    const { draft } = this;
    const exit = draft.outgoing(nodeId).find(({ to }) => to !== nodeId);
    const [entry] = draft.incoming(nodeId);
    if (entry && exit) {
      const unsettled = [...(entry.unsettled ?? []), ...(exit.unsettled ?? [])];
      draft.patchEdge(entry.id, {
        meta: entry.meta === undefined ? exit.meta : entry.meta,
        unsettled: exit.unsettled ? unsettled : entry.unsettled,
      });
      // The next node keeps as many entries as it had, so it is none of this edit's business.
      draft.removeEdge(exit.id);
    }
    this.dropNode(nodeId, exit?.to);
  }

  /** Dissolves each split that is down to one branch, and each merge that is down to one entry. */
  close(): void {
    const { draft, lostEntry, lostExit } = this;
    while (lostEntry.size + lostExit.size > 0) {
      const isSplit = lostExit.size > 0;
      const queue = isSplit ? lostExit : lostEntry;
      for (const id of queue) {
        queue.delete(id);
        const node = draft.node(id);
        const role = node && NODE_ROLES[node.type];
        if (role !== 'choice' && role !== (isSplit ? 'fork' : 'join')) continue;
        const [exit, second] = draft.outgoing(id);
        if (!exit || second) continue;
        const entries = draft.incoming(id).length;
        if (entries === 1) this.bypass(id);
        else if (isSplit && entries > 1) {
          draft.patchNode(id, { type: 'EXCLUSIVE_GATEWAY' });
          draft.patchEdge(exit.id, { condition: undefined });
        }
      }
    }
  }
}
