import type { HistoryEntry } from '../../core/model/history.ts';

/** The visits that returns have taken back. */
export function undoneVisits(history: readonly HistoryEntry[]): Set<number> {
  return new Set(history.flatMap((entry) => (entry.type === 'returned' ? entry.undone : [])));
}
