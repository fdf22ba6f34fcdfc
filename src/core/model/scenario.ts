import type * as z from 'zod/mini';
import type { moveSchema, scenarioSchema } from './schemas/scenario.ts';

/** A saved run with the route and outcome that it is expected to have. */
export type Scenario = z.infer<typeof scenarioSchema>;
export type ScenarioMove = z.infer<typeof moveSchema>;
