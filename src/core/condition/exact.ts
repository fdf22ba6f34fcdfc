import type { ArithmeticOperator } from './ast.ts';

/** A result that no short decimal holds, such as 10 / 3. `bottom` is positive. */
export class Fraction {
  constructor(
    readonly top: bigint,
    readonly bottom: bigint,
  ) {}
}

/** A finite `number` stands for the decimal that it prints as: 0.1 is exactly one tenth. */
export type Exact = number | Fraction;

function toFraction(value: Exact): Fraction {
  if (typeof value !== 'number') return value;
  const [digits = '', exponent = 0] = String(value).split('e');
  const [whole = '', decimals = ''] = digits.split('.');
  const shift = Number(exponent) - decimals.length;
  const power = 10n ** BigInt(Math.abs(shift));
  const top = BigInt(whole + decimals);
  return shift < 0 ? new Fraction(top, power) : new Fraction(top * power, 1n);
}

const HUGE = /* @__PURE__ */ BigInt('1'.padEnd(400, '0'));
const HUGE_SQUARED = /* @__PURE__ */ BigInt('1'.padEnd(799, '0'));

/** Keeps long calculations quick: past 800 digits a fraction is cut to 400 decimal places. */
function fraction(top: bigint, bottom: bigint): Fraction | undefined {
  if (bottom < 0n) return fraction(-top, -bottom);
  if (bottom > HUGE_SQUARED) return fraction((top * HUGE) / bottom, HUGE);
  const size = top < 0n ? -top : top;
  return size > HUGE && size / bottom > HUGE ? undefined : new Fraction(top, bottom);
}

function calculateSlowly(left: Fraction, operator: ArithmeticOperator, right: Fraction) {
  if (operator === '*') return fraction(left.top * right.top, left.bottom * right.bottom);
  if (operator === '/') return fraction(left.top * right.bottom, left.bottom * right.top);
  const bottom = left.bottom % right.bottom ? left.bottom * right.bottom : left.bottom;
  const a = left.top * (bottom / left.bottom);
  const b = right.top * (bottom / right.bottom);
  return fraction(operator === '+' ? a + b : operator === '-' ? a - b : a % b, bottom);
}

/** Ten-thousandths in a number, or NaN when it has more decimals or digits than doubles keep exact. */
function units(value: unknown): number {
  if (typeof value !== 'number') return Number.NaN;
  const count = Math.round(value * 1e4);
  return count / 1e4 === value && Math.abs(count) < 5e14 ? count : Number.NaN;
}

/** The result as on paper when both sides and it are short decimals, which needs no big integers. */
export function calculateShort(left: unknown, operator: ArithmeticOperator, right: unknown) {
  const a = units(left);
  const b = units(right);
  if (Number.isNaN(a + b)) return undefined;
  if (operator === '*') return Math.abs(a * b) < 1e15 ? (a * b) / 1e8 : undefined;
  if (operator === '+') return (a + b) / 1e4;
  if (operator === '-') return (a - b) / 1e4;
  if (b === 0) return undefined;
  if (operator === '%') return (a % b) / 1e4;
  return Math.abs(a) < 1e11 && (a * 1e4) % b === 0 ? (a * 1e4) / b / 1e4 : undefined;
}

/** The result as on paper, or undefined when it has over 400 digits. A divisor must not be zero. */
export function calculate(
  left: Exact,
  operator: ArithmeticOperator,
  right: Exact,
): Exact | undefined {
  return (
    calculateShort(left, operator, right) ??
    calculateSlowly(toFraction(left), operator, toFraction(right))
  );
}

/** Negative, zero or positive as `left` is below, at or above `right`. */
export function compareExact(left: Exact, right: Exact): number {
  if (typeof left === 'number' && typeof right === 'number') return left - right;
  const a = toFraction(left);
  const b = toFraction(right);
  return Number(a.top * b.bottom - b.top * a.bottom);
}

export function negate(value: Exact): Exact {
  return typeof value === 'number' ? 0 - value : new Fraction(-value.top, value.bottom);
}

/** To the nearest whole number, halves away from zero. */
export function round(value: Exact): Exact {
  if (compareExact(value, 0) < 0) return negate(round(negate(value)));
  if (typeof value === 'number') return Math.round(value);
  return new Fraction((2n * value.top + value.bottom) / (2n * value.bottom), 1n);
}

/** A number close enough to show. */
export function approximate(value: Exact): number {
  return typeof value === 'number' ? value : Number(`${(value.top * HUGE) / value.bottom}e-399`);
}
