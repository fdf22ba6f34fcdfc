export type { Span } from './ast.ts';
export { compileCondition, evaluateCondition } from './evaluate.ts';
export type { CompiledCondition, ConditionResult } from './evaluate.ts';
