import { useEffect, useState } from 'react';

/** Long enough that a quick answer replaces the last without a flash, and too short to read a stale one. */
const LATE_MS = 150;
const SLOW_MS = 5000;

export interface Answer<Value> {
  /** For a moment after the question changes, this still answers the one before. */
  value?: Value;
  isCurrent: boolean;
  failure?: { error: unknown };
  waiting?: 'late' | 'slow';
  retry(this: void): void;
}

interface Progress<Value> extends Pick<Answer<Value>, 'value' | 'failure' | 'waiting'> {
  ask?: () => Promise<Value>;
  attempt?: number;
}

/** The answer to the newest `ask`, in whatever order the answers come. Memoise `ask`. */
export function useAnswer<Value>(
  ask: (() => Promise<Value>) | undefined,
  onRetry?: () => void,
): Answer<Value> {
  const [attempt, setAttempt] = useState(0);
  const [progress, setProgress] = useState<Progress<Value>>({});
  useEffect(() => {
    if (!ask) return undefined;
    let isWanted = true;
    const timers = [
      setTimeout(setProgress, LATE_MS, { waiting: 'late' }),
      setTimeout(setProgress, SLOW_MS, { waiting: 'slow' }),
    ];
    const settle = (outcome?: Progress<Value>) => {
      timers.forEach(clearTimeout);
      if (isWanted && outcome) setProgress({ ...outcome, ask, attempt });
      isWanted = false;
    };
    ask().then(
      (value) => settle({ value }),
      (error: unknown) => settle({ failure: { error } }),
    );
    return () => settle();
  }, [ask, attempt]);

  // Typing steadily restarts the timers above, and must not keep an old answer on show.
  const isCurrent = progress.ask === ask && progress.attempt === attempt;
  const isOutdated = !isCurrent && progress.ask !== undefined;
  if (!ask && Object.keys(progress).length > 0) setProgress({});
  useEffect(() => {
    if (!isOutdated) return undefined;
    const drop = (now: Progress<Value>): Progress<Value> =>
      now === progress ? { waiting: 'late' } : now;
    const timer = setTimeout(() => setProgress(drop), LATE_MS);
    return () => clearTimeout(timer);
  }, [isOutdated, progress]);

  const { value, failure, waiting } = ask ? progress : {};
  const retry = () => {
    onRetry?.();
    setAttempt(attempt + 1);
  };
  return { value, failure, waiting, isCurrent, retry };
}
