import assert from 'node:assert/strict';
import { atMost } from './report.ts';

/** Input that waits longer than this is felt. */
const RESPONSIVE_MS = 100;

/** The CPU time of the longest task on the page's main thread during `action`, from a trace. */
export async function longestTask(tab, doing, action) {
  const browser = tab.page.context().browser();
  await browser.startTracing(tab.page, { categories: ['toplevel', '__metadata'] });
  const spent = await tab.cost('responsive', action);
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const mains = new Set(
    traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf),
  );
  const tasks = traceEvents.filter((event) => event.tdur && mains.has(threadOf(event)));
  const traced = tasks.reduce((sum, { tdur }) => sum + tdur, 0) / 1000;
  assert.ok(traced > spent * 0.8, 'The trace misses some of the page’s work.');
  const longest = tasks.reduce((most, { tdur }) => Math.max(most, tdur), 0) / 1000;
  return atMost(`Longest main-thread task while ${doing}`, longest, RESPONSIVE_MS, 'ms');
}
