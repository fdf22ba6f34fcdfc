export { runScenarios } from './run-scenarios.ts';
export type { ScenarioDifference } from './scenario-difference.ts';
export type { ScenarioOptions, ScenarioReport, ScenarioResult } from './scenarios.ts';
export { analyzeRouting, compareFlows, dryRun, runSampleForms } from './entry-points.ts';
export type {
  AnalysisOptions,
  BranchVerdict,
  Comparison,
  Constraint,
  DryRunFinding,
  DryRunReport,
  Example,
  FlowChange,
  Rerouting,
  Route,
  RouteStep,
  RoutingOptions,
  RoutingReport,
  RoutingWarning,
  SampleOutcome,
  SampleRow,
  SampleRun,
  SampleRunOptions,
  SettingChange,
  ThresholdSample,
} from './types.ts';
