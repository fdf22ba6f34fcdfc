import { isCalendarDate } from '../../core/condition/calendar.ts';
import type { Readings } from './numbers.ts';

const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );

const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const TIME =
  /(?:t|,? )\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]m)? ?(?:z|utc|gmt)?(?:[+-][\d:]+)?$/;
const YEAR_FIRST = /^(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?) ?[日号.]?$|^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})$/;
const DAY_THEN_NAME =
  /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?[- /]?(?<name>[a-z]{3,})\.?,?[- /]?(?<year>\d{4})$/;
const NAME_THEN_DAY =
  /^(?<name>[a-z]{3,})\.?[- /](?<day>\d\d?)(?:st|nd|rd|th)?(?:, ?|[- /])(?<year>\d{4})$/;

function isoDate(year = '', month = '', day = ''): string | undefined {
  const text = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isCalendarDate(text) ? text : undefined;
}

function unambiguousDate(text: string): string | undefined {
  const numbers = YEAR_FIRST.exec(text)?.slice(1).filter(Boolean);
  if (numbers) return isoDate(...numbers);
  const { year, name, day } = (DAY_THEN_NAME.exec(text) ?? NAME_THEN_DAY.exec(text))?.groups ?? {};
  return (
    name && isoDate(year, String(MONTHS.findIndex((month) => month.startsWith(name)) + 1), day)
  );
}

/** The day that a cell names where the day comes first, and where the month does. A time is dropped. */
export function dateReadings(cell: string): Readings<string> {
  if (cell.length > 100) return [undefined, undefined];
  const text = cell.normalize('NFKC').toLowerCase().replace(WEEKDAY, '').replace(TIME, '').trim();
  const [, first, separator, second, year] = YEAR_LAST.exec(text) ?? [];
  if (!year) {
    const date = unambiguousDate(text);
    return [date, date];
  }
  // No country puts the month first between dots.
  return [
    isoDate(year, second, first),
    separator === '.' ? undefined : isoDate(year, first, second),
  ];
}
