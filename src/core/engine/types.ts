import type { Message } from '../messages/message.ts';
import type { Result } from '../messages/result.ts';
import type { Command, CommandType } from '../model/command.ts';
import type { Directory, User } from '../model/directory.ts';
import type { MaybePromise } from '../model/maybe-promise.ts';
import type { EngineEvent } from '../model/event.ts';
import type { FormValues } from '../model/field.ts';
import type { Flow } from '../model/flow.ts';
import type { FormProblem } from '../model/form.ts';
import type { Assignment, EntryOf, HistoryEntry, Omission, Place } from '../model/history.ts';
import type { Instance, InstanceStatus } from '../model/instance.ts';
import type { Approver, FlowNode, Strategy } from '../model/node.ts';

/** What a host's approver kind may use to find its people. */
export interface ApproverContext {
  applicant: User;
  /** The form of the flow that the step is in. */
  form: FormValues;
  node: FlowNode;
  directory: Directory;
}

/** Gives the user ids for one entry. The engine's own rules then apply, as to any other kind. */
export type ApproverKind = (
  approver: Approver,
  context: ApproverContext,
) => MaybePromise<readonly string[]>;

export type FlowLoader = (code: string, version: number) => MaybePromise<Flow | null | undefined>;

export interface EngineOptions {
  /** In a list, the first flow of a code and version counts. */
  flows: readonly Flow[] | FlowLoader;
  directory: Directory;
  /** The host's own approver kinds, by `type`. */
  approverKinds?: Readonly<Record<string, ApproverKind>>;
}

export interface PreviewRequest {
  code: string;
  version: number;
  /** A user id. */
  applicant: string;
  form?: FormValues;
  /** Epoch milliseconds. A preview takes 0 without it. */
  now?: number;
}

export interface StartRequest extends PreviewRequest {
  id: string;
  now: number;
  /** The host's business record, as JSON. It comes back on `instance.ended`. */
  meta?: unknown;
}

/** What some refusals add to their code and message. */
export interface RefusalDetails {
  /** With `invalid-form`: all that is wrong with it. */
  problems?: FormProblem[];
  /** With `invalid-flow`: the errors that `validateGraph` found. */
  issues?: Message[];
  /** With `invalid-instance` and `invalid-command`: where the fault is. */
  path?: (string | number)[];
}

/** The next instance, and what the host must act on once it is stored. */
export type Transition = Result<{ instance: Instance; events: EngineEvent[] }, RefusalDetails>;

/** One visit to a TASK. */
export interface PreviewStep extends Place {
  /** Who gets a task, in order. Empty when the step is skipped or passes on earlier approvals. */
  assignees: string[];
  strategy: Strategy;
  outcome: EntryOf<'assigned'>['outcome'];
  /** Everyone who counts in the vote, and why. */
  people: Assignment[];
  omitted: Omission[];
}

/** Where a request goes when everyone approves and every wait completes. */
export interface Preview {
  /** PENDING only when it `stopped`. */
  status: InstanceStatus;
  reason?: string;
  /** Why it was rejected or stopped, as a sentence. */
  explanation?: Message;
  /** The step that was entered again with an unchanged form, and so would be for ever. */
  stopped?: Place;
  /** The edges of the main flow in the order crossed. Those of subprocesses are in `history`. */
  edgeIds: string[];
  steps: PreviewStep[];
  history: HistoryEntry[];
  instance: Instance;
}

export interface ReturnTarget {
  nodeId: string;
  path: string[];
}

export interface OpenCommand {
  type: CommandType;
  taskId?: string;
}

/** Runs flows. It keeps no requests, has no clock, and never changes what it is given. */
export interface Engine {
  start(request: StartRequest): Promise<Transition>;
  apply(instance: Instance, command: Command): Promise<Transition>;
  preview(request: PreviewRequest): Promise<Result<Preview, RefusalDetails>>;
  /** Where the task may be returned to, nearest first; START comes last. */
  returnTargets(instance: Instance, taskId: string): Promise<Result<{ targets: ReturnTarget[] }>>;
  /** What `actor` may do now. `reassign` and `cancel` are listed only for an `administrator`. */
  openCommands(
    instance: Instance,
    actor: string,
    options?: { administrator?: boolean },
  ): Promise<Result<{ commands: OpenCommand[] }>>;
}
