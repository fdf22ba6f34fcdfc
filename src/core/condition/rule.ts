import { isCalendarDate } from './calendar.ts';
import { GAP } from './keywords.ts';
import { printColumn, printMember, printName, quote } from './print.ts';
import type { Scope, ValueType } from './scope.ts';

/** Something that a rule can be about. */
export interface RuleSubject {
  /** Unique among a form's subjects. */
  id: string;
  /** The field, or the list and its column, or `applicant` and its member. */
  path: readonly string[];
  /** `count`: the rows of a list. `sum`: a column's total. `any`: a column in at least one row. */
  measure?: 'count' | 'sum' | 'any';
  text: string;
  type: ValueType;
}

export type RuleValue = string | number | readonly string[];

/** A row of the rule builder. What has not been chosen yet is undefined. */
export interface Rule {
  kind: 'rule';
  subject?: RuleSubject;
  operator?: RuleOperator;
  value?: RuleValue;
}

interface OperatorRule {
  takes?: 'one' | 'many';
  /** It fails on `nil`, so an optional field needs a guard. */
  guarded?: boolean;
  write: (subject: RuleSubject, value: string) => string;
}

const infix = (symbol: string, rest?: Partial<OperatorRule>): OperatorRule => ({
  takes: 'one',
  write: ({ text }, value) => `${text} ${symbol} ${value}`,
  ...rest,
});

function emptiness(empty: boolean): OperatorRule {
  return {
    write({ text, type }) {
      if (type.kind === 'list') return `len(${text}) ${empty ? '==' : '>'} 0`;
      return `${text} ${empty ? '==' : '!='} ${type.optional ? 'nil' : '""'}`;
    },
  };
}

const guarded = { guarded: true };

const RULE_OPERATORS = {
  is: infix('=='),
  'is-not': infix('!='),
  above: infix('>', guarded),
  'at-least': infix('>=', guarded),
  below: infix('<', guarded),
  'at-most': infix('<=', guarded),
  'one-of': infix('in', { takes: 'many' }),
  'none-of': infix('not in', { takes: 'many' }),
  contains: infix('contains'),
  'not-contains': infix('not contains'),
  'starts-with': infix('startsWith'),
  'ends-with': infix('endsWith'),
  includes: { takes: 'one', write: ({ text }, value) => `${value} in ${text}` },
  excludes: { takes: 'one', write: ({ text }, value) => `${value} not in ${text}` },
  yes: { write: ({ text }) => text },
  no: { write: ({ text }) => `!${text}` },
  empty: emptiness(true),
  filled: emptiness(false),
} satisfies Record<string, OperatorRule>;

export type RuleOperator = keyof typeof RULE_OPERATORS;

export function operatorRule(operator: RuleOperator): OperatorRule {
  return RULE_OPERATORS[operator];
}

/** The operators that fit a type, the most used first. */
export function operatorsFor({ kind, format, options, optional }: ValueType): RuleOperator[] {
  const blank: RuleOperator[] = ['empty', 'filled'];
  const ifOptional = optional ? blank : [];
  if (kind === 'boolean') return ['yes', 'no'];
  if (kind === 'list') return ['includes', 'excludes', ...blank];
  if (kind === 'number' || format === 'date')
    return ['above', 'at-least', 'below', 'at-most', 'is', 'is-not', ...ifOptional];
  if (kind !== 'text') return ifOptional;
  if (options) return ['is', 'is-not', 'one-of', 'none-of', ...ifOptional];
  if (format === 'user') return ['is', 'is-not', ...ifOptional];
  return ['is', 'is-not', 'contains', 'not-contains', 'starts-with', 'ends-with', ...blank];
}

/** Whether the builder's input for this type and operator can hold the value. */
export function fitsRule(
  type: ValueType,
  operator: RuleOperator,
  value: unknown,
): value is RuleValue {
  const { kind, options, format } = type.item ?? type;
  const fits = (one: unknown) => {
    if (kind === 'number') return Number.isFinite(one);
    if (typeof one !== 'string' || one === '' || /[\r\n]/.test(one)) return false;
    return options ? options.includes(one) : format !== 'date' || isCalendarDate(one);
  };
  const { takes } = operatorRule(operator);
  if (takes !== 'many') return takes === 'one' && fits(value);
  return Array.isArray(value) && value.length > 0 && value.every(fits);
}

function subjectsOf(key: string, type: ValueType): Omit<RuleSubject, 'id'>[] {
  const text = printName(key);
  if (type.members)
    return Array.from(type.members, ([member, memberType]) => ({
      path: [key, member],
      text: text + printMember(member),
      type: memberType,
    }));
  if (!type.item?.members) return [{ path: [key], text, type }];
  const number: ValueType = { kind: 'number' };
  const subjects: Omit<RuleSubject, 'id'>[] = [
    { path: [key], measure: 'count', text: `len(${text})`, type: number },
  ];
  for (const [column, columnType] of type.item.members) {
    if (columnType.item?.members) continue;
    const path = [key, column];
    const cell = printColumn(column);
    const total = `sum(${text}, ${cell}${columnType.optional ? ' ?? 0' : ''})`;
    if (columnType.kind === 'number')
      subjects.push({ path, measure: 'sum', text: total, type: number });
    subjects.push({ path, measure: 'any', text: cell, type: columnType });
  }
  return subjects;
}

/** All that rules can be about in this scope, in the form's order. */
export function ruleSubjects(scope: Scope): RuleSubject[] {
  return [...scope]
    .flatMap(([key, type]) => subjectsOf(key, type))
    .filter(({ type }) => operatorsFor(type).length > 0)
    .map((subject) => ({ ...subject, id: JSON.stringify([subject.measure, subject.path]) }));
}

/** The rule's test alone: without its guard, and without the `any( )` around a column. */
export function writeTest({ subject, operator, value }: Rule, gap = GAP): string {
  if (!subject || !operator) return gap;
  const { write } = operatorRule(operator);
  if (!fitsRule(subject.type, operator, value)) return write(subject, gap);
  return write(
    subject,
    typeof value === 'object' ? `[${value.map(quote).join(', ')}]` : quote(value),
  );
}

export function writeRule(rule: Rule): string {
  const { subject, operator } = rule;
  if (!subject || !operator) return GAP;
  const needsGuard = subject.type.optional && operatorRule(operator).guarded;
  const test = `${needsGuard ? `${subject.text} != nil && ` : ''}${writeTest(rule)}`;
  return subject.measure === 'any' ? `any(${printName(subject.path[0] ?? '')}, ${test})` : test;
}
