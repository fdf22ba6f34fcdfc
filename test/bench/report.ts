/** One line of the table. Without `isMet`, it is a figure that has no target. */
export interface Line {
  work: string;
  ours: string;
  against?: string;
  ratio?: number;
  target?: string;
  isMet?: boolean;
}

export const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });
export const count = (value) => value.toLocaleString('en');
export const milliseconds = (value) => `${figure(value)} ms`;

/** Our time against a peer's, which should be at least `wanted` times as long. */
export function faster(work, ours, peer, theirs, wanted?, write = milliseconds): Line {
  const ratio = theirs / ours;
  return {
    work,
    ours: write(ours),
    against: `${peer} ${write(theirs)}`,
    ratio,
    ...(wanted && { target: `≥ ${wanted}×`, isMet: ratio >= wanted }),
  };
}

/** Our time on a large input against our own on a small one. */
export function growth(work, large, small, smallName, most?): Line {
  const ratio = large / small;
  return {
    work,
    ours: milliseconds(large),
    against: `${milliseconds(small)} at ${smallName}`,
    ratio,
    ...(most && { target: `≤ ${most}×`, isMet: ratio <= most }),
  };
}

export function atMost(work, value, most, unit = ''): Line {
  const write = (number) => `${figure(number)} ${unit}`.trim();
  return { work, ours: write(value), target: `≤ ${write(most)}`, isMet: value <= most };
}

const WIDTHS = [62, 12, 34, 7, 10, 6];
const printCells = (cells) =>
  console.log(`| ${cells.map((cell, index) => cell.padEnd(WIDTHS[index])).join(' | ')} |`);

export function printHeading(name) {
  console.log(`\n${name}\n`);
  printCells(['Work', 'Ours', 'Against', 'Ratio', 'Target', 'Result']);
  printCells(WIDTHS.map((width) => '-'.repeat(width)));
}

export function printLine({ work, ours, against = '', ratio, target = '', isMet }: Line) {
  const result = isMet === undefined ? '' : isMet ? 'met' : 'missed';
  printCells([work, ours, against, ratio ? `${figure(ratio)}×` : '', target, result]);
}
