/** A cell's value under each of two conventions, and undefined where it breaks that convention. */
export type Readings<Value> = readonly [Value | undefined, Value | undefined];

const CURRENCY_WORDS = /^(?:[A-Z]{0,3}\p{Sc}|RMB|元|人民币|円|KR\.?|ZŁ|KČ|FR\.?|RS\.?)$/u;
let currencyCodes: Set<string> | undefined;

export function isCurrency(text: string): boolean {
  const upper = text.toUpperCase();
  currencyCodes ??= new Set(Intl.supportedValuesOf('currency'));
  return CURRENCY_WORDS.test(upper) || currencyCodes.has(upper);
}

const PLAIN = /^-?\d+(?:\.\d{1,2})?$/;
const PARTS = /^([^\d.,]*(?:(?<=\p{L})\.)?)([.,]?\d(?:[\d.,' ]*\d)?(?:e[+-]?\d+)?)(\D*)$/iu;
// Groups of two are the Indian lakh and crore.
const WITH_POINT =
  /^(?:\d*|[1-9]\d{0,2}(?:[,' ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?(?:e[+-]?\d+)?$/i;
const WITH_COMMA = /^(?:\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,\d+)?(?:e[+-]?\d+)?$/i;
const SIGNS = new Map([
  ['|', 1],
  ['+|', 1],
  ['-|', -1],
  ['|-', -1],
  ['(|)', -1],
]);

/** What a cell means where the decimal mark is a point, and where it is a comma. */
export function numberReadings(cell: string): Readings<number> {
  if (cell.length > 400) return [undefined, undefined];
  if (PLAIN.test(cell)) return [Number(cell), cell.includes('.') ? undefined : Number(cell)];
  // NFKC would turn a footnote mark such as ² into one more digit.
  const text = /\p{No}/u.test(cell) ? '' : cell.normalize('NFKC');
  const [, before = '', digits, after = ''] =
    PARTS.exec(text.replace(/[−–]/g, '-').replaceAll('’', "'")) ?? [];
  const sign = SIGNS.get(`${before}|${after}`.replace(/[^-+()|]/g, ''));
  const unit = `${before}${after}`.replace(/[-+()\s]/g, '');
  if (!digits || !sign || (unit && !isCurrency(unit))) return [undefined, undefined];

  const withPoint = WITH_POINT.test(digits)
    ? sign * Number(digits.replace(/[,' ]/g, ''))
    : undefined;
  // Nobody writes dollars, pounds or yuan to three decimals after a comma.
  const groupsThousands = withPoint !== undefined && /^[$£¥元]$/.test(unit) && /,/.test(digits);
  const withComma =
    WITH_COMMA.test(digits) && !groupsThousands
      ? sign * Number(digits.replace(/[.' ]/g, '').replace(',', '.'))
      : undefined;
  return [withPoint, withComma];
}
