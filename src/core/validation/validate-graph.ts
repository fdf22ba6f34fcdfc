import type { Flow } from '../model/flow.ts';
import { beginInspection } from './inspection.ts';
import type { Issue, ValidateOptions } from './issue.ts';
import { checkConnections } from './rules/connections.ts';
import { checkIdentity } from './rules/identity.ts';
import { checkReachability } from './rules/reachability.ts';

export function validateGraph(flow: Flow, options: ValidateOptions = {}): Issue[] {
  const inspection = beginInspection(flow, options);
  for (const check of [checkIdentity, checkConnections, checkReachability]) check(inspection);
  return inspection.issues;
}
