import type * as z from 'zod/mini';
import type {
  assignmentSchema,
  historyEntrySchema,
  omissionSchema,
  placeShape,
  profileSchema,
} from './schemas/history.ts';

/** One thing that happened to a request. Read in order, the entries replay it node by node. */
export type HistoryEntry = z.infer<typeof historyEntrySchema>;
/** The entry of one type: `EntryOf<'voted'>`. */
export type EntryOf<Type extends HistoryEntry['type']> = Extract<HistoryEntry, { type: Type }>;
/** A person whom a step asks, and why. */
export type Assignment = z.infer<typeof assignmentSchema>;
/** Someone whom a step names and does not ask, or an entry that gave nobody. */
export type Omission = z.infer<typeof omissionSchema>;
export type Profile = z.infer<typeof profileSchema>;
export type Place = Pick<EntryOf<'entered'>, keyof typeof placeShape>;

/** Equal for equal paths, for use as a map key. */
export function pathKey(path: readonly string[]): string {
  return path.length > 0 ? JSON.stringify(path) : '';
}

export function isSamePath(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((id, index) => id === b[index]);
}

/** Equal for all visits to one node of one running flow. */
export function placeKey({ path, nodeId }: Pick<Place, 'path' | 'nodeId'>): string {
  return pathKey([...path, nodeId]);
}
