/** Input past one of these sizes is refused at once, with a message that names the limit. */
export const LIMITS = {
  /** Characters of a flow file, an imported file or a file of sample rows. */
  fileSize: 32 * 1024 * 1024,
  nodes: 20_000,
  edges: 50_000,
  /** Levels of nesting in a JSON value, such as `meta` or a custom field. */
  jsonDepth: 200,
  conditionLength: 20_000,
  conditionDepth: 200,
  subprocessDepth: 32,
  sampleRows: 200_000,
} as const;
