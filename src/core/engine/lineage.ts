import { placeKey, type EntryOf, type HistoryEntry, type Place } from '../model/history.ts';

/** The visits that still count, as a tree: each under the nearest one that all ways to it pass. */
export interface Lineage {
  /** By visit, in the order entered. The START of the main flow is under -1. */
  above: Map<number, number>;
  /** Taken back by earlier returns. */
  undone: Set<number>;
  /** Where a return may go from `from`, nearest first. */
  targetsOf(from: Place): EntryOf<'entered'>[];
}

/**
 * Works out what followed from what. A visit can be taken back only together with all that followed
 * from it, which must hold no started ACTION, and no join that also took in a branch from elsewhere.
 */
export function traceLineage(history: readonly HistoryEntry[]): Lineage {
  const undone = new Set<number>();
  for (const entry of history) {
    if (entry.type === 'returned') for (const visit of entry.undone) undone.add(visit);
  }
  const above = new Map<number, number>();
  const decided = new Set<number>();
  const insideBlock = new Set<number>();
  const beforeAction = new Set<number>();
  const up = (visit: number) => above.get(visit) ?? -1;

  for (const entry of history) {
    if (!('visit' in entry) || undone.has(entry.visit)) continue;
    const { visit } = entry;
    if (entry.type === 'entered') above.set(visit, entry.after ?? -1);
    else if (entry.type === 'voted' && entry.by === 'person') decided.add(visit);
    else if (entry.type === 'wait-opened' && entry.kind === 'ACTION') {
      for (let at = visit; at >= 0 && !beforeAction.has(at); at = up(at)) beforeAction.add(at);
    } else if (entry.type === 'join-fired') {
      // Climbs the branches to where they parted. A later visit is never above an earlier one.
      let fork = up(visit);
      for (let other of entry.merged) {
        while (fork !== other) {
          insideBlock.add(Math.max(fork, other));
          if (fork > other) fork = up(fork);
          else other = up(other);
        }
      }
      above.set(visit, fork);
    }
  }

  function targetsOf(from: Place) {
    const seen = new Set([placeKey(from)]);
    const targets: EntryOf<'entered'>[] = [];
    for (let at = up(from.visit); at >= 0 && !beforeAction.has(at); at = up(at)) {
      if (up(at) >= 0 && (!decided.has(at) || insideBlock.has(at))) continue;
      const entry = history[at] as EntryOf<'entered'>;
      if (!seen.has(placeKey(entry))) targets.push(entry);
      seen.add(placeKey(entry));
    }
    return targets;
  }

  return { above, undone, targetsOf };
}
