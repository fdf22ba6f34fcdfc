import Papa from 'papaparse';
import { LIMITS } from '../../core/messages/limits.ts';
import { failure, type Result } from '../../core/messages/result.ts';
import type { Field } from '../../core/model/field.ts';
import { columnMatcher, noHeader, vagueColumn, type ColumnMatcher } from './columns.ts';
import { say } from './messages.ts';
import { problemAt, ROWS_PER_STEP, tooManyRows, type Sheet, type Steps } from './sheet.ts';

// The tab comes first so that, with a single column, the commas in its numbers stay whole.
const DELIMITERS = ['\t', ',', ';', '|'];
const HEADER_SEARCH = { rows: 100, characters: 200_000 };
const TOTAL = /^(?:(?:grand |sub)?totals?|sum|summe|gesamt|合计|总计|小计)\s*[:：]?$/i;

const isFilled = (cell: string) => cell.trim() !== '';

function parseRows(text: string, delimiter: string, preview: number) {
  // Fast mode would split all of the text to give its first rows.
  return Papa.parse<string[]>(text, { delimiter, newline: '\n', preview, fastMode: false });
}

/** The header is the row that names the most fields, under the delimiter that lets it. */
function findHeader(text: string, match: ColumnMatcher) {
  let best: { delimiter: string; row: number; cells: string[] } | undefined;
  let bestScore = 1;
  const opening = text.slice(0, HEADER_SEARCH.characters);
  for (const delimiter of DELIMITERS) {
    for (const [index, row] of parseRows(opening, delimiter, HEADER_SEARCH.rows).data.entries()) {
      const cells = row.map(unpadded);
      const named = new Set(cells.flatMap(match)).size;
      const score = named + cells.length / (cells.length + 1);
      if (score <= bestScore) continue;
      // A later row of data may be wider than the header, but does not name more fields.
      if (best?.delimiter === delimiter && named < bestScore && best.cells.length > 1) continue;
      best = { delimiter, row: index + 1, cells };
      bestScore = score;
    }
  }
  return best;
}

/** After `, ` the parser takes quotes for part of the value. */
function unpadded(cell: string): string {
  const text = cell.trim();
  const quoted = cell[0] === ' ' && text.length > 1 && text[0] === '"' && text.endsWith('"');
  return quoted ? text.slice(1, -1).replaceAll('""', '"') : text;
}

const OPENS_WITH_QUOTE = /(?<![^\t\n])(?:"[^"]*(?:""[^"]*)*"(?![^\t\n])|("[^\t\n]*))/g;

/** A spreadsheet copies a cell such as `"Pro" licence` as it is, and quotes only those with line breaks. */
function withBareQuotesEscaped(pasted: string): string {
  return pasted.replace(OPENS_WITH_QUOTE, (cell, bare?: string) =>
    bare ? `"${bare.replaceAll('"', '""')}"` : cell,
  );
}

function* readLines(text: string, delimiter: string, headerRow: number) {
  const lines: { row: number; cells: string[] }[] = [];
  for (let offset = 0, row = 0; offset < text.length;) {
    const { data, errors, meta } = parseRows(text.slice(offset), delimiter, ROWS_PER_STEP);
    const broken = errors.find((error) => row + (error.row ?? 0) >= headerRow);
    if (broken) {
      const problem = problemAt(row + (broken.row ?? 0) + 1, say('samples.quotes'));
      return failure('invalid-csv', problem);
    }
    for (const cells of data) {
      if (++row > headerRow && cells.some(isFilled)) lines.push({ row, cells });
    }
    if (lines.length > LIMITS.sampleRows) return tooManyRows();
    offset = data.length < ROWS_PER_STEP ? text.length : offset + meta.cursor;
    yield (0.25 * offset) / text.length;
  }
  return { ok: true as const, lines };
}

/** Reads CSV, or cells pasted from a spreadsheet. */
export function* readTable(fields: readonly Field[], input: string): Steps<Result<Sheet>> {
  const text = input.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const match = columnMatcher(fields);
  const header = findHeader(text, match);
  if (!header) return noHeader(fields);

  const impliesPoint = header.delimiter === ',';
  const sheet: Sheet = {
    headings: [],
    ignoredColumns: [],
    records: [],
    problems: [],
    impliesPoint,
  };
  const columnOf: number[] = [];
  for (const [column, heading] of header.cells.entries()) {
    const places = match(heading);
    if (places.length > 1) return vagueColumn(heading, places, fields);
    const [place] = places;
    if (place === undefined) {
      if (heading) sheet.ignoredColumns.push(heading);
      continue;
    }
    const first = sheet.headings[place];
    if (first !== undefined) {
      return failure(
        'ambiguous-column',
        say('samples.repeated-column', { first, second: heading }),
      );
    }
    sheet.headings[place] = heading;
    columnOf[place] = column;
  }

  const isPasted = header.delimiter === '\t' && header.cells.length > 1;
  const read = yield* readLines(
    isPasted ? withBareQuotesEscaped(text) : text,
    header.delimiter,
    header.row,
  );
  if (!read.ok) return read;
  const expected = header.cells.findLastIndex(isFilled) + 1;
  const narrowest = read.lines.reduce(
    (least, { cells }) => Math.min(least, cells.length),
    Infinity,
  );
  const widest = Math.max(header.cells.length, narrowest);
  for (const [index, { row, cells }] of read.lines.entries()) {
    if (index % ROWS_PER_STEP === 0) yield 0.25 + (0.05 * index) / read.lines.length;
    if (header.cells.every((heading, column) => heading === (cells[column]?.trim() ?? '')))
      continue;
    // An unquoted 1,234 shifts the later cells, even when the one that it pushes out is empty.
    const spills = cells.findLastIndex(isFilled) >= header.cells.length;
    if (spills || (impliesPoint && cells.length > widest)) {
      const cause = say('samples.extra-cells', { found: cells.length, expected });
      sheet.problems.push(problemAt(row, cause));
    } else if (TOTAL.test(cells.find(isFilled)!.trim())) {
      sheet.problems.push(problemAt(row, say('samples.total')));
    } else {
      sheet.records.push({ row, cells: columnOf.map((column) => unpadded(cells[column] ?? '')) });
    }
  }
  return { ok: true, ...sheet };
}
