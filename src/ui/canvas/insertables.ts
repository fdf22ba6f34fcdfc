import { INSERTABLES, type Insertable } from '../../core/edit/insert.ts';
import { NODE_ROLES, type NodeType } from '../../core/model/node.ts';
import type { Target } from '../../core/validation/issue.ts';
import { RUNS } from '../../core/validation/rules/target-gowind.ts';

/** The node that stands for each thing that can be added. */
export const INSERTABLE_TYPES: { readonly [Kind in Insertable]: NodeType } = {
  TASK: 'TASK',
  CC: 'CC',
  ACTION: 'ACTION',
  WAIT: 'WAIT',
  SUBPROCESS: 'SUBPROCESS',
  REJECT: 'REJECT',
  branch: 'EXCLUSIVE_GATEWAY',
  parallel: 'PARALLEL_GATEWAY_FORK',
  inclusive: 'INCLUSIVE_GATEWAY_FORK',
};

/** What may be added to a flow that `target` is to run. */
export function insertablesFor(target: Target | undefined): Insertable[] {
  return INSERTABLES.filter((kind) => !target || RUNS[INSERTABLE_TYPES[kind]]);
}

/** The same in two groups: single steps, and blocks that decide where a request goes. */
export function insertableGroups(target: Target | undefined) {
  const isStep = (kind: Insertable) => NODE_ROLES[INSERTABLE_TYPES[kind]] === 'step';
  const kinds = insertablesFor(target);
  const blocks = kinds.filter((kind) => !isStep(kind));
  // The commonest first: a branch, then the rarer "reject if".
  blocks.sort((one, other) => Number(one === 'REJECT') - Number(other === 'REJECT'));
  return [
    { name: 'steps', kinds: kinds.filter(isStep) },
    { name: 'blocks', kinds: blocks },
  ] as const;
}
