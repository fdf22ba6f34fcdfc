export const TIME_UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 } as const;
export type TimeUnit = keyof typeof TIME_UNITS;

/** The largest unit of which `seconds` is a whole number. */
export function naturalUnit(seconds: number): TimeUnit {
  const units = Object.keys(TIME_UNITS) as TimeUnit[];
  return units.find((unit) => seconds % TIME_UNITS[unit] === 0) ?? 'second';
}

/** "3 days", "90 minutes". */
export function durationWords(seconds: number, locale: string): string {
  const unit = naturalUnit(seconds);
  return (seconds / TIME_UNITS[unit]).toLocaleString(locale, {
    style: 'unit',
    unit,
    unitDisplay: 'long',
  });
}
