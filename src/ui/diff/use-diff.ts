import { useMemo, useState } from 'react';
import { listChanges } from '../../core/analysis/changes.ts';
import { compareFlows } from '../../core/analysis/entry-points.ts';
import type { Comparison, FlowChange } from '../../core/analysis/types.ts';
import type { Flow } from '../../core/model/flow.ts';
import { useJob, type Job } from '../testing/job.ts';
import { useQuestion, type Question } from '../testing/question.ts';
import { notableChanges } from './notable-changes.ts';
import { overlay } from './overlay.ts';

export type Diff = ReturnType<typeof useDiff>;

/** How many changes the canvas first brings into view. */
const MOST_IN_VIEW = 8;

function nodesOf(change: FlowChange): string[] {
  if (change.subject !== 'edge') return change.subject === 'node' ? [change.id] : [];
  const { from, to } = (change.after ?? change.before)!;
  return [from, to];
}

/** What differs between two versions: the list and the drawing at once, and the routing when it is known. */
export function useDiff(
  before: Flow,
  after: Flow,
  job: Job<Question, Comparison>,
  isWanted = true,
) {
  const { changes, drawing } = useMemo(() => {
    const all = listChanges(before, after);
    const notable = notableChanges(before, after, all);
    return { changes: notable, drawing: overlay(before, after, all, notable) };
  }, [before, after]);
  const { question, options } = useQuestion(after);
  const comparison = useJob(
    job,
    useMemo(() => ({ ...question, before }), [question, before]),
    (effort) => compareFlows(before, after, { ...options, ...effort }),
    { isWanted: isWanted && changes.length > 0 },
  );
  const [shown, show] = useState<FlowChange>();
  const stage = useMemo(() => {
    const followed = shown && changes.includes(shown) ? [shown] : changes.slice(0, MOST_IN_VIEW);
    return { ...drawing, follow: followed.flatMap(nodesOf) };
  }, [drawing, changes, shown]);
  return { before, after, changes, comparison, stage, show };
}
