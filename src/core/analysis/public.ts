export { runScenarios } from './run-scenarios.ts';
export type { ScenarioDifference } from './scenario-difference.ts';
export type { ScenarioOptions, ScenarioReport, ScenarioResult } from './scenarios.ts';
