import type { Field } from '../../core/model/field.ts';
import { SPELLINGS, type Convention } from './cells.ts';
import { ROWS_PER_STEP, type SampleOptions, type Sheet, type Steps } from './sheet.ts';

const OPTION_CONVENTIONS = { '.': 0, ',': 1, 'day-first': 0, 'month-first': 1 } as const;

/**
 * For each field, the convention that settles its ambiguous cells: the one that the rest of its
 * column keeps to, or else the one that was asked for, or else that of the columns like it.
 */
export function* findConventions(
  fields: readonly Field[],
  { records, impliesPoint }: Sheet,
  options: SampleOptions,
): Steps<Convention[]> {
  const columns = fields.map(({ type }, place) => ({
    type,
    place,
    spelling: type === 'number' || type === 'date' ? SPELLINGS[type] : undefined,
    proven: new Set<Convention>(),
  }));
  const spelledColumns = columns.filter(({ spelling }) => spelling);
  for (const [index, { cells }] of records.entries()) {
    if (index % ROWS_PER_STEP === 0) yield 0.3 + (0.2 * index) / records.length;
    for (const { place, spelling, proven } of spelledColumns) {
      const cell = cells[place];
      if (typeof cell !== 'string') continue;
      const [first, second] = spelling!.readings(cell.trim());
      if ((first === undefined) !== (second === undefined)) proven.add(first === undefined ? 1 : 0);
    }
  }
  const sole = (proven: Set<Convention>) => (proven.size === 1 ? [...proven][0] : undefined);
  return columns.map(({ type, spelling, proven }) => {
    if (!spelling || proven.size === 1) return sole(proven);
    const asked = options[spelling.option];
    if (asked) return OPTION_CONVENTIONS[asked];
    const alike = spelledColumns.filter((column) => column.type === type);
    const inFile = new Set(alike.flatMap((column) => [...column.proven]));
    return inFile.size === 0 && type === 'number' && impliesPoint ? 0 : sole(inFile);
  });
}
