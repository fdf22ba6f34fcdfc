import type { Directory } from '../../core/model/directory.ts';
import type { MaybePromise } from '../../core/model/maybe-promise.ts';

/** Covers a spell of typing, and is short enough that a change of leader soon shows. */
const REMEMBER_MS = 20_000;

/** Spares a remote directory the same questions on every keystroke. A failure is not remembered. */
export function remembering(directory: Directory): Directory & { forget(this: void): void } {
  const answers = new Map<string, { until: number; answer: unknown }>();
  function recall<Value>(key: string, ask: () => MaybePromise<Value>): MaybePromise<Value> {
    const known = answers.get(key);
    if (known && known.until > Date.now()) return known.answer as MaybePromise<Value>;
    const answer = ask();
    if (answer instanceof Promise) {
      answers.set(key, { until: Date.now() + REMEMBER_MS, answer });
      answer.catch(() => answers.delete(key));
    }
    return answer;
  }
  return {
    getUser: (id) => recall(`user ${id}`, () => directory.getUser(id)),
    findUsers: (query) => recall(JSON.stringify(query), () => directory.findUsers(query)),
    forget: () => answers.clear(),
  };
}
