/** Words that mean something in a condition, and so cannot name a form field. */
export const RESERVED_NAMES: ReadonlySet<string> = new Set(
  'applicant default true false nil and or not in contains startsWith endsWith matches let if else'.split(
    ' ',
  ),
);

/** Whether an edge's condition is the mark of the branch that is taken when no other is. */
export function isDefaultCondition(text: string | undefined): boolean {
  return text?.trim() === 'default';
}

/** Stands where a choice is still to be made. It never parses, so half a rule cannot route anything. */
export const GAP = '…';

/** Values as other languages spell them. The parser refuses these, saying what to write. */
export const FOREIGN_VALUES: ReadonlyMap<string, string> = new Map([
  ['null', 'nil'],
  ['NULL', 'nil'],
  ['None', 'nil'],
  ['undefined', 'nil'],
  ['True', 'true'],
  ['TRUE', 'true'],
  ['False', 'false'],
  ['FALSE', 'false'],
  ['NOT', 'not'],
]);
