export type MaybePromise<Value> = Value | Promise<Value>;

export function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';
}

/** `next` of the answer: at once if the answer is there, and otherwise as a promise. */
export function andThen<Value, Next>(
  answer: MaybePromise<Value>,
  next: (value: Value) => Next,
): MaybePromise<Next> {
  return isPromise(answer) ? Promise.resolve(answer as Promise<Value>).then(next) : next(answer);
}
