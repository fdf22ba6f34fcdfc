import type { Span, ValueFunction } from './ast.ts';
import { calendarTime, durationTime } from './calendar.ts';
import { compareExact, negate, round, type Exact } from './exact.ts';
import { fail } from './fault.ts';
import { say } from './messages.ts';
import { Timing } from './values.ts';

/** Go changes case letter by letter and never into two, so ß stays ß where JavaScript gives SS. */
function toUpper(letter: string): string {
  const upper = letter.toUpperCase();
  return upper.length === letter.length ? upper : letter;
}

const toLower = (letter: string) => letter.toLowerCase().slice(0, letter.length);

/** Each gets arguments of the kinds in its signature. `min` and `max` are folded over theirs. */
export const IMPLEMENTATIONS: Record<
  ValueFunction,
  (value: never, span: Span, other: Exact) => unknown
> = {
  len: (value: string | unknown[]) => (Array.isArray(value) ? value : Array.from(value)).length,
  abs: (value: Exact) => (compareExact(value, 0) < 0 ? negate(value) : value),
  min: (value: Exact, _span, other) => (compareExact(other, value) < 0 ? other : value),
  max: (value: Exact, _span, other) => (compareExact(other, value) > 0 ? other : value),
  round,
  lower: (text: string) => Array.from(text, toLower).join(''),
  upper: (text: string) => Array.from(text, toUpper).join(''),
  trim: (text: string) => text.trim(),
  date(text: string, span) {
    const time = calendarTime(text);
    if (Number.isNaN(time)) fail(say('condition.bad-date', { text }), span);
    return new Timing('time', time);
  },
  duration(text: string, span) {
    const time = durationTime(text);
    if (!Number.isFinite(time)) fail(say('condition.bad-duration', { text }), span);
    return new Timing('duration', time);
  },
};
