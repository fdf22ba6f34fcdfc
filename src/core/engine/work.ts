import { isPromise, type MaybePromise } from '../model/maybe-promise.ts';

/**
 * Code that may have to wait for the host. It yields only real promises, so with a directory that
 * answers at once, a whole command runs without a trip through the microtask queue.
 */
export type Work<Value = void> = Generator<PromiseLike<unknown>, Value, unknown>;

/** `yield* answer(x)` is to `Work` what `await x` is to an async function. */
export function* answer<Value>(value: MaybePromise<Value>): Work<Value> {
  return (isPromise(value) ? yield value : value) as Value;
}

/** Runs `work` to its end, and gives a promise only if it had to wait. */
export function drive<Value>(work: Work<Value>): MaybePromise<Value> {
  const first = work.next();
  return first.done ? first.value : finish(work, first);
}

async function finish<Value>(
  work: Work<Value>,
  step: IteratorResult<PromiseLike<unknown>, Value>,
): Promise<Value> {
  while (!step.done) step = work.next(await step.value);
  return step.value;
}

/** Asks about every item at once, so that a slow directory costs one round trip for them all. */
export function* askAll<Item, Value>(
  items: readonly Item[],
  ask: (item: Item, index: number) => MaybePromise<Value>,
): Work<Value[]> {
  const answers: unknown[] = [];
  try {
    for (const item of items) answers.push(ask(item, answers.length));
  } catch (error) {
    // An earlier question that fails later must not become an unhandled rejection.
    void Promise.allSettled(answers);
    throw error;
  }
  return (answers.some(isPromise) ? yield Promise.all(answers) : answers) as Value[];
}
