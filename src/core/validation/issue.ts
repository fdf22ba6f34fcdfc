import type { Message } from '../messages/message.ts';
import type { Flow } from '../model/flow.ts';

/** An error stops publishing and starting. A warning does not. */
export type Severity = 'error' | 'warning';

/** Every rule of `validateGraph` with its severity. */
export const RULES = {
  'too-large': 'error',
  'duplicate-id': 'error',
  'dangling-edge': 'error',
  'one-start': 'error',
  'one-end': 'error',
  'start-edges': 'error',
  'end-edges': 'error',
  'step-edges': 'error',
  'gateway-edges': 'error',
  'fork-edges': 'error',
  'join-edges': 'error',
  unreachable: 'error',
  'no-exit': 'error',
  'inclusive-join': 'error',
  'join-can-hang': 'error',
  'runs-twice': 'error',
  'missing-condition': 'error',
  'one-default': 'error',
  'unexpected-condition': 'error',
  'condition-syntax': 'error',
  'condition-type': 'error',
  'condition-may-be-empty': 'error',
  'no-approver': 'error',
  'no-recipient': 'error',
  'approver-id': 'error',
  'approver-kind': 'error',
  'approver-field': 'error',
  'leader-levels': 'error',
  'vote-ratio': 'error',
  'timer-delay': 'error',
  'action-name': 'error',
  'action-retries': 'error',
  'error-field': 'error',
  'wait-trigger': 'error',
  'field-access': 'error',
  'subprocess-reference': 'error',
  'subprocess-missing': 'error',
  'subprocess-cycle': 'error',
  'subprocess-depth': 'error',
  'subprocess-form': 'error',
  'subprocess-invalid': 'error',
  'flow-code': 'error',
  'field-key': 'error',
  'field-options': 'error',
  'field-bounds': 'error',
  'field-columns': 'error',
  unsettled: 'error',
  'target-unsupported': 'error',
  'target-may-differ': 'warning',
  'too-complex': 'warning',
  'endless-loop': 'warning',
  'no-approval': 'warning',
  'condition-may-fail': 'warning',
  'edit-after-use': 'warning',
} as const satisfies Record<string, Severity>;

/** The name of a validation rule. */
export type RuleId = keyof typeof RULES;

/** A gateway taking one of its branches. */
export interface Choice {
  nodeId: string;
  edgeId: string;
}

/** Where an issue lies, and what a fix needs to know. With neither id it is the flow's own. */
export interface IssueDetails {
  nodeId?: string;
  edgeId?: string;
  /** The setting at fault inside the node, edge or flow: `['approvers', 0]`, `['form', 2, 'options']`. */
  setting?: (string | number)[];
  /** The form field concerned. */
  fieldKey?: string;
  /** For a fault in a condition: `fieldKey`, then the column if the field is a list. */
  fieldPath?: string[];
  /** The text at fault in a condition, as UTF-16 offsets. */
  span?: { start: number; end: number };
  /** For the rules on a node's connections: which of them are wrong. */
  side?: 'in' | 'out';
  /** The edges to light up: the path to the fault, or the edges that compete. */
  edgeIds?: string[];
  /** The gateway choices that lead to the fault. */
  choices?: Choice[];
  /** For `join-can-hang`: the edges into the join on which nothing arrives. */
  missingEdgeIds?: string[];
  /** Another node that takes part, such as the gateway that read a field before it was edited. */
  relatedNodeId?: string;
  /** The rule is broken only because of another issue in the list, so an editor may hide it. */
  consequence?: true;
}

/** One broken rule. */
export interface Issue extends Message, IssueDetails {
  /** The last two come from `analyzeRouting`, whose warnings an editor shows in the same list. */
  rule: RuleId | 'dead-branch' | 'lone-value';
  severity: Severity;
}

/** A server with rules of its own that a flow is drawn for. */
export type Target = 'gowind';

export interface ValidateOptions {
  /** The flows that subprocesses may run. Without it, what they call is not checked. */
  flows?: readonly Flow[];
  /** Adds that server's demands, as `target-unsupported`. */
  target?: Target;
  /** The approver kinds that the host registers. */
  approverKinds?: readonly string[];
}
