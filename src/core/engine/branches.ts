import { conditionValues } from '../model/condition-scope.ts';
import type { Link } from '../model/graph.ts';
import type { EntryOf } from '../model/history.ts';
import { failClosed } from './ending.ts';
import { formOf } from './forms.ts';
import type { Run, Visit } from './run.ts';

/** The first `most` branches whose conditions hold, or else the default; none after an error. */
export function chooseBranches(run: Run, visit: Visit, most: number): Link[] {
  const { scope, vertex } = visit;
  const values = conditionValues(formOf(run, scope), run.instance.profile);
  const tried: EntryOf<'branched'>['tried'] = [];
  const taken: Link[] = [];
  let otherwise: Link | undefined;
  for (const link of vertex.outgoing) {
    const edgeId = link.edge.id;
    const result = scope.plan.conditions[link.index]?.evaluate(values);
    if (!result) otherwise = link;
    else if (result.ok) {
      tried.push({ edgeId, holds: result.value });
      if (result.value && taken.push(link) >= most) break;
    } else {
      tried.push({ edgeId, holds: false, error: result.error });
      run.record('branched', visit, { tried, taken: [] });
      failClosed(run, visit, 'condition-error', result.error);
      return [];
    }
  }
  if (taken.length === 0) taken.push(otherwise!);
  run.record('branched', visit, { tried, taken: taken.map(({ edge }) => edge.id) });
  return taken;
}
