import { expect, onTestFinished, test } from 'vitest';
import { cdp } from 'vitest/browser';
import 'approval-flow-designer/style.css';
import { mountMany } from '../support/mount-many.tsx';

/** The listeners of everything in the page that garbage collection cannot take away. */
async function countListeners() {
  await cdp().send('HeapProfiler.collectGarbage');
  return (await cdp().send('Memory.getDOMCounters')).jsEventListeners;
}

test('a hundred designers come and go without leaving workers, Monaco models or listeners', async () => {
  const container = document.body.appendChild(document.createElement('div'));
  container.style.cssText = 'width: 1400px; height: 860px';
  onTestFinished(() => container.remove());
  // The first ones load Monaco, which listens to the page from then on.
  await mountMany(container, 10);
  const listeners = await countListeners();

  expect(await mountMany(container, 100)).toEqual({ models: 0, workers: 0 });
  await expect.poll(countListeners).toBeLessThanOrEqual(listeners);
}, 180_000);
