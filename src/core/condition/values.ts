import type { Message } from '../messages/message.ts';
import type { ArithmeticOperator, Expression, Span } from './ast.ts';
import { calculate, calculateShort, compareExact, Fraction, type Exact } from './exact.ts';
import { fail } from './fault.ts';
import { say } from './messages.ts';
import { arithmeticKind, isOrdered, type ValueKind } from './signatures.ts';

/** What `date( )` and `duration( )` give. */
export class Timing {
  constructor(
    readonly kind: 'time' | 'duration',
    readonly milliseconds: Exact,
  ) {}
}

/** `any` is whatever form data cannot hold, such as NaN or a function; no operator takes it. */
export function kindOf(value: unknown): ValueKind {
  if (typeof value === 'number') return Number.isFinite(value) ? 'number' : 'any';
  if (typeof value === 'string') return 'text';
  if (typeof value === 'boolean') return 'boolean';
  if (typeof value !== 'object') return 'any';
  if (value === null) return 'nil';
  if (Array.isArray(value)) return 'list';
  return value instanceof Fraction ? 'number' : value instanceof Timing ? value.kind : 'record';
}

export const kindWords = (kind: ValueKind) => say(`condition.${kind}`);

export function subjectOf(node: Expression): string | Message {
  return node.kind === 'name' || node.kind === 'member' ? node.name : say('condition.value');
}

export function wrongKind(subject: string | Message, found: ValueKind, expected: ValueKind) {
  return say('condition.expected', {
    subject,
    found: kindWords(found),
    expected: kindWords(expected),
  });
}

export function mismatch(left: ValueKind, operator: string, right: ValueKind): Message {
  return say('condition.mismatch', { left: kindWords(left), operator, right: kindWords(right) });
}

export function refuseValue(value: unknown, expected: ValueKind, node: Expression): never {
  return fail(wrongKind(subjectOf(node), kindOf(value), expected), node);
}

export function expectKind<Value>(value: unknown, kind: ValueKind, node: Expression): Value {
  return kindOf(value) === kind ? (value as Value) : refuseValue(value, kind, node);
}

const amountOf = (value: unknown) =>
  (value instanceof Timing ? value.milliseconds : value) as Exact;

/** Negative, zero or positive as `left` comes before, with or after `right`. */
export function order(left: unknown, operator: string, right: unknown, span: Span): number {
  if (Number.isFinite(left) && Number.isFinite(right)) return (left as number) - (right as number);
  const kind = kindOf(left);
  if (kind !== kindOf(right) || !isOrdered(kind))
    fail(mismatch(kind, operator, kindOf(right)), span);
  if (kind !== 'text') return compareExact(amountOf(left), amountOf(right));
  return left === right ? 0 : (left as string) < (right as string) ? -1 : 1;
}

export function isEqual(left: unknown, operator: string, right: unknown, span: Span): boolean {
  const type = typeof left;
  if (left === null || right === null) return left === right;
  if (type === typeof right && (type === 'string' || type === 'boolean')) return left === right;
  if (!Array.isArray(left) || !Array.isArray(right)) return !order(left, operator, right, span);
  return (
    left.length === right.length &&
    left.every((item, index) => isEqual(item, operator, right[index], span))
  );
}

export function combine(left: unknown, operator: ArithmeticOperator, right: unknown, span: Span) {
  return calculateShort(left, operator, right) ?? combineKinds(left, operator, right, span);
}

function combineKinds(left: unknown, operator: ArithmeticOperator, right: unknown, span: Span) {
  const kind =
    arithmeticKind(kindOf(left), operator, kindOf(right)) ??
    fail(mismatch(kindOf(left), operator, kindOf(right)), span);
  if (kind === 'text') {
    const [head, tail] = [left as string, right as string];
    return head.length + tail.length > 1e7 ? fail(say('condition.too-large'), span) : head + tail;
  }
  if ((operator === '/' || operator === '%') && !compareExact(right as Exact, 0))
    fail(say('condition.zero'), span);
  const result =
    calculate(amountOf(left), operator, amountOf(right)) ?? fail(say('condition.too-large'), span);
  return kind === 'time' || kind === 'duration' ? new Timing(kind, result) : result;
}
