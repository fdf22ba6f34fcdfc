import { atMost } from './report.ts';

/** Input that waits longer than this is felt. */
const RESPONSIVE_MS = 100;

/** The CPU time of the longest task on the page's main thread during `action`, from a trace. */
export async function longestTask(tab, doing, action) {
  const browser = tab.page.context().browser();
  await browser.startTracing(tab.page, { categories: ['toplevel', '__metadata'] });
  await tab.cost('responsive', action);
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const mains = new Set(
    traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf),
  );
  const tasks = traceEvents.filter((event) => event.tdur && mains.has(threadOf(event)));
  if (tasks.length === 0) throw new Error('The trace holds no task of the page.');
  const longest = tasks.reduce((most, { tdur }) => Math.max(most, tdur), 0) / 1000;
  return atMost(`Longest main-thread task while ${doing}`, longest, RESPONSIVE_MS, 'ms');
}
