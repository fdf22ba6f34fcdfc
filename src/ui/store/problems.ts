import { isSameJson } from '../../core/format/serialize.ts';
import type { Issue } from '../../core/validation/issue.ts';
import type { Problems } from './state.ts';

export const NO_ISSUES: readonly Issue[] = [];

function groupBy(
  issues: readonly Issue[],
  idOf: (issue: Issue) => string | undefined,
  before?: Problems['byNode'],
) {
  const groups = new Map<string, Issue[]>();
  for (const issue of issues) {
    const id = idOf(issue);
    if (id === undefined) continue;
    const group = groups.get(id);
    if (group) group.push(issue);
    else groups.set(id, [issue]);
  }
  // An unchanged list keeps its identity, so that its card does not render again.
  return new Map(
    Array.from(groups, ([id, group]) => [
      id,
      isSameJson(before?.get(id), group) ? before!.get(id)! : group,
    ]),
  );
}

/** Sorts issues by where they show. One that names an edge shows on the edge alone. */
export function indexProblems(all: readonly Issue[], before?: Problems): Problems {
  if (before && isSameJson(before.all, all)) return before;
  const shown = all.filter((issue) => !issue.consequence);
  return {
    all,
    shown,
    byNode: groupBy(shown, (issue) => (issue.edgeId ? undefined : issue.nodeId), before?.byNode),
    byEdge: groupBy(shown, (issue) => issue.edgeId, before?.byEdge),
  };
}
