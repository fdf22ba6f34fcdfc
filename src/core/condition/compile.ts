import { dispatch } from './ast.ts';
import type { Expression, ExpressionOf, ExpressionTable, TextOperator } from './ast.ts';
import { negate, type Exact } from './exact.ts';
import { fail } from './fault.ts';
import { IMPLEMENTATIONS } from './functions.ts';
import { say } from './messages.ts';
import { isOrderOperator } from './operators.ts';
import { VALUE_FUNCTIONS } from './signatures.ts';
import { combine, expectKind, isEqual, kindOf, order, refuseValue, subjectOf } from './values.ts';

export type Values = Readonly<Record<string, unknown>>;
/** The caller has made sure that every name which the expression reads is an own key of `values`. */
export type Closure<Value = unknown> = (values: Values, row?: unknown) => Value;

/** Row functions inside one another multiply, so their work is metered, in characters evaluated. */
const ROW_WORK = 1e8;
let rowWorkLeft = 0;

/** Whether an operator holds when its left side is below, at and above its right. */
function outcomes(operator: string): [boolean, boolean, boolean] {
  const differs = operator === '!=';
  return [
    differs || operator[0] === '<',
    !differs && operator[1] === '=',
    differs || operator[0] === '>',
  ];
}

function generalComparison(node: ExpressionOf<'compare'>, inRows: boolean): Closure<boolean> {
  const { operator } = node;
  const left = compile(node.left, inRows);
  const right = compile(node.right, inRows);
  if (operator === '==' || operator === '!=') {
    const wanted = operator === '==';
    return (values, row) =>
      isEqual(left(values, row), operator, right(values, row), node) === wanted;
  }
  if (operator === 'in')
    return (values, row) => {
      const value = left(values, row);
      const list = expectKind<unknown[]>(right(values, row), 'list', node.right);
      return list.some((item) => isEqual(value, operator, item, node));
    };
  if (isOrderOperator(operator)) {
    const [below, at, above] = outcomes(operator);
    return (values, row) => {
      const sign = order(left(values, row), operator, right(values, row), node);
      return sign < 0 ? below : sign > 0 ? above : at;
    };
  }
  const method =
    operator === 'contains' ? 'includes' : (operator as Exclude<TextOperator, 'contains'>);
  return (values, row) =>
    expectKind<string>(left(values, row), 'text', node.left)[method](
      expectKind(right(values, row), 'text', node.right),
    );
}

/** Most conditions hold a field against a constant, which needs no calls when the kinds agree. */
function comparison(node: ExpressionOf<'compare'>, inRows: boolean): Closure<boolean> {
  const general = generalComparison(node, inRows);
  const { left, operator, right } = node;
  if (left.kind !== 'name') return general;
  const { name } = left;
  const [below, at, above] = outcomes(operator);
  const constants = (operator === 'in' && right.kind === 'list' ? right.items : [right]).map(
    (item) => item.kind === 'literal' && item.value,
  );
  const [constant] = constants;
  if (
    operator === 'in' &&
    right.kind === 'list' &&
    constants.every((item) => typeof item === 'string')
  )
    return (values) => {
      const value = values[name];
      return typeof value === 'string' ? constants.includes(value) : general(values);
    };
  if (typeof constant === 'string' && (operator === '==' || operator === '!='))
    return (values) => {
      const value = values[name];
      return typeof value === 'string' ? (value === constant) === at : general(values);
    };
  if (typeof constant !== 'number' || !(below || at || above)) return general;
  return (values) => {
    const value = values[name];
    if (typeof value !== 'number' || value - value !== 0) return general(values);
    return value < constant ? below : value > constant ? above : at;
  };
}

function junction({ kind, operands }: ExpressionOf<'and' | 'or'>, inRows: boolean): Closure {
  const tests = operands.map((operand) => compileTest(operand, inRows));
  const [first, second] = tests as [Closure<boolean>, Closure<boolean>];
  const decisive = kind === 'or';
  if (tests.length === 2)
    return decisive
      ? (values, row) => first(values, row) || second(values, row)
      : (values, row) => first(values, row) && second(values, row);
  return (values, row) => {
    for (const test of tests) if (test(values, row) === decisive) return decisive;
    return !decisive;
  };
}

function overRows(node: ExpressionOf<'rows'>, inRows: boolean): Closure {
  const { name, body } = node;
  const list = compile(node.list, inRows);
  const each = (name === 'sum' ? compile : compileTest)(body, true);
  const cost = body.end - body.start + 20;
  return (values, outer) => {
    if (!inRows) rowWorkLeft = ROW_WORK;
    let total: unknown = 0;
    for (const row of expectKind<unknown[]>(list(values, outer), 'list', node.list)) {
      if ((rowWorkLeft -= cost) < 0) fail(say('condition.too-large'), node);
      const value = each(values, row);
      if (name === 'sum') total = combine(total, '+', expectKind(value, 'number', body), body);
      else if (name === 'count') total = (total as number) + Number(value);
      else if (value === (name !== 'all')) return name === 'any';
    }
    return name === 'sum' || name === 'count' ? total : name !== 'any';
  };
}

const compileAll = (nodes: Expression[], inRows: boolean) =>
  nodes.map((node) => compile(node, inRows));

const COMPILERS: ExpressionTable<Closure, boolean> = {
  literal:
    ({ value }) =>
    () =>
      value,
  name: (node) => (values) => {
    const value = values[node.name];
    return value === undefined
      ? fail(say('condition.unknown-field', { name: node.name }), node)
      : value;
  },
  row: () => (_values, row) => row,
  member(node, inRows) {
    const { name, optional } = node;
    const object = compile(node.object, inRows);
    return (values, row) => {
      const owner = object(values, row);
      if (optional && owner === null) return null;
      const record = expectKind<Values>(owner, 'record', node.object);
      const value = Object.hasOwn(record, name) ? record[name] : undefined;
      if (value !== undefined || optional) return value ?? null;
      return fail(say('condition.unknown-member', { owner: subjectOf(node.object), name }), node);
    };
  },
  list({ items }, inRows) {
    const parts = compileAll(items, inRows);
    const build: Closure = (values, row) => parts.map((part) => part(values, row));
    const constant = items.every(({ kind }) => kind === 'literal') && build({});
    return constant ? () => constant : build;
  },
  not({ operand }, inRows) {
    const test = compileTest(operand, inRows);
    return (values, row) => !test(values, row);
  },
  negate({ operand }, inRows) {
    const part = compile(operand, inRows);
    return (values, row) => negate(expectKind(part(values, row), 'number', operand));
  },
  and: junction,
  or: junction,
  compare: comparison,
  arithmetic(node, inRows) {
    const [first, ...rest] = compileAll(node.operands, inRows);
    const { operators } = node;
    return (values, row) => {
      let result = first!(values, row);
      for (let index = 0; index < rest.length; index++)
        result = combine(result, operators[index]!, rest[index]!(values, row), node);
      return result;
    };
  },
  coalesce({ operands }, inRows) {
    const parts = compileAll(operands, inRows);
    return (values, row) => {
      for (const part of parts) {
        const value = part(values, row);
        if (value !== null) return value;
      }
      return null;
    };
  },
  conditional(node, inRows) {
    const test = compileTest(node.test, inRows);
    const whenTrue = compile(node.whenTrue, inRows);
    const whenFalse = compile(node.whenFalse, inRows);
    return (values, row) => (test(values, row) ? whenTrue : whenFalse)(values, row);
  },
  call({ name, operands }, inRows) {
    const { takes } = VALUE_FUNCTIONS[name];
    const apply = IMPLEMENTATIONS[name];
    const parts = operands.map((operand) => [compile(operand, inRows), operand] as const);
    return (values, row) => {
      let result: unknown;
      for (const [part, operand] of parts) {
        const value = part(values, row);
        if (!takes.includes(kindOf(value))) refuseValue(value, takes[0], operand);
        result = apply(value as never, operand, (result ?? value) as Exact);
      }
      return result;
    };
  },
  rows: overRows,
};

/** A function that gives the expression's value, and calls `fail` when it has none. */
export function compile(node: Expression, inRows = false): Closure {
  return dispatch(COMPILERS, node, inRows);
}

/** As `compile`, for a place that takes only true or false. */
export function compileTest(node: Expression, inRows = false): Closure<boolean> {
  const closure = compile(node, inRows);
  const { kind } = node;
  if (kind === 'compare' || kind === 'and' || kind === 'or' || kind === 'not')
    return closure as Closure<boolean>;
  return (values, row) => {
    const value = closure(values, row);
    return typeof value === 'boolean' ? value : refuseValue(value, 'boolean', node);
  };
}
