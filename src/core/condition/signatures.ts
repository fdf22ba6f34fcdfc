import type { ArithmeticOperator, RowFunction, ValueFunction } from './ast.ts';

/** `time` is what `date( )` gives; a date field itself holds text. */
export type ValueKind =
  'number' | 'text' | 'boolean' | 'time' | 'duration' | 'list' | 'record' | 'nil' | 'any';

interface Signature {
  takes: readonly [ValueKind, ...ValueKind[]];
  gives: ValueKind;
  /** The most arguments; 1 unless stated. */
  most?: number;
}

/** The checker holds declared types to these, and the evaluator the actual values. */
export const VALUE_FUNCTIONS: Record<ValueFunction, Signature> = {
  len: { takes: ['list', 'text'], gives: 'number' },
  abs: { takes: ['number'], gives: 'number' },
  min: { takes: ['number'], gives: 'number', most: Infinity },
  max: { takes: ['number'], gives: 'number', most: Infinity },
  round: { takes: ['number'], gives: 'number' },
  lower: { takes: ['text'], gives: 'text' },
  upper: { takes: ['text'], gives: 'text' },
  trim: { takes: ['text'], gives: 'text' },
  date: { takes: ['text'], gives: 'time' },
  duration: { takes: ['text'], gives: 'duration' },
};

/** `takes` is what the body must give for each row. */
export const ROW_FUNCTIONS: Record<RowFunction, Signature> = {
  any: { takes: ['boolean'], gives: 'boolean' },
  all: { takes: ['boolean'], gives: 'boolean' },
  none: { takes: ['boolean'], gives: 'boolean' },
  count: { takes: ['boolean'], gives: 'number' },
  sum: { takes: ['number'], gives: 'number' },
};

const OTHER_ARITHMETIC: Record<string, ValueKind> = {
  'text+text': 'text',
  'time-time': 'duration',
  'time+duration': 'time',
  'time-duration': 'time',
  'duration+time': 'time',
  'duration+duration': 'duration',
  'duration-duration': 'duration',
  'duration*number': 'duration',
  'number*duration': 'duration',
};

/** What an operator gives for these two kinds, or undefined when it does not take them. */
export function arithmeticKind(left: ValueKind, operator: ArithmeticOperator, right: ValueKind) {
  return left === 'number' && right === left ? left : OTHER_ARITHMETIC[left + operator + right];
}

export function isOrdered(kind: ValueKind): boolean {
  return kind === 'number' || kind === 'text' || kind === 'time' || kind === 'duration';
}
