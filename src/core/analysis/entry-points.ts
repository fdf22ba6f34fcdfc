import type { Result } from '../messages/result.ts';
import type { Directory } from '../model/directory.ts';
import type { Flow } from '../model/flow.ts';
import type * as Types from './types.ts';

/**
 * Finds a form for every branch, forms on each side of every threshold, and the branches that no
 * request takes. A branch is `dead` only when proved, and `reachable` only when its form was run
 * on the real engine and got there. Steps that have no approver yet are stood in for.
 *
 * @example
 * const { branches } = await analyzeRouting(flow, { directory });
 * const dead = branches.filter((branch) => branch.verdict === 'dead');
 */
export async function analyzeRouting(
  flow: Flow,
  options: Types.RoutingOptions = {},
): Promise<Types.RoutingReport> {
  return (await import('./routing.ts')).analyze(flow, options);
}

/**
 * What a new version changes: in the drawing, and in where requests go. `rerouted` is empty with
 * `complete: true` only when no form is routed differently.
 */
export async function compareFlows(
  before: Flow,
  after: Flow,
  options: Types.AnalysisOptions = {},
): Promise<Types.Comparison> {
  return (await import('./compare.ts')).compare(before, after, options);
}

/** Runs many requests with everyone approving. Refuses with `invalid-flow` or `too-large`. */
export async function runSampleForms(
  flow: Flow,
  rows: readonly Types.SampleRow[],
  options: Types.SampleRunOptions = {},
): Promise<Result<Types.SampleRun>> {
  return (await import('./sample-run.ts')).runRows(flow, rows, options);
}

/**
 * Tries every active person as the applicant, on every route: who would get no approver, and whose
 * request would pass with nobody's signature. Refuses with `invalid-flow`, or with `no-listing`
 * when the directory has no `listUsers`.
 */
export async function dryRun(
  flow: Flow,
  options: Types.AnalysisOptions & { directory: Directory },
): Promise<Result<Types.DryRunReport>> {
  return (await import('./dry-run.ts')).runEveryone(flow, options);
}
