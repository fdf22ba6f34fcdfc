import { useEffect } from 'react';
import { createStore, useStore } from 'zustand';
import { shallow } from 'zustand/shallow';
import { useLatest } from '../host/use-stable.ts';

export interface Effort {
  signal: AbortSignal;
  onProgress(this: void, share: number): void;
}

type Work<Inputs, Value> = (
  effort: Effort,
  last?: { inputs: Inputs; value: Value },
) => Promise<Value>;

export interface JobState<Inputs, Value> {
  inputs?: Inputs;
  status: 'running' | 'done' | 'failed' | 'cancelled';
  progress?: number;
  error?: unknown;
  last?: { inputs: Inputs; value: Value };
}

/** Long work whose answer several components share, and which outlives each of them. */
export function createJob<Inputs extends object, Value>() {
  const store = createStore<JobState<Inputs, Value>>()(() => ({ status: 'running' }));
  let running: AbortController | undefined;
  let users = 0;

  function start(
    inputs: Inputs,
    work: Work<Inputs, Value>,
    last?: JobState<Inputs, Value>['last'],
  ) {
    running?.abort();
    const { signal } = (running = new AbortController());
    const report = (state: Partial<JobState<Inputs, Value>>) => {
      if (!signal.aborted) store.setState(state);
    };
    const onProgress = (share: number) => {
      const progress = Math.floor(share * 100) / 100;
      if (progress !== store.getState().progress) report({ progress });
    };
    report({ inputs, status: 'running', progress: undefined });
    work({ signal, onProgress }, last).then(
      (value) => report({ status: 'done', last: { inputs, value } }),
      (error: unknown) => report({ status: 'failed', error, last: undefined }),
    );
  }

  function stop(state: Partial<JobState<Inputs, Value>>) {
    if (store.getState().status !== 'running') return;
    running?.abort();
    store.setState(state);
  }

  return {
    store,
    start,
    cancel: () => stop({ status: 'cancelled' }),
    /** Asks for the answer to `inputs`. The work stops once everyone has withdrawn. */
    want(inputs: Inputs, work: Work<Inputs, Value>, delay: number) {
      users++;
      const timer = setTimeout(() => {
        const state = store.getState();
        if (!shallow(state.inputs, inputs)) start(inputs, work, state.last);
      }, delay);
      return () => {
        clearTimeout(timer);
        if (--users === 0) stop({ inputs: undefined });
      };
    },
  };
}

export type Job<Inputs extends object, Value> = ReturnType<typeof createJob<Inputs, Value>>;

export interface JobView<Value> extends Omit<JobState<unknown, Value>, 'inputs' | 'last'> {
  /** The answer to the current inputs, and never to earlier ones. */
  value?: Value;
  cancel(this: void): void;
  restart(this: void): void;
}

export interface JobTiming {
  /** Without it, an answer that is already there is shown, but none is worked out. */
  isWanted?: boolean;
  delay?: number;
}

/** Runs `work` whenever the memoised `inputs` change, unless someone already has. */
export function useJob<Inputs extends object, Value>(
  job: Job<Inputs, Value>,
  inputs: Inputs,
  work: Work<Inputs, Value>,
  { isWanted = true, delay = 0 }: JobTiming = {},
): JobView<Value> {
  const latest = useLatest(work);
  const state = useStore(job.store);
  useEffect(
    () => (isWanted ? job.want(inputs, latest, delay) : undefined),
    [job, inputs, latest, isWanted, delay],
  );
  const { status, progress, error, last }: JobState<Inputs, Value> = shallow(state.inputs, inputs)
    ? state
    : { status: 'running' };
  return {
    status,
    progress,
    error,
    value: status === 'done' ? last?.value : undefined,
    cancel: job.cancel,
    restart: () => job.start(inputs, latest),
  };
}
