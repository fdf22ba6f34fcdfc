import { useCallback, useInsertionEffect, useRef, useState } from 'react';
import { isSameJson } from '../../core/format/serialize.ts';

/** Keeps one identity while the content is the same, since hosts write object props inline. */
export function useStableJson<Value>(value: Value): Value {
  const [kept, setKept] = useState(() => value);
  if (isSameJson(kept, value)) return kept;
  setKept(() => value);
  return value;
}

/** A function of one identity that always calls the newest `handler`. For events, not for rendering. */
export function useLatest<Args extends unknown[], Answer>(handler: (...args: Args) => Answer) {
  const latest = useRef(handler);
  useInsertionEffect(() => {
    latest.current = handler;
  });
  return useCallback((...args: Args) => latest.current(...args), []);
}
