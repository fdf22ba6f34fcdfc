import { TIME_UNITS, type TimeUnit } from '../locales/duration.ts';

/** A stretch of time by its two largest units: "3 days 2 hours". */
export function elapsedWords(milliseconds: number, locale: string): string {
  let seconds = Math.ceil(milliseconds / 1000);
  const parts: string[] = [];
  for (const [unit, size] of Object.entries(TIME_UNITS) as [TimeUnit, number][]) {
    const count = Math.floor(seconds / size);
    seconds -= count * size;
    if (count > 0)
      parts.push(count.toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' }));
  }
  return parts.slice(0, 2).join(' ');
}
