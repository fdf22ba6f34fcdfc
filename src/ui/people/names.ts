import { createContext, useContext, useSyncExternalStore } from 'react';
import type { Directory, DirectoryEntry, EntryKind } from '../../core/model/directory.ts';
import { andThen, type MaybePromise } from '../../core/model/maybe-promise.ts';

/** What is known of an id: its entry, or why there is none. */
export type Known = DirectoryEntry | 'loading' | 'missing' | 'failed';

/** How long the directory may take before that is said. An answer that comes later still counts. */
export const PATIENCE_MS = 8000;

export interface Names {
  lookUp(this: void, kind: EntryKind, id: string): Known;
  /** The display name: an ellipsis while it loads, and the id when the directory has none. */
  nameOf(this: void, kind: EntryKind, id: string): string;
}

function fetchEntry(
  directory: Directory | undefined,
  kind: EntryKind,
  id: string,
): MaybePromise<Known> {
  if (directory && kind === 'user') {
    return andThen(directory.getUser(id), (user) =>
      user ? { id, name: user.name, detail: user.department, active: user.active } : 'missing',
    );
  }
  if (!directory?.search) return { id, name: id };
  return andThen(
    directory.search({ kind, text: id, limit: 20 }),
    (entries) => entries.find((entry) => entry.id === id) ?? { id, name: id },
  );
}

/** Asks the directory for each id once, and tells its subscribers when late answers arrive. */
export function createNameCache(directory: Directory | undefined) {
  const known = new Map<string, Known>();
  const listeners = new Set<() => void>();
  let names = snapshot();
  let failure: { error: unknown } | undefined;

  function snapshot(): Names {
    return {
      lookUp,
      nameOf(kind, id) {
        const entry = lookUp(kind, id);
        return typeof entry === 'object' ? entry.name : entry === 'loading' ? '…' : id;
      },
    };
  }

  function publish() {
    names = snapshot();
    for (const listener of listeners) listener();
  }

  function lookUp(kind: EntryKind, id: string): Known {
    const key = `${kind}:${id}`;
    const settle = (answer: Known) => {
      known.set(key, answer);
      publish();
    };
    if (!known.has(key)) {
      try {
        const answer = fetchEntry(directory, kind, id);
        const isLate = answer instanceof Promise;
        known.set(key, isLate ? 'loading' : answer);
        if (isLate) {
          const giveUp = () => known.get(key) === 'loading' && settle('failed');
          const timer = setTimeout(giveUp, PATIENCE_MS);
          void answer
            .then(settle, (error: unknown) => {
              failure = { error };
              settle('failed');
            })
            .finally(() => clearTimeout(timer));
        }
      } catch (error) {
        failure = { error };
        known.set(key, 'failed');
        // This is called while rendering, when subscribers may not be told.
        queueMicrotask(publish);
      }
    }
    return known.get(key)!;
  }

  return {
    current: () => names,
    /** Whether the directory still owes an answer. */
    isLoading: () => [...known.values()].includes('loading'),
    hasFailures: () => [...known.values()].includes('failed'),
    /** What the directory last threw, if it did not merely keep silent. */
    failure: () => failure,
    subscribe: (listener: () => void) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    /** Keeps an entry that a picker already has, so that it shows without another round trip. */
    remember: (kind: EntryKind, entry: DirectoryEntry) =>
      void known.set(`${kind}:${entry.id}`, entry),
    retry: () => {
      failure = undefined;
      for (const [key, answer] of known) if (answer === 'failed') known.delete(key);
      publish();
    },
  };
}

export const NameContext = createContext(createNameCache(undefined));

/** Names for ids. The component renders again when the directory answers. */
export function useNames(): Names {
  const { subscribe, current } = useContext(NameContext);
  return useSyncExternalStore(subscribe, current, current);
}
