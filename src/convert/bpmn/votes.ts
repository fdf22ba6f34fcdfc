import type { TaskNode } from '../../core/model/node.ts';
import type { Element } from './element.ts';
import { translateExpression } from './expressions.ts';

type Vote = Pick<TaskNode, 'strategy' | 'ratio'>;

/** Activiti's and Zeebe's counters as `done` and `all`, in a condition without spaces. */
function tally(condition: string): string | undefined {
  return translateExpression(condition)
    ?.replace(/\b(nr|number)OfCompletedInstances\b/g, 'done')
    .replace(/\b(nr|number)OfInstances\b/g, 'all')
    .replaceAll(' ', '');
}

/** The voting rule that a multi-instance loop stands for, if it is one of ours. */
export function voteOf({ isSequential, completionCondition }: Element): Vote | undefined {
  const everyone: Vote = { strategy: isSequential ? 'SEQUENTIAL' : 'ALL' };
  if (!completionCondition?.body?.trim()) return everyone;
  const condition = tally(completionCondition.body) ?? '';
  if (/^(done[=>]=all|all[=<]=done|done\/all[=>]=1)$/.test(condition)) return everyone;
  // Our other rules ask everyone at once, where this loop would never ask the later ones.
  if (isSequential) return undefined;
  if (/^done(>0|[=>]=1|\/all>0)$/.test(condition)) return { strategy: 'ANY' };
  const share = /^done(?:\/all>=([\d.]+)|>=all\*([\d.]+)|>=([\d.]+)\*all)$/.exec(condition);
  const ratio = Number(share?.slice(1).find(Boolean));
  return ratio > 0 && ratio <= 1 ? { strategy: 'RATIO', ratio } : undefined;
}
