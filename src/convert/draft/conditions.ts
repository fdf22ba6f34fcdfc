import { children, type Expression } from '../../core/condition/ast.ts';
import { parseCondition } from '../../core/condition/parse.ts';
import { printName } from '../../core/condition/print.ts';
import type { Field, FieldType } from '../../core/model/field.ts';
import { isDefaultEdge, type FlowEdge } from '../../core/model/flow.ts';
import { blankValue } from '../../core/model/form.ts';
import { say } from '../messages.ts';
import { titleOf, type Draft } from './draft.ts';
import { inferFields } from './infer-fields.ts';

export interface ParsedCondition {
  edge: FlowEdge;
  expression: Expression;
}

/** The draft's conditions that parse. The validator reports the others. */
export function parsedConditions({ edges }: { edges: readonly FlowEdge[] }): ParsedCondition[] {
  return edges.flatMap((edge) => {
    const parsed = edge.condition && !isDefaultEdge(edge) && parseCondition(edge.condition);
    return parsed && parsed.ok ? [{ edge, expression: parsed.expression }] : [];
  });
}

/** Adds to the form each field that the conditions read and it lacks. */
export function addInferredFields(
  draft: Draft,
  conditions: readonly ParsedCondition[],
  untyped: FieldType = 'text',
): Field[] {
  const expressions = conditions.map(({ expression }) => expression);
  const fields = inferFields(expressions, draft.form, untyped);
  for (const field of fields) {
    draft.form.push(field);
    draft.inform(
      say(field.options ? 'convert.inferred-options' : 'convert.inferred', { field: field.key }),
    );
  }
  return fields;
}

/** Each `x == nil` and `x != nil`, in the order written. */
function nilTests(node: Expression): (Expression & { key: string; equal: boolean })[] {
  if (node.kind === 'compare' && (node.operator === '==' || node.operator === '!=')) {
    const [name, other] =
      node.left.kind === 'name' ? [node.left, node.right] : [node.right, node.left];
    if (name.kind === 'name' && other.kind === 'literal' && other.value === null) {
      return [{ ...node, key: name.name, equal: node.operator === '==' }];
    }
  }
  return children(node).flatMap(nilTests);
}

/**
 * Blank text is `""` here and a blank list is `[]`, so a source's test for a missing value would
 * never hold. It becomes a test for the blank one. A yes/no field has no such state.
 */
export function adaptPresenceTests(draft: Draft, conditions: readonly ParsedCondition[]): void {
  const fields = new Map(draft.form.map((field) => [field.key, field]));
  const nodes = new Map(draft.nodes.map((node) => [node.id, node]));
  for (const { edge, expression } of conditions) {
    for (const { key, equal, start, end } of nilTests(expression).reverse()) {
      const field = fields.get(key);
      const blank = field ? blankValue(field) : null;
      if (blank === null) continue;
      if (blank === false) {
        const step = titleOf(nodes.get(edge.from)!);
        draft.unsettle(edge, say('convert.never-empty', { step, field: key }));
        continue;
      }
      const test =
        blank === ''
          ? `${printName(key)} ${equal ? '==' : '!='} ""`
          : `len(${printName(key)}) ${equal ? '==' : '>'} 0`;
      edge.condition = edge.condition!.slice(0, start) + test + edge.condition!.slice(end);
    }
  }
}
