import { dispatch } from '../../core/condition/ast.ts';
import type { Expression, ExpressionOf, ExpressionTable } from '../../core/condition/ast.ts';
import { calendarTime, durationTime } from '../../core/condition/calendar.ts';
import { isGap } from '../../core/condition/gaps.ts';
import { GAP } from '../../core/condition/keywords.ts';
import { isGuardOf } from '../../core/condition/narrow.ts';
import { infixBinding } from '../../core/condition/operators.ts';
import type { Formatter, MessageKey, MessageParams } from '../../core/messages/message.ts';
import type { EntryKind } from '../../core/model/directory.ts';
import { fieldLabel, type Field } from '../../core/model/field.ts';
import { durationWords } from '../locales/duration.ts';
import { say, type wordMessages } from './word-messages.ts';

/** The name of a person, role or position, if it is known yet. */
export type NameLookup = (kind: EntryKind, id: string) => string | undefined;

export interface Voice {
  fields: readonly Field[];
  formatter: Formatter;
  nameOf?: NameLookup;
  /** The list whose row `#` is. */
  row?: Field;
}

type Key = MessageKey<typeof wordMessages>;
type Comparison = ExpressionOf<'compare'>;

export function phrase({ formatter }: Voice, key: Key, params?: MessageParams): string {
  return formatter.translate(say(key, params));
}

/** Joins by halves, as a template puts two things together and a list may have thousands. */
export function joinWords(voice: Voice, key: Key, parts: readonly string[]): string {
  if (parts.length < 2) return parts[0] ?? '';
  const half = parts.length >> 1;
  const [left, right] = [parts.slice(0, half), parts.slice(half)];
  return phrase(voice, key, {
    left: joinWords(voice, key, left),
    right: joinWords(voice, key, right),
  });
}

export const APPLICANT_KINDS = new Map<string, EntryKind | undefined>([
  ['id', 'user'],
  ['department', undefined],
  ['roles', 'role'],
  ['positions', 'position'],
]);

function applicantMember(node: Expression): string | undefined {
  const isOwn =
    node.kind === 'member' && node.object.kind === 'name' && node.object.name === 'applicant';
  return isOwn && APPLICANT_KINDS.has(node.name) ? node.name : undefined;
}

function fieldOf(node: Expression, voice: Voice): Field | undefined {
  if (node.kind === 'row') return voice.row;
  if (node.kind === 'coalesce' || (node.kind === 'call' && node.name === 'date'))
    return fieldOf(node.operands[0], voice);
  if (node.kind !== 'name' && node.kind !== 'member') return undefined;
  const fields = node.kind === 'name' ? voice.fields : fieldOf(node.object, voice)?.fields;
  return fields?.find(({ key }) => key === node.name);
}

export function dayWords(time: number, { formatter }: Voice): string {
  return new Date(time).toLocaleDateString(formatter.locale, {
    dateStyle: 'medium',
    timeZone: 'UTC',
  });
}

export function lengthWords(milliseconds: number, { formatter }: Voice): string {
  return durationWords(milliseconds / 1000, formatter.locale);
}

/** A value as people read it, given the field that it belongs to or is set against. */
export function valueWords(value: unknown, beside: Expression | undefined, voice: Voice): string {
  if (typeof value === 'number') return voice.formatter.show(value);
  if (typeof value === 'boolean') return phrase(voice, `words.${value}`);
  if (Array.isArray(value) && value.length > 0)
    return joinWords(
      voice,
      'words.comma',
      value.map((item) => valueWords(item, beside, voice)),
    );
  if (value === null || value === '' || Array.isArray(value)) return phrase(voice, 'words.nil');
  if (typeof value !== 'string') return '…';
  const field = beside && fieldOf(beside, voice);
  const entry =
    field?.type === 'user' ? 'user' : beside && APPLICANT_KINDS.get(applicantMember(beside) ?? '');
  if (entry) return voice.nameOf?.(entry, value) ?? value;
  const time = field?.type === 'date' ? calendarTime(value) : Number.NaN;
  if (!Number.isNaN(time)) return dayWords(time, voice);
  return field?.options ? value : phrase(voice, 'words.quoted', { text: value });
}

/** How tightly a phrase holds together; a looser one is put in parentheses inside another. */
function tightness(node: Expression): number {
  if (node.kind === 'arithmetic') return infixBinding(node.operators[0] ?? '+');
  if (node.kind === 'and' || node.kind === 'or') return spoken(node).length > 1 ? 0 : 20;
  if (node.kind === 'conditional') return 0;
  return node.kind === 'compare' || node.kind === 'not' ? 20 : 100;
}

function part(node: Expression, voice: Voice, above = 60): string {
  const words = expressionWords(node, voice);
  return tightness(node) > above ? words : `(${words})`;
}

export function sideWords(side: Expression, other: Expression, voice: Voice): string {
  if (side.kind === 'literal') return valueWords(side.value, other, voice);
  if (side.kind !== 'list' || side.items.length === 0) return part(side, voice, 20);
  return joinWords(
    voice,
    'words.comma',
    side.items.map((item) => sideWords(item, other, voice)),
  );
}

/** For each operator: its sign, its words between dates, and the operator that is its opposite. */
const ORDER = {
  '>': ['>', 'words.after', '<='],
  '>=': ['≥', 'words.on-or-after', '<'],
  '<': ['<', 'words.before', '>='],
  '<=': ['≤', 'words.on-or-before', '>'],
} as const;

export const isBlankConstant = (node: Expression) =>
  node.kind === 'literal' && (node.value === null || node.value === '');

/** Says that a comparison holds, or that it does not, with the given words for its two sides. */
export function comparisonWords(
  node: Comparison,
  holds: boolean,
  voice: Voice,
  left = sideWords(node.left, node.right, voice),
  right = sideWords(node.right, node.left, voice),
): string {
  const { operator } = node;
  const sides = { left, right };
  const not = holds ? '' : 'not-';
  if (operator === '==' || operator === '!=') {
    const same = (operator === '==') === holds;
    if (isBlankConstant(node.right))
      return phrase(voice, same ? 'words.empty' : 'words.filled', sides);
    return phrase(voice, same ? 'words.is' : 'words.is-not', sides);
  }
  if (operator === 'in')
    return phrase(
      voice,
      `words.${not}${node.right.kind === 'list' || isGap(node.right) ? 'one-of' : 'includes'}`,
      sides,
    );
  if (operator === 'contains' || operator === 'startsWith' || operator === 'endsWith')
    return phrase(voice, `words.${not}${operator}`, sides);
  const [sign, dateKey] = ORDER[holds ? operator : ORDER[operator][2]];
  const isDate = [node.left, node.right].some((side) => fieldOf(side, voice)?.type === 'date');
  return isDate ? phrase(voice, dateKey, sides) : `${left} ${sign} ${right}`;
}

function rowWords(
  node: ExpressionOf<'rows'>,
  voice: Voice,
  key: Key = `words.${node.name}`,
): string {
  const { name, list, body } = node;
  const inner = { ...voice, row: fieldOf(list, voice) };
  // An empty cell adding nothing to a total goes without saying.
  const [cell, fallback] = body.kind === 'coalesce' ? body.operands : [];
  const shown = cell && fallback?.kind === 'literal' && fallback.value === 0 ? cell : body;
  const right = name === 'sum' ? part(shown, inner) : testWords(body, true, inner, 0);
  return phrase(voice, key, { left: part(list, voice), right });
}

const OPPOSITE_ROWS = { any: 'words.none', none: 'words.any', all: 'words.not-all' } as const;

/** Says that a test holds, or that it does not. `above` asks for parentheses around and/or. */
export function testWords(node: Expression, holds: boolean, voice: Voice, above = -1): string {
  if (isGap(node)) return GAP;
  if (node.kind === 'not') return testWords(node.operand, !holds, voice, above);
  if (node.kind === 'compare') return comparisonWords(node, holds, voice);
  if (node.kind === 'name' || node.kind === 'member')
    return phrase(voice, 'words.is', {
      left: part(node, voice),
      right: valueWords(holds, node, voice),
    });
  if (holds) return part(node, voice, above);
  if (node.kind === 'rows' && node.name !== 'sum' && node.name !== 'count')
    return rowWords(node, voice, OPPOSITE_ROWS[node.name]);
  return phrase(voice, 'words.not', { test: expressionWords(node, voice) });
}

function spoken({ kind, operands }: ExpressionOf<'and' | 'or'>): Expression[] {
  return operands.filter(
    (operand, index) => kind === 'or' || !isGuardOf(operand, operands[index + 1]),
  );
}

function junctionWords(node: ExpressionOf<'and' | 'or'>, voice: Voice): string {
  const parts = spoken(node).map((operand) =>
    testWords(operand, true, voice, operand.kind === node.kind ? -1 : 0),
  );
  return joinWords(voice, `words.${node.kind}`, parts);
}

const SIGNS = { '+': '+', '-': '−', '*': '×', '/': '÷', '%': 'mod' };

function referenceWords(node: ExpressionOf<'name' | 'member'>, voice: Voice): string {
  const field = fieldOf(node, voice);
  if (field) return fieldLabel(field);
  if (isGap(node)) return GAP;
  if (node.kind === 'name')
    return node.name === 'applicant' ? phrase(voice, 'words.applicant') : node.name;
  const member = applicantMember(node);
  if (member) return phrase(voice, `words.applicant.${member as 'id'}`);
  if (node.object.kind === 'row') return node.name;
  return phrase(voice, 'words.member', { left: part(node.object, voice), right: node.name });
}

const PHRASES: ExpressionTable<string, Voice> = {
  literal: ({ value }, voice) => valueWords(value, undefined, voice),
  name: referenceWords,
  member: referenceWords,
  row: (_node, voice) => phrase(voice, 'words.entry'),
  list: (node, voice) =>
    node.items.length ? sideWords(node, node, voice) : phrase(voice, 'words.nil'),
  not: (node, voice) => testWords(node, true, voice),
  negate: ({ operand }, voice) => `−${part(operand, voice)}`,
  and: junctionWords,
  or: junctionWords,
  compare: (node, voice) => comparisonWords(node, true, voice),
  arithmetic: (node, voice) =>
    node.operands
      .map((operand, index) => {
        const operator = node.operators[index - 1];
        return (operator ? ` ${SIGNS[operator]} ` : '') + part(operand, voice, tightness(node));
      })
      .join(''),
  coalesce: ({ operands }, voice) =>
    joinWords(
      voice,
      'words.fallback',
      operands.map((operand) => part(operand, voice)),
    ),
  conditional: ({ test, whenTrue, whenFalse }, voice) =>
    phrase(voice, 'words.choice', {
      test: testWords(test, true, voice),
      left: part(whenTrue, voice, 0),
      right: part(whenFalse, voice, 0),
    }),
  call({ name, operands }, voice) {
    const [first] = operands;
    const left = joinWords(
      voice,
      'words.comma',
      operands.map((operand) => part(operand, voice)),
    );
    if (name === 'date' || name === 'duration') {
      const text = first.kind === 'literal' ? String(first.value) : '';
      const time = (name === 'date' ? calendarTime : durationTime)(text);
      return Number.isNaN(time) ? left : (name === 'date' ? dayWords : lengthWords)(time, voice);
    }
    const type = fieldOf(first, voice)?.type;
    const isCounted = name === 'len' && (type === 'list' || type === 'multiselect');
    return phrase(voice, isCounted ? 'words.size' : `words.${name}`, { left });
  },
  rows: (node, voice) => rowWords(node, voice),
};

export function expressionWords(node: Expression, voice: Voice): string {
  return dispatch(PHRASES, node, voice);
}
