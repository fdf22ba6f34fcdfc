/** Words that mean something in a condition, and so cannot name a form field. */
export const RESERVED_NAMES: ReadonlySet<string> = new Set(
  'applicant default true false nil and or not in contains startsWith endsWith matches let if else'.split(
    ' ',
  ),
);
