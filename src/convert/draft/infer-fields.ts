import { dispatch, type Expression, type ExpressionTable } from '../../core/condition/ast.ts';
import { isCalendarDate } from '../../core/condition/calendar.ts';
import { isOrderOperator } from '../../core/condition/operators.ts';
import type { Field, FieldType } from '../../core/model/field.ts';
import { isUsableKey } from '../../core/model/names.ts';

/** What the conditions have shown about one name. The first type seen stands. */
interface Clues {
  type?: FieldType;
  optional?: boolean;
  options: Set<string>;
  columns: Map<string, Clues>;
}

interface Context {
  /** The type that the surrounding expression needs. */
  wanted?: FieldType;
  names: Map<string, Clues>;
  /** The columns of the list whose rows are being gone through. */
  row?: Map<string, Clues>;
}

function cluesIn(names: Map<string, Clues>, key: string): Clues {
  if (!names.has(key)) names.set(key, { options: new Set(), columns: new Map() });
  return names.get(key)!;
}

function cluesOf(node: Expression, { names, row }: Context): Clues | undefined {
  if (node.kind === 'name') return cluesIn(names, node.name);
  const isColumn = node.kind === 'member' && node.object.kind === 'row';
  return isColumn && row ? cluesIn(row, node.name) : undefined;
}

const isNil = (node: Expression) => node.kind === 'literal' && node.value === null;

function visit(node: Expression, context: Context, wanted?: FieldType): FieldType | undefined {
  const clues = cluesOf(node, context);
  return clues ? (clues.type ??= wanted) : dispatch(TYPES, node, { ...context, wanted });
}

/** Gives all of `nodes` the type that one of them is known to have. */
function alike(nodes: readonly Expression[], context: Context, otherwise?: FieldType) {
  const type = nodes.map((node) => visit(node, context)).find(Boolean) ?? otherwise;
  for (const node of nodes) {
    const clues = cluesOf(node, context);
    if (clues) clues.type ??= type;
  }
  return type;
}

function each(nodes: readonly Expression[], context: Context, type: FieldType): FieldType {
  for (const node of nodes) visit(node, context, type);
  return type;
}

function markOptional(node: Expression, context: Context): void {
  const clues = cluesOf(node, context);
  if (clues) clues.optional = true;
}

const isTiming = (node: Expression) =>
  node.kind === 'call' && (node.name === 'date' || node.name === 'duration');

const TYPES: ExpressionTable<FieldType | undefined, Context> = {
  literal({ value }) {
    if (typeof value === 'string') return isCalendarDate(value) ? 'date' : 'text';
    return value === null ? undefined : typeof value === 'number' ? 'number' : 'boolean';
  },
  name: () => undefined,
  row: () => undefined,
  member({ object, optional }, context) {
    if (optional) markOptional(object, context);
    visit(object, context, 'custom');
    return undefined;
  },
  list: ({ items }, context) => alike(items, context),
  not: ({ operand }, context) => each([operand], context, 'boolean'),
  negate: ({ operand }, context) => each([operand], context, 'number'),
  and: ({ operands }, context) => each(operands, context, 'boolean'),
  or: ({ operands }, context) => each(operands, context, 'boolean'),
  compare({ operator, left, right }, context) {
    const chosen = operator === 'in' && cluesOf(right, context);
    if (chosen) {
      chosen.type ??= 'multiselect';
      if (left.kind === 'literal') chosen.options.add(String(left.value));
      visit(left, context, 'text');
    } else if (/^(contains|startsWith|endsWith)$/.test(operator)) {
      each([left, right], context, 'text');
    } else {
      if (isNil(left) || isNil(right)) markOptional(isNil(left) ? right : left, context);
      alike([left, right], context, isOrderOperator(operator) ? 'number' : undefined);
      // `x == ""` is how a source asks whether text was left out.
      if (right.kind === 'literal' && right.value === '') markOptional(left, context);
    }
    return 'boolean';
  },
  arithmetic({ operands, operators }, context) {
    const mayJoinText = operators.every((operator) => operator === '+');
    if (mayJoinText || operands.some(isTiming)) return alike(operands, context, 'number');
    return each(operands, context, 'number');
  },
  coalesce({ operands }, context) {
    for (const operand of operands.slice(0, -1)) markOptional(operand, context);
    return alike(operands, context, context.wanted);
  },
  conditional({ test, whenTrue, whenFalse }, context) {
    visit(test, context, 'boolean');
    return alike([whenTrue, whenFalse], context, context.wanted);
  },
  call({ name, operands }, context) {
    if (name === 'len') {
      visit(operands[0], context);
      return 'number';
    }
    if (name === 'date' || name === 'duration') return each(operands, context, 'date');
    return each(operands, context, /^(lower|upper|trim)$/.test(name) ? 'text' : 'number');
  },
  rows({ name, list, body }, context) {
    visit(list, context, 'list');
    const row = cluesOf(list, context)?.columns;
    visit(body, { ...context, row }, name === 'sum' ? 'number' : 'boolean');
    return name === 'sum' || name === 'count' ? 'number' : 'boolean';
  },
};

/** With only the options that conditions name, a required choice could never go to Otherwise. */
function withOther(options: ReadonlySet<string>): string[] {
  let other = 'Other';
  while (options.has(other)) other += '…';
  return [...options, other];
}

function fieldsFrom(names: Map<string, Clues>, untyped: FieldType): Field[] {
  return [...names]
    .filter(([key]) => isUsableKey(key))
    .map(([key, { optional, options, columns, type = optional ? untyped : 'text' }]) => ({
      key,
      label: key,
      type,
      ...(!optional && { required: true }),
      ...(type === 'multiselect' && { options: withOther(options) }),
      ...(type === 'list' && { fields: fieldsFrom(columns, untyped) }),
    }));
}

/**
 * The fields that conditions read and `declared` lacks: required, unless a condition tests that
 * they exist. One that is tested for nothing else gets the type `untyped`.
 */
export function inferFields(
  conditions: readonly Expression[],
  declared: readonly Field[],
  untyped: FieldType,
): Field[] {
  const names = new Map<string, Clues>();
  for (const { key, type } of declared) {
    cluesIn(names, key).type = type === 'select' || type === 'user' ? 'text' : type;
  }
  // The second round carries a type across `a == b` when it was learned later.
  for (const condition of [...conditions, ...conditions]) visit(condition, { names }, 'boolean');
  for (const { key } of declared) names.delete(key);
  return fieldsFrom(names, untyped);
}
