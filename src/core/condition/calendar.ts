/** Midnight UTC of a real `YYYY-MM-DD` day in epoch milliseconds, and NaN for any other text. */
export function calendarTime(text: string): number {
  const time =
    text.length === 10 && text[4] === '-' && text[7] === '-' ? Date.parse(text) : Number.NaN;
  // Date.parse rolls 30 February over into March, and guesses at text that is not ISO.
  return !Number.isNaN(time) && calendarDate(time) === text ? time : Number.NaN;
}

/** The UTC day of an instant, as `YYYY-MM-DD`. */
export function calendarDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function isCalendarDate(text: string): boolean {
  return !Number.isNaN(calendarTime(text));
}
