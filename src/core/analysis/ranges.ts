import { calendarDate, calendarTime } from '../condition/calendar.ts';
import { approximate, calculate } from '../condition/exact.ts';

/** The numbers between two cuts, or one cut. */
export interface Range {
  low: number;
  high: number;
  /** Whether `low` and `high` are themselves outside it. Ranges of whole numbers never are. */
  isOpen: boolean;
}

const DAY = 86_400_000;
export const dayOf = (date: string) => calendarTime(date) / DAY;
export const dateOf = (day: number) => calendarDate(day * DAY);

/** The days that `YYYY-MM-DD` can write. */
export const CALENDAR = [-719_528, 2_932_896] as const;

/** A number in the range next to one of its ends, and as round as can be. NaN if it has none. */
export function numberIn({ low, high, isOpen }: Range, near: 'low' | 'high' = 'low'): number {
  const isUpwards = high === Infinity || (near === 'low' && low > -Infinity);
  const edge = isUpwards ? low : high;
  if (!Number.isFinite(edge)) return 1;
  if (!isOpen) return edge;
  const sizes = [Number.isInteger(edge) ? 1 : 0.01, 0.5, 0.1, 0.01, 0.001, 0.0001];
  const isInside = (value: number) => value > low && value < high;
  for (const size of sizes) {
    const value = approximate(calculate(edge, isUpwards ? '+' : '-', size) ?? edge);
    if (isInside(value)) return value;
  }
  const largest = Number.MAX_VALUE * (isUpwards ? 1 : -1);
  return [low / 2 + high / 2, edge * 2, edge / 2, largest].find(isInside) ?? Number.NaN;
}

/**
 * Splits the numbers at `cuts`, so that a comparison with any cut has one answer in each range.
 * With `whole`, only the whole numbers from its first to its second count.
 */
export function splitAt(cuts: Iterable<number>, whole?: readonly [number, number]): Range[] {
  const ranges: Range[] = [];
  function add(range: Range): void {
    const { isOpen } = range;
    if (whole) {
      const low = Math.max(whole[0], isOpen ? Math.floor(range.low) + 1 : Math.ceil(range.low));
      const high = Math.min(whole[1], isOpen ? Math.ceil(range.high) - 1 : Math.floor(range.high));
      if (low <= high) ranges.push({ low, high, isOpen: false });
    } else if (!Number.isNaN(numberIn(range))) ranges.push(range);
  }
  let low = -Infinity;
  for (const cut of [...new Set(cuts)].sort((a, b) => a - b)) {
    add({ low, high: cut, isOpen: true });
    add({ low: cut, high: cut, isOpen: false });
    low = cut;
  }
  add({ low, high: Infinity, isOpen: true });
  return ranges;
}

export function isWithin(value: number, { low, high, isOpen }: Range): boolean {
  return isOpen ? value > low && value < high : value >= low && value <= high;
}

/** The place of the first range that does not lie wholly below `value`. */
export function rangeFrom(ranges: readonly Range[], value: number): number {
  let [from, to] = [0, ranges.length];
  while (from < to) {
    const middle = (from + to) >> 1;
    const { high, isOpen } = ranges[middle]!;
    if (isOpen ? high <= value : high < value) from = middle + 1;
    else to = middle;
  }
  return from;
}
