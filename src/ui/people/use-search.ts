import { useEffect, useState } from 'react';
import type { DirectoryEntry, EntryKind } from '../../core/model/directory.ts';
import { useHost } from '../host/host.ts';
import { PATIENCE_MS } from './names.ts';

export const SEARCH_LIMIT = 30;
const TYPING_PAUSE_MS = 100;

interface Answer {
  text: string;
  entries: readonly DirectoryEntry[];
  failure?: { error: unknown };
}

/** The directory's matches for `text`. An answer to an earlier text never replaces a later one. */
export function useSearch(kind: EntryKind, text: string) {
  const { directory } = useHost();
  const [answer, setAnswer] = useState<Answer>();
  const [attempt, setAttempt] = useState(0);
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    let isCurrent = true;
    async function search() {
      try {
        const entries = (await directory?.search?.({ kind, text, limit: SEARCH_LIMIT })) ?? [];
        if (isCurrent) setAnswer({ text, entries });
      } catch (error) {
        if (isCurrent) setAnswer({ text, entries: [], failure: { error } });
      }
    }
    const timer = setTimeout(() => void search(), text ? TYPING_PAUSE_MS : 0);
    const patience = setTimeout(setSlow, PATIENCE_MS, true);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
      clearTimeout(patience);
      setSlow(false);
    };
  }, [directory, kind, text, attempt]);
  return {
    canSearch: directory?.search !== undefined,
    entries: answer?.entries ?? [],
    failure: answer?.failure,
    isSearching: answer?.text !== text,
    isSlow: isSlow && answer?.text !== text,
    retry: () => {
      setAnswer(undefined);
      setAttempt(attempt + 1);
    },
  };
}
