import type { AnalysisOptions } from './types.ts';

/** A step takes about 0.4 µs, so a slice is a few milliseconds and the whole budget some seconds. */
export const SLICE = 8000;
const DEFAULT_BUDGET = 12_000_000;

const OVER_BUDGET = Symbol('over budget');
const SLICE_OVER = Symbol('slice over');

/** Ends the work as if its budget had run out. */
export function giveUp(): never {
  throw OVER_BUDGET;
}

/** Whether `work` got to its end before the budget did. */
export async function withinBudget(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (thrown) {
    if (thrown === OVER_BUDGET) return false;
    throw thrown;
  }
}

// Unlike a timer, a message is not held back in a background tab.
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

/** Counts work in place of a clock: to stop at the budget, and to let the page breathe. */
export class Meter {
  /** The share of the job that is done. */
  progress = 0;
  #spent = 0;
  #sliceEnd = SLICE;
  #mayInterrupt = false;
  readonly #options: AnalysisOptions;
  #budget: number;

  constructor(options: AnalysisOptions) {
    options.signal?.throwIfAborted();
    this.#options = options;
    this.#budget = options.budget ?? DEFAULT_BUDGET;
  }

  /** Work that only takes time, and is as long as the input. */
  pass(steps: number): void {
    this.#sliceEnd -= steps;
  }

  /** Adds to the budget, unless the caller has set one. */
  grant(steps: number): void {
    if (this.#options.budget === undefined) this.#budget += steps;
  }

  spend(steps: number): void {
    if ((this.#spent += steps) > this.#budget) giveUp();
  }

  /** As `spend`, for work whose result has been stored, so that `solve` may start over from here. */
  spendStored(steps: number): void {
    this.spend(steps);
    if (this.#mayInterrupt && this.#spent > this.#sliceEnd) throw SLICE_OVER;
  }

  /** Gives way to the event loop if the slice is used up. */
  async pace(): Promise<void> {
    if (this.#spent <= this.#sliceEnd) return;
    this.#options.onProgress?.(this.progress);
    await nextTask();
    this.#options.signal?.throwIfAborted();
    this.#sliceEnd = this.#spent + SLICE;
  }

  /**
   * Runs set operations in slices. `compute` must change nothing: it is broken off and called
   * again, and gets further each time because the operations remember their results.
   */
  async solve<Value>(compute: () => Value): Promise<Value> {
    for (;;) {
      try {
        this.#mayInterrupt = true;
        return compute();
      } catch (thrown) {
        if (thrown !== SLICE_OVER) throw thrown;
      } finally {
        this.#mayInterrupt = false;
      }
      await this.pace();
    }
  }

  finish(): void {
    this.#options.signal?.throwIfAborted();
    this.#options.onProgress?.(1);
  }
}
