import Papa from 'papaparse';

export type CsvCell = string | number | boolean | null | undefined;

// Papa's own pattern misses a formula that spans lines, follows spaces or uses full-width signs.
const FORMULA = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

/**
 * CSV text that a spreadsheet opens as it was meant: a byte-order mark announces UTF-8, and text
 * that would run as a formula gets a leading apostrophe. Pass numbers as numbers.
 */
export function writeCsv(rows: readonly (readonly CsvCell[])[]): string {
  // Where the list separator is a semicolon, Excel would start a new cell at an unquoted one.
  const quotes = (cell: unknown) => typeof cell === 'string' && /[;\t]/.test(cell);
  return `\uFEFF${Papa.unparse(rows as CsvCell[][], { escapeFormulae: FORMULA, quotes })}\r\n`;
}
