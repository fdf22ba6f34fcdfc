import { dispatch, type Expression, type ExpressionTable, type Literal } from './ast.ts';
import { FOREIGN_VALUES, RESERVED_NAMES } from './keywords.ts';
import { BINDING, infixBinding } from './operators.ts';
import { tokenize } from './tokenize.ts';

/** A constant as a condition writes it. Any text comes back from the parser unchanged. */
export function quote(value: Literal): string {
  if (value === null) return 'nil';
  // expr-lang reads digits alone as a 64-bit integer, which the largest numbers would overflow.
  if (typeof value === 'number' && Math.abs(value) >= 1e18) return value.toExponential();
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value).replace(/[\u2028\u2029]/g, (separator) =>
    separator === '\u2028' ? '\\u2028' : '\\u2029',
  );
}

function isWord(key: string): boolean {
  const [first] = tokenize(key);
  return first?.kind === 'word' && first.text === key;
}

/** A form key as a condition writes it: bare, or as `$env["unit price"]` when it is not one word. */
export function printName(key: string): string {
  const isTaken = RESERVED_NAMES.has(key) ? key !== 'applicant' : FOREIGN_VALUES.has(key);
  return isWord(key) && !isTaken && key !== '$env' ? key : `$env[${quote(key)}]`;
}

/** What follows a value to reach its member: `.price`, or `["unit price"]`. */
export function printMember(key: string, optional = false): string {
  if (isWord(key)) return `${optional ? '?.' : '.'}${key}`;
  return `${optional ? '?.' : ''}[${quote(key)}]`;
}

/** A column of the current row: `.price`, or `#["unit price"]`. */
export function printColumn(key: string): string {
  return `${isWord(key) ? '' : '#'}${printMember(key)}`;
}

const ATOM = 1000;

/** The comparison inside a `not` that is written with it, as in `a not in b`. */
export function negatedComparison(node: Expression) {
  if (node.kind !== 'not' || node.operand.kind !== 'compare') return undefined;
  return /^[a-z]/.test(node.operand.operator) ? node.operand : undefined;
}

/** How tightly a node holds together when written without parentheses. */
export function bindingOf(node: Expression): number {
  if (node.kind === 'arithmetic') return infixBinding(node.operators[0] ?? '+');
  if (negatedComparison(node)) return BINDING.compare;
  // `??` may not meet another operator unbracketed, so it counts as the loosest.
  if (node.kind === 'conditional' || node.kind === 'coalesce') return 0;
  if (node.kind === 'literal' && typeof node.value === 'number' && node.value < 0)
    return BINDING.negate;
  return (BINDING as Partial<Record<Expression['kind'], number>>)[node.kind] ?? ATOM;
}

function above(binding: number, node: Expression): string {
  const text = printCondition(node);
  return bindingOf(node) > binding ? text : `(${text})`;
}

const joined = (nodes: Expression[], binding: number, separator: string) =>
  nodes.map((node) => above(binding, node)).join(separator);

const compared = (left: Expression, operator: string, right: Expression) =>
  joined([left, right], BINDING.compare, ` ${operator} `);

const PRINTERS: ExpressionTable<string> = {
  literal: ({ value }) => quote(value),
  name: ({ name }) => printName(name),
  row: () => '#',
  member({ object, name, optional }) {
    if (object.kind === 'row' && !optional) return printColumn(name);
    const endsChain = object.kind === 'member' && object.optional && !optional;
    const owner = above(endsChain || object.kind === 'literal' ? ATOM : ATOM - 1, object);
    return owner + printMember(name, optional);
  },
  list: ({ items }) => `[${joined(items, -1, ', ')}]`,
  not(node) {
    const inner = negatedComparison(node);
    if (inner) return compared(inner.left, `not ${inner.operator}`, inner.right);
    return `!${above(BINDING.negate, node.operand)}`;
  },
  negate: ({ operand }) => `-${above(BINDING.negate, operand)}`,
  and: ({ operands }) => joined(operands, BINDING.and, ' && '),
  or: ({ operands }) => joined(operands, BINDING.and, ' || '),
  compare: ({ left, operator, right }) => compared(left, operator, right),
  arithmetic: (node) =>
    node.operands
      .map((operand, index) => {
        // `!` would take in a product that follows it.
        const text = above(Math.max(bindingOf(node), BINDING.not), operand);
        return index ? ` ${node.operators[index - 1]} ${text}` : text;
      })
      .join(''),
  coalesce: ({ operands }) => joined(operands, BINDING.negate, ' ?? '),
  conditional: ({ test, whenTrue, whenFalse }) =>
    `${above(0, test)} ? ${above(0, whenTrue)} : ${above(-1, whenFalse)}`,
  call: ({ name, operands }) => `${name}(${joined(operands, -1, ', ')})`,
  rows: ({ name, list, body }) => `${name}(${joined([list, body], -1, ', ')})`,
};

/** Text that parses back to the same expression. Spans are ignored, so they may be made up. */
export function printCondition(node: Expression): string {
  return dispatch(PRINTERS, node, undefined);
}
