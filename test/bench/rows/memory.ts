import assert from 'node:assert/strict';
import { inDesigner, inFreshTab } from '../browser.ts';
import { arrangedByHand, nestOf } from '../flows.ts';
import { atMost } from '../report.ts';

const MEGABYTE = 1e6;

export async function* mounts() {
  yield* await inFreshTab('designer', async (tab) => {
    // The first designers load Monaco and ELK, which then stay, as modules do.
    await tab.call('mountMany', 10);
    await tab.settle();
    const before = await tab.metricsAfterCollection();
    const { models, workers } = await tab.call('mountMany', 100);
    await tab.settle();
    const after = await tab.metricsAfterCollection();
    const left = (name) => after[name] - before[name];
    const line = (what, ...figures) =>
      atMost(`Left by 100 mounts and unmounts: ${what}`, ...figures);
    return [
      line('workers', workers + tab.page.workers().length, 0),
      line('Monaco models', models, 0),
      line('event listeners', left('JSEventListeners'), 0),
      line('DOM nodes', left('Nodes'), 0),
    ];
  });
}

export async function* heap() {
  // Stored positions are the most that an undo step can have to keep.
  yield await inDesigner(arrangedByHand(nestOf(2000)), async (tab) => {
    await tab.cost('edits', async () => assert.equal(await tab.call('editMany', 1000), 1000));
    await tab.settle();
    const { JSHeapUsedSize } = await tab.metricsAfterCollection();
    return atMost('Heap after 1,000 edits of 2,000 nodes', JSHeapUsedSize / MEGABYTE, 200, 'MB');
  });
}
