import { children, namesRead, type Expression } from '../../core/condition/ast.ts';
import { evaluateCondition } from '../../core/condition/evaluate.ts';
import { printCondition } from '../../core/condition/print.ts';
import { blankValue } from '../../core/model/form.ts';
import type { ParsedCondition } from '../draft/conditions.ts';
import { titleOf, type Draft } from '../draft/draft.ts';
import { say } from '../messages.ts';

const asksForNil = (node: Expression): boolean =>
  node.kind === 'coalesce' ||
  (node.kind === 'literal' && node.value === null) ||
  children(node).some(asksForNil);

/** The largest parts of a condition that read `key` and nothing else. */
function partsAbout(node: Expression, key: string): Expression[] {
  const isAbout = (part: Expression) => {
    const names = namesRead(part);
    return names.size === 1 && names.has(key);
  };
  if (isAbout(node)) return [node];
  const isRun = node.kind === 'and' || node.kind === 'or';
  const inner = children(node)
    .filter((child) => !isRun || !isAbout(child))
    .flatMap((child) => partsAbout(child, key));
  const [first, ...others] = children(node).filter(isAbout);
  return isRun && first ? [{ ...node, operands: [first, ...others] }, ...inner] : inner;
}

/**
 * Text that was left out is nil on the server and `""` here. GoWind's conditions stay as they were
 * written, so one that tells the two apart is unsettled.
 */
export function noteMissingValues(draft: Draft, conditions: readonly ParsedCondition[]): void {
  const fields = new Map(draft.form.map((field) => [field.key, field]));
  const nodes = new Map(draft.nodes.map((node) => [node.id, node]));
  for (const { edge, expression } of conditions) {
    const source = nodes.get(edge.from);
    if (!source || !asksForNil(expression)) continue;
    for (const key of namesRead(expression)) {
      const field = fields.get(key);
      const blank = field && !field.required ? blankValue(field) : null;
      if (blank === null) continue;
      const differs = partsAbout(expression, key)
        .filter(asksForNil)
        .some((part) => {
          const text = printCondition(part);
          const there = evaluateCondition(text, { [key]: null });
          const here = evaluateCondition(text, { [key]: blank });
          return !there.ok || !here.ok || there.value !== here.value;
        });
      if (!differs) continue;
      draft.unsettle(edge, say('convert.never-empty', { step: titleOf(source), field: key }));
    }
  }
}
