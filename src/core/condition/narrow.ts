import type { Expression } from './ast.ts';

/** Identifies a field, column or member, so that a guard can be matched with a use of it. */
export function referenceKey(node: Expression, rowKey: string): string | undefined {
  if (node.kind === 'row') return rowKey;
  if (node.kind === 'name') return JSON.stringify(node.name);
  if (node.kind !== 'member') return undefined;
  const owner = referenceKey(node.object, rowKey);
  return owner && owner + JSON.stringify(node.name);
}

const isNil = (node: Expression) => node.kind === 'literal' && node.value === null;
const isConstant = (node: Expression) => node.kind === 'literal' && node.value !== null;

/** The reference and its owners: when `a?.b` is filled in, so is `a`. */
function withOwners(node: Expression, rowKey: string): string[] {
  const key = referenceKey(node, rowKey);
  return key ? [key, ...(node.kind === 'member' ? withOwners(node.object, rowKey) : [])] : [];
}

/** The references that cannot be `nil` once `node` has given `outcome`. */
export function filledWhen(node: Expression, outcome: boolean, rowKey: string): string[] {
  if (node.kind === 'not') return filledWhen(node.operand, !outcome, rowKey);
  if (node.kind === 'and' || node.kind === 'or') {
    const parts = node.operands.map((operand) => filledWhen(operand, outcome, rowKey));
    if ((node.kind === 'and') === outcome) return parts.flat();
    return parts.reduce((common, part) => common.filter((key) => part.includes(key)));
  }
  if (node.kind !== 'compare') return [];
  const { operator, left, right } = node;
  if (operator === 'in')
    return outcome && right.kind === 'list' && right.items.every(isConstant)
      ? withOwners(left, rowKey)
      : [];
  if (operator !== '==' && operator !== '!=') return [];
  const proves = (operator === '==') === outcome ? isConstant : isNil;
  return proves(right) ? withOwners(left, rowKey) : proves(left) ? withOwners(right, rowKey) : [];
}

/** Whether `guard` is `x != nil` and `use` is a comparison of `x` that says as much to a reader. */
export function isGuardOf(guard: Expression, use: Expression | undefined): boolean {
  if (guard.kind !== 'compare' || guard.operator !== '!=' || !isNil(guard.right)) return false;
  if (use?.kind !== 'compare' || ['==', '!=', 'in'].includes(use.operator)) return false;
  const key = referenceKey(guard.left, '#');
  return key !== undefined && key === referenceKey(use.left, '#');
}
