import type { User } from '../model/directory.ts';
import type { EngineEvent, EventBody } from '../model/event.ts';
import type { Link, Vertex } from '../model/graph.ts';
import type { EntryOf, HistoryEntry, Place } from '../model/history.ts';
import type { Instance, Task } from '../model/instance.ts';
import type { FlowNode } from '../model/node.ts';
import type { Plan } from './plan.ts';
import type { EngineOptions } from './types.ts';

export interface RunnerOptions extends EngineOptions {
  /** For asking where a form goes, whoever is there: every step asks this id and nobody else. */
  standIn?: string;
}

/** The main flow, or one running subprocess. */
export interface Scope {
  plan: Plan;
  path: string[];
  parent?: Scope;
}

/** A branch that is about to enter a node. */
export interface Token {
  scope: Scope;
  vertex: Vertex;
  link?: Link;
  /** The visit that it comes from. */
  after?: number;
}

/** A branch at a node. */
export interface Visit<Node extends FlowNode = FlowNode> extends Place {
  scope: Scope;
  vertex: Vertex;
  node: Node;
}

/** Copies all but undefined values, so that storing an instance as JSON changes nothing in it. */
export function assignDefined<Target extends object>(target: object, source: Target): Target {
  for (const key in source) if (source[key] !== undefined) (target as Target)[key] = source[key];
  return target as Target;
}

/**
 * The working state of one command. It owns a copy of the instance and of its lists, and replaces
 * their items instead of changing them, so dropping it leaves no trace.
 */
export class Run {
  readonly instance: Instance;
  readonly root: Scope;
  readonly options: RunnerOptions;
  readonly now: number;
  /** The tasks of each visit that is still open, as indexes into `instance.tasks`. */
  readonly ballots = new Map<number, number[]>();
  /** The branches on the move. Those before `head` have been taken. */
  queue: Token[] = [];
  head = 0;
  /** By the id of the task or wait that they open, or else by a number of their own. */
  readonly events = new Map<string | number, EngineEvent>();
  applicant?: User;
  #eventCount = 0;

  /** Only `cancel`, which routes nothing, runs without a plan. */
  constructor(instance: Instance, plan: Plan | undefined, options: RunnerOptions, now: number) {
    const { tasks, history } = instance;
    this.instance = { ...instance, tasks: tasks.slice(), history: history.slice() };
    this.root = { plan: plan!, path: [] };
    this.options = options;
    this.now = now;
    let oldest = history.length;
    for (const { status, visit } of tasks) {
      if (status !== 'PENDING' || this.ballots.has(visit)) continue;
      this.ballots.set(visit, []);
      oldest = Math.min(oldest, visit);
    }
    tasks.forEach(({ visit }, index) => visit >= oldest && this.ballots.get(visit)?.push(index));
  }

  get isPending(): boolean {
    return this.instance.status === 'PENDING';
  }

  record<Type extends Extract<HistoryEntry, Place>['type']>(
    type: Type,
    { nodeId, path, visit }: Place,
    details: Omit<EntryOf<Type>, 'type' | 'at' | keyof Place>,
  ): void {
    const entry = assignDefined({ type, at: this.now, nodeId, path, visit }, details);
    this.instance.history.push(entry as unknown as HistoryEntry);
  }

  emit(body: EventBody, opens?: string): void {
    const event = assignDefined({ instanceId: this.instance.id, at: this.now }, body);
    this.events.set(opens ?? this.#eventCount++, event as EngineEvent);
  }

  /** What opens and closes within one command is not announced: the host would act on it for nothing. */
  emitClosing(body: EventBody, closes: string): void {
    if (!this.events.delete(closes)) this.emit(body);
  }

  /** The tasks of an open visit, closed ones included. */
  tasksAt(visit: number): Task[] {
    return this.ballots.get(visit)?.map((index) => this.instance.tasks[index]!) ?? [];
  }

  openTasks(): Task[] {
    const open: Task[] = [];
    for (const ballot of this.ballots.values()) {
      for (const index of ballot) {
        const task = this.instance.tasks[index]!;
        if (task.status === 'PENDING') open.push(task);
      }
    }
    return open;
  }

  scopeAt(path: readonly string[]): Scope {
    return path.reduce(innerScope, this.root);
  }

  /** The visit that a stored task, wait or subprocess belongs to. */
  visitOf<Node extends FlowNode>({ nodeId, path, visit }: Place): Visit<Node> {
    const scope = this.scopeAt(path);
    const vertex = scope.plan.graph.byId.get(nodeId)!;
    return { nodeId, path, visit, scope, vertex, node: vertex.node as Node };
  }

  /** The instance to store. */
  finish(): Instance {
    const { instance } = this;
    let next = Infinity;
    for (const { dueAt = next } of this.openTasks()) next = Math.min(next, dueAt);
    for (const { dueAt = next } of instance.waits) next = Math.min(next, dueAt);
    if (next < Infinity) instance.nextDueAt = next;
    else if ('nextDueAt' in instance) delete instance.nextDueAt;
    instance.revision++;
    return instance;
  }

  /** Sends a branch down each of `links`. */
  leave({ scope, vertex, visit }: Visit, links: readonly Link[] = vertex.outgoing): void {
    for (const link of links) this.queue.push({ scope, vertex: link.target, link, after: visit });
  }
}

export function innerScope(parent: Scope, nodeId: string): Scope {
  return { plan: parent.plan.calls.get(nodeId)!, path: [...parent.path, nodeId], parent };
}
