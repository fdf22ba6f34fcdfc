import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createJob } from '../../src/ui/testing/job.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function slowWork(value, milliseconds) {
  return vi.fn(() => new Promise((resolve) => setTimeout(resolve, milliseconds, value)));
}

test('Two who want the same answer share one run, which lasts while either stays', async () => {
  const job = createJob();
  const work = slowWork('answer', 100);
  job.want({ edges: 1 }, work, 300);
  const withdraw = job.want({ edges: 1 }, work, 0);
  await vi.advanceTimersByTimeAsync(50);
  withdraw();
  await vi.runAllTimersAsync();
  expect(work).toHaveBeenCalledTimes(1);
  expect(job.store.getState().last.value).toBe('answer');
});

test('A stale run is aborted, and its late answer is dropped', async () => {
  const job = createJob();
  const stale = slowWork('stale', 500);
  const withdraw = job.want({ edges: 1 }, stale, 0);
  await vi.advanceTimersByTimeAsync(50);
  withdraw();
  expect(stale.mock.calls[0][0].signal.aborted).toBe(true);
  job.want({ edges: 2 }, slowWork('fresh', 10), 0);
  await vi.runAllTimersAsync();
  expect(job.store.getState().last.value).toBe('fresh');
});

test('Nothing runs while the inputs keep changing within the pause', async () => {
  const job = createJob();
  const work = slowWork('answer', 10);
  for (const edges of [1, 2, 3]) {
    const withdraw = job.want({ edges }, work, 300);
    await vi.advanceTimersByTimeAsync(200);
    withdraw();
  }
  await vi.runAllTimersAsync();
  expect(work).not.toHaveBeenCalled();
});
