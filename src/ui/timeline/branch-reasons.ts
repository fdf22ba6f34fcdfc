import { compileCondition } from '../../core/condition/evaluate.ts';
import { formAt } from '../../core/engine/form-at.ts';
import { conditionValues } from '../../core/model/condition-scope.ts';
import type { EntryOf } from '../../core/model/history.ts';
import { conditionReason } from '../condition/reason.ts';
import type { Chronicle } from './chronicle.ts';

/** One condition of a gateway, with the values that decided it. */
export interface Verdict {
  edgeId: string;
  holds: boolean;
  text: string;
}

function readsHidden(condition: string, hidden: ReadonlySet<string>): boolean {
  const compiled = compileCondition(condition);
  return compiled.ok && compiled.names.some((name) => hidden.has(name));
}

/** The conditions in the order tried, and then Otherwise if it was taken. */
export function branchVerdicts(chronicle: Chronicle, entry: EntryOf<'branched'>): Verdict[] {
  const { history, formatter, names, hidden, t } = chronicle;
  const inside = chronicle.at(entry.path);
  const submission = history.findLast(
    (each, index): each is EntryOf<'started' | 'resubmitted'> =>
      index < entry.visit && 'profile' in each,
  );
  if (!inside || !submission) return [];
  const values = conditionValues(formAt(history, entry.visit, entry.path), submission.profile);
  const tried = new Set(entry.tried.map(({ edgeId }) => edgeId));
  const otherwise = entry.taken.filter((edgeId) => !tried.has(edgeId));
  return [...entry.tried, ...otherwise.map((edgeId) => ({ edgeId, holds: true }))].flatMap(
    ({ edgeId, holds }) => {
      const condition = inside.linksById.get(edgeId)?.edge.condition;
      if (condition === undefined) return [];
      const text = readsHidden(condition, hidden)
        ? t('why.hidden')
        : conditionReason(condition, inside.flow.form, values, formatter, names.nameOf);
      return { edgeId, holds, text };
    },
  );
}
