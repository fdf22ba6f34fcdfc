import type { Flow } from '../model/flow.ts';
import type { ScenarioOptions, ScenarioReport } from './scenarios.ts';

/**
 * Runs a flow's saved `scenarios` on the real engine. Without a `directory`, made-up people stand
 * in, as they do in the simulator.
 *
 * @example
 * const { results } = await runScenarios(flow, { directory });
 * expect(results.filter((result) => !result.passed)).toEqual([]);
 */
export async function runScenarios(
  flow: Flow,
  options: ScenarioOptions = {},
): Promise<ScenarioReport> {
  return (await import('./scenarios.ts')).checkScenarios(flow, options);
}
