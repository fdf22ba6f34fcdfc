import {
  dispatch,
  type Expression,
  type ExpressionTable,
  type Literal,
} from '../../core/condition/ast.ts';
import { durationTime } from '../../core/condition/calendar.ts';
import type { Field } from '../../core/model/field.ts';

interface Context {
  fields: ReadonlyMap<string, Field>;
  /** How many row functions enclose the node. */
  depth: number;
  /** Collects the parts that Camunda may work out differently. */
  doubts: Expression[];
}

const KEYWORDS = new Set(
  'and or not in if then else for return some every satisfies between instance of function null true false item partial external'.split(
    ' ',
  ),
);
const isPlainName = (key: string) => /^[\p{L}_][\p{L}\d_]*$/u.test(key) && !KEYWORDS.has(key);

export function feelName(key: string): string {
  return isPlainName(key) ? key : `\`${key}\``;
}

export function feelLiteral(value: Literal): string {
  if (typeof value === 'string') {
    // FEEL has no \b or \f, and XML cannot hold the control characters themselves.
    return JSON.stringify(value).replace(
      /\\./g,
      (escape) => ({ '\\b': '\\u0008', '\\f': '\\u000c' })[escape] ?? escape,
    );
  }
  const [digits, exponent] = typeof value === 'number' ? String(value).split('e') : [];
  return exponent ? `(${digits} * 10 ** (${Number(exponent)}))` : String(value);
}

const STANDS_ALONE = new Set<Expression['kind']>(['name', 'row', 'member', 'list', 'not', 'call']);

const write = (node: Expression, context: Context) => dispatch(WRITERS, node, context);

function operand(node: Expression, context: Context): string {
  const text = write(node, context);
  const isPlain = node.kind === 'literal' ? !text.startsWith('-') : STANDS_ALONE.has(node.kind);
  return isPlain ? text : `(${text})`;
}

/** Lets a formula use a value twice without writing it twice, which would double at each level. */
function using(value: string, formula: (name: string) => string): string {
  if (/^[\p{L}\d_.]+$/u.test(value)) return `(${formula(value)})`;
  return `{approval_value: ${value}, approval_result: ${formula('approval_value')}}.approval_result`;
}

const TEXT_FUNCTIONS: Partial<Record<string, string>> = {
  contains: 'contains',
  startsWith: 'starts with',
  endsWith: 'ends with',
};

const joined = (nodes: readonly Expression[], context: Context, separator: string) =>
  nodes.map((node) => (node.kind === 'compare' ? write : operand)(node, context)).join(separator);

const WRITERS: ExpressionTable<string, Context> = {
  literal: ({ value }) => feelLiteral(value),
  name(node, { doubts }) {
    if (node.name.includes('`')) doubts.push(node);
    return feelName(node.name);
  },
  row: (_node, { depth }) => `approval_row${depth}`,
  member: ({ object, name }, context) =>
    isPlainName(name)
      ? `${operand(object, context)}.${name}`
      : `get value(${write(object, context)}, ${feelLiteral(name)})`,
  list: ({ items }, context) => `[${items.map((item) => write(item, context)).join(', ')}]`,
  not: (node, context) => `not(${write(node.operand, context)})`,
  negate: (node, context) => `-${operand(node.operand, context)}`,
  and: ({ operands }, context) => joined(operands, context, ' and '),
  or: ({ operands }, context) => joined(operands, context, ' or '),
  compare({ operator, left, right }, context) {
    const [first, second] = [operand(left, context), operand(right, context)];
    if (operator === 'in') return `list contains(${second}, ${first})`;
    const call = TEXT_FUNCTIONS[operator];
    return call
      ? `${call}(${first}, ${second})`
      : `${first} ${operator === '==' ? '=' : operator} ${second}`;
  },
  arithmetic(node, context) {
    return node.operators.reduce(
      (left, operator, index) => {
        const divisor = node.operands[index + 1]!;
        const right = operand(divisor, context);
        // Dividing by zero stops a request here, and gives null there.
        if ('/%'.includes(operator) && !(divisor.kind === 'literal' && divisor.value))
          context.doubts.push(node);
        if (operator !== '%') return `${left} ${operator} ${right}`;
        // FEEL's modulo takes the sign of the divisor, and ours that of the dividend.
        return using(
          left,
          (value) => `(if ${value} < 0 then -1 else 1) * modulo(abs(${value}), abs(${right}))`,
        );
      },
      operand(node.operands[0], context),
    );
  },
  coalesce: ({ operands }, context) =>
    operands
      .map((node) => operand(node, context))
      .reduceRight((rest, first) =>
        using(first, (value) => `if ${value} != null then ${value} else ${rest}`),
      ),
  conditional: ({ test, whenTrue, whenFalse }, context) =>
    `if ${operand(test, context)} then ${operand(whenTrue, context)} else ${operand(whenFalse, context)}`,
  call(node, context) {
    const [first] = node.operands;
    const values = node.operands.map((each) => write(each, context)).join(', ');
    const type = first.kind === 'name' ? context.fields.get(first.name)?.type : undefined;
    const calls: Record<typeof node.name, () => string> = {
      len() {
        if (type === 'list' || type === 'multiselect') return `count(${values})`;
        if (type && type !== 'custom') return `string length(${values})`;
        return using(
          values,
          (value) =>
            `if ${value} instance of string then string length(${value}) else count(${value})`,
        );
      },
      abs: () => `abs(${values})`,
      min: () => `min([${values}])`,
      max: () => `max([${values}])`,
      round: () =>
        using(
          values,
          (value) => `if ${value} < 0 then -floor(0.5 - ${value}) else floor(${value} + 0.5)`,
        ),
      lower: () => `lower case(${values})`,
      upper: () => `upper case(${values})`,
      trim: () => String.raw`replace(${values}, "^\\s+|\\s+$", "")`,
      // A plain FEEL date would drop the hours of a duration that is added to it.
      date: () => `date and time(${operand(first, context)} + "T00:00:00Z")`,
      duration() {
        const time = first.kind === 'literal' ? durationTime(String(first.value)) : Number.NaN;
        if (Number.isFinite(time))
          return `duration("${time < 0 ? '-' : ''}PT${Math.abs(time) / 1000}S")`;
        context.doubts.push(node);
        return `duration(${values})`;
      },
    };
    return calls[node.name]();
  },
  rows({ name, list, body }, context) {
    const inner = { ...context, depth: context.depth + 1 };
    const rows = `approval_row${inner.depth} in ${operand(list, context)}`;
    const value = operand(body, inner);
    const calls = {
      any: `some ${rows} satisfies ${value}`,
      all: `every ${rows} satisfies ${value}`,
      none: `not(some ${rows} satisfies ${value})`,
      count: `count((for ${rows} return ${value})[item = true])`,
      // The sum of no rows is null in FEEL.
      sum: `sum(append(for ${rows} return ${value}, 0))`,
    };
    return calls[name];
  },
};

/** A condition in FEEL, and the parts of it that may come out differently there. */
export function toFeel(expression: Expression, fields: Context['fields']) {
  const doubts: Expression[] = [];
  return { feel: write(expression, { fields, depth: 0, doubts }), doubts };
}
