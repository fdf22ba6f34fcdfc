import { dispatch } from './ast.ts';
import type { Expression, ExpressionOf, ExpressionTable } from './ast.ts';
import {
  checkConstants,
  report,
  requireFilled,
  subject,
  suggesting,
  tryConstant,
  unknown,
} from './findings.ts';
import type { ConditionFinding, Context, Typed } from './findings.ts';
import { say } from './messages.ts';
import { filledWhen, referenceKey } from './narrow.ts';
import { isOrderOperator } from './operators.ts';
import { parseCondition } from './parse.ts';
import type { Scope, ValueType } from './scope.ts';
import { arithmeticKind, isOrdered, ROW_FUNCTIONS, VALUE_FUNCTIONS } from './signatures.ts';
import type { ValueKind } from './signatures.ts';
import { mismatch, wrongKind } from './values.ts';

export type { ConditionFinding };

function expect(node: Expression, kinds: readonly [ValueKind, ...ValueKind[]], context: Context) {
  const type = infer(node, context);
  if (type.kind === 'any' || kinds.includes(type.kind)) return requireFilled(type, context);
  report(context, wrongKind(subject(type), type.kind, kinds[0]), type);
  return type;
}

function assuming(node: Expression, outcome: boolean, context: Context): Context {
  const keys = filledWhen(node, outcome, context.rowKey);
  return keys.length ? { ...context, filled: new Set([...context.filled, ...keys]) } : context;
}

function reference(type: ValueType, node: Expression, context: Context): Typed {
  const optional = type.optional && !context.filled.has(referenceKey(node, context.rowKey));
  const typed = { ...type, optional, node };
  if (type.kind === 'any' && type.label) context.unchecked.add(typed);
  return typed;
}

const isOpen = ({ kind }: ValueType) => kind === 'any' || kind === 'nil';

function agree(left?: ValueType, right?: ValueType): boolean {
  if (!left || !right || isOpen(left) || isOpen(right)) return true;
  return left.kind === right.kind && left.kind !== 'record' && agree(left.item, right.item);
}

/** The type of a value that is any one of `parts`. */
function either(parts: Typed[], node: Expression, context: Context): Typed {
  const known = parts.filter((part) => !isOpen(part));
  const fields = known.filter((part) => part.node.kind !== 'literal');
  const main = fields[0] ?? known[0] ?? parts[0] ?? { kind: 'any' };
  const odd = known.find((part) => part.kind !== main.kind);
  if (odd) report(context, wrongKind(subject(odd), odd.kind, main.kind), odd);
  // A stand-in, as in `kind ?? "none"`, is one more text that the value can be.
  const texts = known.map((part) =>
    part.node.kind === 'literal' ? [String(part.node.value)] : part.options,
  );
  const options =
    fields[0] && texts.every(Boolean) ? ([...new Set(texts)].flat() as string[]) : undefined;
  const format = known.length === 1 ? known[0]?.format : undefined;
  return { ...main, node, parts, options, format, optional: parts.some((part) => part.optional) };
}

function comparison(node: ExpressionOf<'compare'>, context: Context): Typed {
  const { operator } = node;
  const ordered = isOrderOperator(operator);
  const result: Typed = { kind: 'boolean', node };
  if (operator === 'contains' || operator === 'startsWith' || operator === 'endsWith') {
    const whole = infer(node.left, context);
    if (whole.kind === 'list' && operator === 'contains') {
      const problem = say('condition.write', { right: '"a" in x', wrong: 'x contains "a"' });
      report(context, problem, whole);
    } else if (whole.kind === 'text' || whole.kind === 'any') requireFilled(whole, context);
    else report(context, wrongKind(subject(whole), whole.kind, 'text'), whole);
    expect(node.right, ['text'], context);
    return result;
  }
  const left = infer(node.left, context);
  let right: Typed;
  if (operator === 'in') {
    const list = expect(node.right, ['list'], context);
    right = { kind: 'any', ...list.item, node: node.right, parts: list.parts };
  } else right = infer(node.right, context);
  // Any value can be compared with `nil`.
  if (right.kind === 'nil') context.unchecked.delete(left);
  if (left.kind === 'nil') context.unchecked.delete(right);
  const sortable = (type: Typed) => type.kind === 'any' || isOrdered(type.kind);
  if (!agree(left, right) || (ordered && !(sortable(left) && sortable(right)))) {
    const path = left.path ?? right.path;
    report(context, mismatch(left.kind, operator, right.kind), { ...result, path });
    return result;
  }
  if (ordered) for (const side of [left, right]) requireFilled(side, context);
  checkConstants(left, right, !ordered, context);
  checkConstants(right, left, !ordered, context);
  return result;
}

function junction(node: ExpressionOf<'and' | 'or'>, context: Context): Typed {
  const filled = new Set(context.filled);
  const inner = { ...context, filled };
  for (const operand of node.operands) {
    expect(operand, ['boolean'], inner);
    for (const key of filledWhen(operand, node.kind === 'and', context.rowKey)) filled.add(key);
  }
  return { kind: 'boolean', node };
}

const TYPES: ExpressionTable<Typed, Context> = {
  literal(node) {
    if (node.value === null) return { kind: 'nil', optional: true, node };
    const kind = typeof node.value as 'string' | 'number' | 'boolean';
    return { kind: kind === 'string' ? 'text' : kind, node };
  },
  name(node, context) {
    const type = context.scope.get(node.name);
    return type ? reference(type, node, context) : unknown(node, context);
  },
  row: (node, context) => reference(context.row ?? { kind: 'any' }, node, context),
  member(node, context) {
    const owner = infer(node.object, context);
    if (!node.optional) requireFilled(owner, context);
    if (owner.kind !== 'any' && !owner.members) {
      const problem = say('condition.unknown-member', { owner: subject(owner), name: node.name });
      report(context, suggesting(problem, node.name === 'length' ? 'len( )' : ''), owner);
    }
    const type = owner.members
      ? (owner.members.get(node.name) ?? unknown(node, context, owner))
      : ({ kind: 'any', optional: node.optional, path: owner.path } as const);
    const optional = type.optional || (node.optional && owner.optional);
    return reference({ ...type, optional }, node, context);
  },
  list(node, context) {
    const parts = node.items.map((item) => infer(item, context));
    return { kind: 'list', item: either(parts, node, context), parts, node };
  },
  not(node, context) {
    expect(node.operand, ['boolean'], context);
    return { kind: 'boolean', node };
  },
  negate(node, context) {
    expect(node.operand, ['number'], context);
    return { kind: 'number', node };
  },
  and: junction,
  or: junction,
  compare: comparison,
  arithmetic(node, context) {
    const parts = node.operands.map((operand) => requireFilled(infer(operand, context), context));
    let { kind } = parts[0] as Typed;
    node.operators.forEach((operator, index) => {
      const right = parts[index + 1] as Typed;
      const result =
        isOpen({ kind }) || isOpen(right) ? 'any' : arithmeticKind(kind, operator, right.kind);
      const meant = right.format === 'date' ? 'date(x) - date(y)' : '';
      if (!result)
        report(context, suggesting(mismatch(kind, operator, right.kind), meant), {
          ...right,
          node,
        });
      else if ('/%'.includes(operator) && right.node.kind === 'literal' && right.node.value === 0)
        report(context, say('condition.zero'), right);
      kind = result ?? 'any';
    });
    return { kind, node };
  },
  coalesce(node, context) {
    const parts = node.operands.map((operand) => infer(operand, context));
    return { ...either(parts, node, context), optional: parts.every((part) => part.optional) };
  },
  conditional(node, context) {
    expect(node.test, ['boolean'], context);
    const whenTrue = infer(node.whenTrue, assuming(node.test, true, context));
    const whenFalse = infer(node.whenFalse, assuming(node.test, false, context));
    return either([whenTrue, whenFalse], node, context);
  },
  call(node, context) {
    const { name } = node;
    const { takes, gives } = VALUE_FUNCTIONS[name];
    for (const operand of node.operands) {
      const type = expect(operand, takes, context);
      if (name !== 'date' && name !== 'duration') continue;
      tryConstant(name, type, context);
      for (const part of type.parts ?? [type]) {
        if (part.label && !part.options && part.format !== name) context.unchecked.add(part);
      }
    }
    return { kind: gives, node };
  },
  rows(node, context) {
    const { takes, gives } = ROW_FUNCTIONS[node.name];
    const row = expect(node.list, ['list'], context).item;
    expect(node.body, takes, { ...context, row, rowKey: `#${node.start}` });
    return { kind: gives, node };
  },
};

function infer(node: Expression, context: Context): Typed {
  return dispatch(TYPES, node, context);
}

/**
 * Everything wrong with a condition, each cause once; `expression` is there if it parses.
 * `unchecked` is the first field whose value, in a valid form, can still make it fail.
 */
export function checkCondition(
  text: string,
  scope: Scope,
): { expression?: Expression; findings: ConditionFinding[]; unchecked?: Typed } {
  const parsed = parseCondition(text);
  if (!parsed.ok) {
    const { code: _code, ...problem } = parsed.error;
    return { findings: [{ ...problem, rule: 'condition-syntax' }] };
  }
  const findings: ConditionFinding[] = [];
  const unchecked = new Set<Typed>();
  expect(parsed.expression, ['boolean'], {
    scope,
    findings,
    unchecked,
    filled: new Set(),
    rowKey: '#',
  });
  return { expression: parsed.expression, findings, unchecked: [...unchecked][0] };
}
