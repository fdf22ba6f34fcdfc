import { LIMITS } from '../messages/limits.ts';
import { flowReference, type Flow } from '../model/flow.ts';
import { beginInspection, type Inspection } from './inspection.ts';
import type { Issue, ValidateOptions } from './issue.ts';
import { checkBranchTokens } from './rules/branch-tokens.ts';
import { checkConditions } from './rules/conditions.ts';
import { checkConnections } from './rules/connections.ts';
import { checkEditAfterUse } from './rules/edit-after-use.ts';
import { checkEndlessLoops } from './rules/endless-loop.ts';
import { checkFormFields } from './rules/form-fields.ts';
import { checkIdentity } from './rules/identity.ts';
import { checkNoApproval } from './rules/no-approval.ts';
import { checkReachability } from './rules/reachability.ts';
import { checkSettings } from './rules/settings.ts';
import { calledBy, checkSubprocesses, type Library } from './rules/subprocesses.ts';
import { checkGoWind } from './rules/target-gowind.ts';
import { depthFirst } from './traversal.ts';

/** In the order of their issues. A check may rely on what the ones before it have found. */
const CHECKS: ((inspection: Inspection, library?: Library) => void)[] = [
  checkIdentity,
  checkConnections,
  checkReachability,
  checkBranchTokens,
  checkFormFields,
  checkConditions,
  checkSettings,
  checkSubprocesses,
  checkGoWind,
  checkEndlessLoops,
  checkNoApproval,
  checkEditAfterUse,
];

function inspect(flow: Flow, options: ValidateOptions, library?: Library): Inspection {
  const excess = (['nodes', 'edges'] as const).find((list) => flow[list].length > LIMITS[list]);
  const inspection = beginInspection(excess ? { ...flow, nodes: [], edges: [] } : flow, options);
  if (excess) inspection.report(`too-large.${excess}`, { params: { limit: LIMITS[excess] } });
  else for (const check of CHECKS) check(inspection, library);
  inspection.issues.sort(
    (a, b) => Number(a.severity === 'warning') - Number(b.severity === 'warning'),
  );
  return inspection;
}

/**
 * Every rule that a flow breaks, errors before warnings. A flow without errors may be published and
 * started. It takes any draft that has the shape of a flow, and changes nothing.
 *
 * @example
 * const errors = validateGraph(flow, { flows }).filter((issue) => issue.severity === 'error');
 */
export function validateGraph(flow: Flow, options: ValidateOptions = {}): Issue[] {
  if (!options.flows) return inspect(flow, options).issues;

  // The draft stands in for any stored flow of the same code and version.
  const flows = new Map([...options.flows, flow].map((known) => [flowReference(known), known]));
  const inspected = new Map<Flow, Inspection>();
  const { postorder } = depthFirst([flow], ({ nodes }) =>
    nodes.flatMap((node) => flows.get(calledBy(node) ?? '') ?? []),
  );
  for (const each of postorder) {
    const own = each === flow ? options : { approverKinds: options.approverKinds };
    inspected.set(each, inspect(each, own, { flows, inspected }));
  }
  return inspected.get(flow)!.issues;
}
