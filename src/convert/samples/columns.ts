import { failure, type Failure } from '../../core/messages/result.ts';
import { fieldLabel, type Field } from '../../core/model/field.ts';
import { say } from './messages.ts';
import { isCurrency } from './numbers.ts';

const APPLICANT_HEADINGS = ['applicant', 'applicantid', '申请人'];

/** Text without the differences of case, width and spacing that people do not mean. */
export function fold(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_\u200B\uFEFF-]+/g, '');
}

/** Also drops what decorates a heading: a required mark, a colon, a currency in brackets. */
function foldHeading(heading: string): string {
  return fold(heading)
    .replace(/[([]([^()[\]]{1,4})[)\]]/, (whole, unit: string) => (isCurrency(unit) ? '' : whole))
    .replace(/^[*#]|[*:?]$/g, '');
}

/** The places, among the fields and then the applicant, that a heading could name. */
export type ColumnMatcher = (heading: string) => readonly number[];

function placesByName(names: readonly (readonly string[])[]): Map<string, number[]> {
  const places = new Map<string, number[]>();
  for (const [place, spellings] of names.entries()) {
    for (const name of new Set(spellings)) {
      if (name) places.set(name, [...(places.get(name) ?? []), place]);
    }
  }
  return places;
}

export function columnMatcher(fields: readonly Field[]): ColumnMatcher {
  const keys = placesByName([...fields.map(({ key }) => [key]), ['applicant']]);
  const labels = placesByName(fields.map(({ label }) => [label.trim()]));
  const folded = placesByName(fields.map(({ key, label }) => [key, label].map(foldHeading)));
  return (heading) => {
    const exact = keys.get(heading.trim()) ?? labels.get(heading.trim());
    if (exact) return exact;
    const name = foldHeading(heading);
    return folded.get(name) ?? (APPLICANT_HEADINGS.includes(name) ? [fields.length] : []);
  };
}

export function vagueColumn(
  column: string,
  places: readonly number[],
  fields: readonly Field[],
): Failure {
  const keys = places.map((place) => fields[place]!.key);
  return failure('ambiguous-column', say('samples.vague-column', { column, fields: keys }));
}

export function noHeader(fields: readonly Field[]): Failure {
  const names = fields.length > 0 ? fields.map(fieldLabel) : ['applicant'];
  return failure('no-header', say('samples.no-header', { fields: names }));
}
