/** Midnight UTC of a real `YYYY-MM-DD` day in epoch milliseconds, and NaN for any other text. */
export function calendarTime(text: string): number {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  // Date.parse rolls 30 February over into March.
  return new Date(time).getUTCDate() === Number(text.slice(8)) ? time : Number.NaN;
}

/** The UTC day of an instant, as `YYYY-MM-DD`. */
export function calendarDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function isCalendarDate(text: string): boolean {
  return !Number.isNaN(calendarTime(text));
}

const UNITS: Record<string, number> = { h: 3_600_000, m: 60_000, s: 1000, ms: 1 };

/** The whole milliseconds in a Go duration such as `1h30m`, and NaN for any other text. */
export function durationTime(text: string): number {
  if (!/^[+-]?(0|((\d+(\.\d*)?|\.\d+)(ms|[hms]))+)$/.test(text)) return Number.NaN;
  let total = 0;
  for (const [, amount, unit = ''] of text.matchAll(/([\d.]+)(ms|[hms])/g))
    total += Math.round(Number(amount) * (UNITS[unit] ?? 0));
  return text[0] === '-' ? 0 - total : total;
}
