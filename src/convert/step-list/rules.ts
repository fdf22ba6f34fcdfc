import type { Literal } from '../../core/condition/ast.ts';
import { parseCondition } from '../../core/condition/parse.ts';
import { printCondition, printName, quote } from '../../core/condition/print.ts';
import { isUsableKey } from '../../core/model/names.ts';
import { isRecord } from '../is-record.ts';

type Leaf = (field: string, value: unknown) => string | undefined;

const isLiteral = (value: unknown): value is Literal =>
  value === null || ['string', 'number', 'boolean'].includes(typeof value);

const equality =
  (operator: string): Leaf =>
  (field, value) =>
    isLiteral(value) ? `${field} ${operator} ${quote(value)}` : undefined;

/** The source compares these as numbers, whatever it is given. */
const order =
  (operator: string): Leaf =>
  (field, value) => {
    const number = typeof value === 'string' && value.trim() ? Number(value) : value;
    return Number.isFinite(number) ? `${field} ${operator} ${quote(number as number)}` : undefined;
  };

const LEAVES = new Map<unknown, Leaf>([
  ['eq', equality('==')],
  ['neq', equality('!=')],
  ['gt', order('>')],
  ['gte', order('>=')],
  ['lt', order('<')],
  ['lte', order('<=')],
  [
    'in',
    (field, value) =>
      Array.isArray(value) && value.every(isLiteral)
        ? `${field} in [${value.map(quote).join(', ')}]`
        : undefined,
  ],
  ['contains', (field, value) => (isLiteral(value) ? `${quote(value)} in ${field}` : undefined)],
  ['exists', (field) => `${field} != nil`],
]);

function writeField(path: unknown): string | undefined {
  if (typeof path !== 'string') return undefined;
  if (/^applicant\.(id|department|roles|positions)$/.test(path)) return path;
  if (path === 'initiator') return 'applicant.id';
  const key = /^form\.([^.]+)$/.exec(path)?.[1];
  return key !== undefined && isUsableKey(key) ? printName(key) : undefined;
}

function writeRule(rule: unknown): string | undefined {
  if (!isRecord(rule)) return undefined;
  const { op, items } = rule;
  if (op !== 'and' && op !== 'or' && op !== 'not') {
    const field = writeField(rule.field);
    return field && LEAVES.get(op)?.(field, rule.value);
  }
  if (!Array.isArray(items)) return undefined;
  const parts = items.map(writeRule);
  if (parts.includes(undefined)) return undefined;
  // The source's `not` looks at its first item only, which is unlikely to be what was meant.
  if (op === 'not') return parts.length === 1 ? `!(${parts[0]})` : undefined;
  return parts.map((part) => `(${part})`).join(` ${op} `) || String(op === 'and');
}

/** A rule tree as a condition, or undefined when any part of it has no exact counterpart. */
export function conditionOfRule(rule: unknown): string | undefined {
  const parsed = parseCondition(writeRule(rule) ?? '');
  return parsed.ok ? printCondition(parsed.expression) : undefined;
}
