import { validateGraph, withNextVersion, type Flow } from 'approval-flow-designer/core';
import { openDatabase } from './database.ts';
import { findDraft, saveDraft } from './drafts.ts';
import { useData, write } from './store.ts';

export const flowName = (flow: Flow) => flow.name?.trim() || 'Untitled flow';

export const latestVersion = (versions: Flow[], code: string) =>
  versions.findLast((flow) => flow.code === code);

/** Stores a version, or throws the reason not to, which the designer shows. */
export async function publish(flow: Flow): Promise<void> {
  await saveDraft(flow.code);
  if (findDraft(useData.getState().unsaved, flow.code)?.obstacle)
    throw new Error('The draft is not saved yet. See the message at the top of the page.');

  await write(async () => {
    const { store, done } = (await openDatabase()).transaction('versions', 'readwrite');
    async function add() {
      const flows = await store.getAll();
      // Requests stay on their version, so its behaviour must never be replaced.
      if (withNextVersion(flow, latestVersion(flows, flow.code)).version !== flow.version)
        throw new Error('Another tab has just published this flow. Compare with it and try again.');
      const error = validateGraph(flow, { flows }).find(({ severity }) => severity === 'error');
      if (error) throw new Error(error.message);
      await store.put(flow);
    }
    await Promise.all([add(), done]);
  });
}
