import { isSameJson } from '../../core/format/serialize.ts';
import type { Flow } from '../../core/model/flow.ts';
import type { DesignerStore } from './designer-store.ts';
import type { Timeline } from './state.ts';

/** A refusal looks just like a late echo until this long has passed without one. */
const PATIENCE_MS = 1000;
const REMEMBERED_CHANGES = 200;

/**
 * Keeps a store in step with a host's `value`. Changes show at once and wait for the host's echo,
 * which may be a clone, late, amended or never come; without one the host's value is restored.
 */
export function followHost(store: DesignerStore) {
  const timelineNow = (): Timeline => {
    const { flow, past, future } = store.getState();
    return { flow, past, future };
  };
  let accepted = timelineNow();
  let unanswered: { timeline: Timeline; sentAt: number }[] = [];
  let patience = PATIENCE_MS;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function showAndWait() {
    clearTimeout(timer);
    const newest = unanswered.at(-1)?.timeline ?? accepted;
    if (store.getState().flow !== newest.flow) store.adopt(newest);
    if (unanswered.length > 0) timer = setTimeout(() => store.adopt(accepted), patience);
  }

  function receive(value: Flow) {
    const echoed = unanswered.findIndex(({ timeline }) => isSameJson(timeline.flow, value));
    const echo = unanswered[echoed];
    if (echo) {
      patience = Math.max(
        patience,
        Math.min(2 * (performance.now() - echo.sentAt), 10 * PATIENCE_MS),
      );
      accepted = echo.timeline;
      unanswered = unanswered.slice(echoed + 1);
    } else if (isSameJson(value, accepted.flow)) {
      return;
    } else if (value.code !== accepted.flow.code) {
      // Undo must never turn one flow into another that the host showed before.
      accepted = { flow: value, past: [], future: [] };
      unanswered = [];
      store.setState(({ fitRequests }) => ({ fitRequests: fitRequests + 1, sample: { form: {} } }));
    } else {
      const isWaiting = store.getState().flow !== accepted.flow;
      const amended = isWaiting ? unanswered.shift()?.timeline : undefined;
      if (!amended) unanswered = [];
      accepted = {
        ...(amended ?? { past: [...accepted.past, accepted.flow], future: [] }),
        flow: value,
      };
    }
    showAndWait();
  }

  const unsubscribe = store.onChange((timeline) => {
    unanswered = [
      ...unanswered.slice(-REMEMBERED_CHANGES),
      { timeline, sentAt: performance.now() },
    ];
    showAndWait();
  });

  return {
    receive,
    stop: () => {
      clearTimeout(timer);
      unsubscribe();
    },
  };
}
