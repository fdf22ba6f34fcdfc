import {
  createEngine,
  type Command,
  type Instance,
  type StartRequest,
  type Transition,
} from 'approval-flow-designer/core';
import { directory } from '../samples/organisation.ts';
import { openDatabase, swap } from './database.ts';
import { causeOf, notify, useData, write } from './store.ts';

const TIMER_CHECK_MS = 1000;
const TIMER_RETRY_MS = 60_000;

/** It loads the version that each request started on, whatever has been published since. */
export const engine = createEngine({
  flows: async (code, version) => (await openDatabase()).get('versions', [code, version]),
  directory,
});

function instanceOf(transition: Transition): Instance {
  if (!transition.ok) throw new Error(transition.error.message);
  return transition.instance;
}

/** Starts a request. Sending the same id again adds nothing. */
export function submit(request: StartRequest): Promise<void> {
  return write(async () => {
    await swap('requests', request.id, instanceOf(await engine.start(request)), undefined);
  });
}

/** Applies a command, or throws the engine's refusal. */
export function send(id: string, command: Command): Promise<void> {
  return write(async () => {
    // When another tab wins the swap, the engine judges the command again on what that tab left.
    for (;;) {
      const stored = await (await openDatabase()).get('requests', id);
      if (!stored) throw new Error('This request no longer exists.');
      const next = instanceOf(await engine.apply(stored, command));
      if (next.revision === stored.revision) return;
      if (await swap('requests', id, next, stored.revision)) return;
    }
  });
}

/** Does what a server's scheduler would, for as long as a tab is open. */
export function runTimers(): void {
  const heldUntil = new Map<string, number>();
  setInterval(() => {
    const now = Date.now();
    for (const { id, nextDueAt = Infinity } of useData.getState().requests) {
      if (Math.max(nextDueAt, heldUntil.get(id) ?? 0) > now) continue;
      heldUntil.set(id, now + TIMER_RETRY_MS);
      send(id, { type: 'tick', now }).then(
        () => heldUntil.delete(id),
        (error: unknown) => notify('error', `A timer could not fire. ${causeOf(error)}`),
      );
    }
  }, TIMER_CHECK_MS);
}
