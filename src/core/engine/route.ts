import type { EntryOf, HistoryEntry } from '../model/history.ts';
import type { Preview, PreviewStep } from './types.ts';

/** The way that a request has taken: the edges of its main flow, and each visit to a TASK. */
export function routeOf(history: readonly HistoryEntry[]): Pick<Preview, 'edgeIds' | 'steps'> {
  const edgeIds: string[] = [];
  const steps = new Map<number, PreviewStep>();
  for (const entry of history) {
    if (entry.type === 'entered' && entry.edgeId && !entry.path.length) edgeIds.push(entry.edgeId);
    else if (entry.type === 'assigned')
      steps.set(entry.visit, steps.get(entry.visit) ?? stepOf(entry));
    else if (entry.type === 'task-opened') steps.get(entry.visit)?.assignees.push(entry.assignee);
  }
  return { edgeIds, steps: [...steps.values()] };
}

function stepOf(entry: EntryOf<'assigned'>): PreviewStep {
  const { nodeId, path, visit, strategy, outcome, people, omitted } = entry;
  return { nodeId, path, visit, assignees: [], strategy, outcome, people, omitted };
}
