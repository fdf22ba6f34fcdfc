import type { EngineOptions } from '../engine/types.ts';
import type { Message } from '../messages/message.ts';
import type { Refusal } from '../messages/result.ts';
import type { Field, FormValues } from '../model/field.ts';
import type { Flow, FlowEdge } from '../model/flow.ts';
import type { InstanceStatus } from '../model/instance.ts';
import type { FlowNode } from '../model/node.ts';
import type { ScenarioMove } from '../model/scenario.ts';
import type { IssueDetails } from '../validation/issue.ts';

export interface AnalysisOptions extends Partial<Omit<EngineOptions, 'flows'>> {
  /** The flows that subprocess steps run. */
  flows?: readonly Flow[];
  /** Once it is aborted, the promise rejects with its reason. */
  signal?: { throwIfAborted(): void };
  /** The most steps of solving. What is left after that is `unknown`, or not `complete`. */
  budget?: number;
  /** Called between slices of work, with a share from 0 to 1. */
  onProgress?: (share: number) => void;
}

export interface RoutingOptions extends AnalysisOptions {
  /** False leaves out the threshold samples, which warnings do not need. */
  thresholds?: boolean;
}

/** A request to try in the simulator. */
export interface Example {
  form: FormValues;
  /** A user id. Absent when it does not matter who applies. */
  applicant?: string;
  /** What people must do, as in a scenario. Absent when it is enough that everyone approves. */
  moves?: ScenarioMove[];
}

/** One edge out of a split or an inclusive fork. A `reachable` one has the example that got there. */
export interface BranchVerdict extends Partial<Example> {
  edgeId: string;
  verdict: 'reachable' | 'dead' | 'unknown';
  /** Why it is dead, or why that is not known. */
  explanation?: Message;
}

/** A request just below, at or just above a constant that a branch compares a field with. */
export interface ThresholdSample extends Example {
  nodeId: string;
  fieldKey: string;
  threshold: number | string;
  side: 'below' | 'at' | 'above';
  /** The field's value when the request is at the gateway. */
  value: number | string;
  /** The branches that it took there. */
  edgeIds: string[];
}

/** Shaped like an `Issue`, for the same list. */
export interface RoutingWarning extends Message, IssueDetails {
  rule: 'dead-branch' | 'lone-value';
  severity: 'warning';
  /** The dead branch, or the default branch that the lone value takes. `edgeIds` are its rivals. */
  edgeId: string;
  example?: Example;
}

export interface RoutingReport {
  /** In the order of the flow's `edges`. */
  branches: BranchVerdict[];
  thresholds: ThresholdSample[];
  warnings: RoutingWarning[];
  /** False when the flow could not run, or the budget ran out before the last of these was made. */
  complete: boolean;
  /** The error that keeps the flow from running. Every branch is then `unknown`. */
  blocked?: Message;
}

/** Where one request went, with everyone approving. */
export interface Route {
  /** `REFUSED`: the form cannot be submitted. PENDING: it goes round a loop until the form changes. */
  status: InstanceStatus | 'REFUSED';
  reason?: string;
  explanation?: Message;
  edgeIds: string[];
  steps: RouteStep[];
}

/** An approval, copy, action or wait on a route. */
export interface RouteStep {
  nodeId: string;
  /** The enclosing SUBPROCESS ids. */
  path: string[];
  title: string | Message;
}

/** One setting that differs, with its default filled in. `key` is the key in the flow document. */
export interface SettingChange {
  key: string;
  before?: unknown;
  after?: unknown;
}

interface ChangeOf<Subject extends string, Item> {
  subject: Subject;
  change: 'added' | 'removed' | 'changed';
  /** The node id, edge id or field key; for the flow itself, its code. */
  id: string;
  before?: Item;
  after?: Item;
  /** For `changed`. An edge that is now tried earlier or later has `order`, counted from 1. */
  settings: SettingChange[];
  /** False when only a name or label differs. */
  isBehaviour: boolean;
}

export type FlowChange =
  | ChangeOf<'node', FlowNode>
  | ChangeOf<'edge', FlowEdge>
  | ChangeOf<'field', Field>
  | ChangeOf<'flow', never>;

/** One end of a range. */
export interface Bound {
  value: number | string;
  isIncluded: boolean;
}

/** What one field, or one expression that is not solved exactly, must be. */
export interface Constraint {
  fieldKey?: string;
  /** In place of a field: an expression, as a condition writes it. */
  condition?: string;
  /** The value is in one of these, has one of these `lengths`, or is one of these `values`. */
  ranges?: { from?: Bound; to?: Bound }[];
  lengths?: { from?: Bound; to?: Bound }[];
  values?: unknown[];
  /** For text and people: any other value will do as well, but for these. */
  except?: unknown[];
  /** An option of a multiselect. */
  option?: string;
  /** Whether `option` is chosen, or `condition` is true. */
  holds?: boolean;
  words: Message;
}

/** A set of forms that the two versions treat differently, and one of them. */
export interface Rerouting extends Example, Message {
  before: Route;
  after: Route;
  /** Steps of `after` that are new on this route, and steps of `before` that it no longer has. */
  gained: RouteStep[];
  lost: RouteStep[];
  /** Steps of `after` that now ask other people, decide otherwise or come in another order. */
  altered: RouteStep[];
  /** Every form that meets all of these is affected. Empty for every form. */
  region: Constraint[];
  /** Forms outside the listed regions are affected in the same way. */
  isPartial?: true;
}

export interface Comparison {
  changes: FlowChange[];
  rerouted: Rerouting[];
  /** Whether every form that is routed differently is accounted for in `rerouted`. */
  complete: boolean;
  /** The error that keeps one of the versions from running. */
  blocked?: Message;
}

/** One past request. */
export interface SampleRow {
  form: FormValues;
  /** A user id. */
  applicant?: string;
}

export interface SampleRunOptions extends Omit<AnalysisOptions, 'budget'> {
  /** Who applies in rows that name nobody. Without one, made-up people stand in for the applicant and their leaders. */
  applicant?: string;
}

/** What became of one row. Rows with the same outcome share one object. */
export interface SampleOutcome extends Omit<Route, 'edgeIds'> {
  steps: (RouteStep & { assignees: string[] })[];
  /** Refused, stuck in a loop, or failed closed. A REJECT step is an outcome, not a failure. */
  isFailure: boolean;
}

export interface SampleRun {
  /** One for each row, in order. */
  outcomes: SampleOutcome[];
  /** How many rows crossed each edge of the main flow. */
  edgeCounts: Record<string, number>;
  /** Tasks per person, busiest first. */
  load: { userId: string; tasks: number }[];
  /** `index` is the place in the rows given. `code` is the refusal's code or the ending's reason. */
  failures: (Refusal & { index: number; nodeId?: string })[];
  approved: number;
  /** By a REJECT step. */
  rejected: number;
}

/** The applicants who meet one fault at one step. */
export interface DryRunFinding extends Message {
  kind: 'no-approver' | 'no-signature';
  /** For `no-approver`: the step. */
  step?: RouteStep;
  /** Each with a request that was run and met the fault. */
  applicants: (Example & { applicant: string; name: string })[];
}

export interface DryRunReport {
  /** How many active people were tried as the applicant. */
  applicantCount: number;
  findings: DryRunFinding[];
  /** False when some routes could be neither tried nor ruled out. */
  complete: boolean;
}
