export { RULES } from './issue.ts';
export type { Choice, Issue, RuleId, Severity, Target, ValidateOptions } from './issue.ts';
export { validateGraph } from './validate-graph.ts';
