import type { Message, MessageKey, MessageParams } from '../messages/message.ts';
import type { Field } from '../model/field.ts';
import type { Flow } from '../model/flow.ts';
import { buildGraph, reachFrom, type Graph, type Vertex } from '../model/graph.ts';
import { nodeTitle } from '../model/node-title.ts';
import { NODE_ROLES } from '../model/node.ts';
import { findDominators, type Dominators } from './dominators.ts';
import { pairInclusiveForks, type InclusivePair } from './inclusive-pairs.ts';
import {
  RULES,
  type Issue,
  type IssueDetails,
  type RuleId,
  type ValidateOptions,
} from './issue.ts';
import { say, type validationMessages } from './messages.ts';

type Wording =
  MessageKey<typeof validationMessages> extends `validation.${infer Name}` ? Name : never;

/** A rule id, with `.variant` where the rule has several sentences. */
export type Complaint = RuleId | Extract<Wording, `${RuleId}.${string}`>;

export interface Finding extends Omit<IssueDetails, 'consequence'> {
  /** The node at fault, which gives the issue its `nodeId` and the sentence its `{step}`. */
  at?: Vertex;
  params?: MessageParams;
  /** Replaces the rule's own sentence. */
  said?: Message;
  consequence?: boolean;
}

/** One flow under validation: what the rules share, and where they report. */
export interface Inspection {
  flow: Flow;
  options: ValidateOptions;
  graph: Graph;
  fields: ReadonlyMap<string, Field>;
  dominators: Dominators;
  inclusivePairs: ReadonlyMap<Vertex, InclusivePair>;
  /** The nodes that a START leads to. */
  reached: ReadonlySet<Vertex>;
  /** The nodes that lead to END or a REJECT. */
  finishing: ReadonlySet<Vertex>;
  /** The field keys on which each node's conditions and approvers depend, as the rules find them. */
  uses: [Vertex, string][];
  /** The field keys that each node may change. */
  edits: [Vertex, string][];
  /** The inspection of the flow that each SUBPROCESS runs, where that is known. */
  callees: Map<Vertex, Inspection>;
  /** How many levels of subprocesses lie below this flow. */
  depth: number;
  issues: Issue[];
  report: (complaint: Complaint, finding?: Finding) => void;
}

export function beginInspection(flow: Flow, options: ValidateOptions): Inspection {
  const graph = buildGraph(flow);
  const { vertices } = graph;
  const dominators = findDominators(graph.start);
  const playing = (role: string) => vertices.filter(({ node }) => NODE_ROLES[node.type] === role);
  const issues: Issue[] = [];
  return {
    flow,
    options,
    graph,
    fields: new Map(flow.form?.map((field) => [field.key, field])),
    dominators,
    inclusivePairs: pairInclusiveForks(graph, dominators),
    reached: reachFrom(playing('start')),
    finishing: reachFrom(playing('end'), 'backward'),
    uses: [],
    edits: [],
    callees: new Map(),
    depth: 0,
    issues,
    report(complaint, { at, params, said, consequence, ...details } = {}) {
      const rule = complaint.split('.')[0] as RuleId;
      const key = `validation.${complaint as Wording}` as const;
      issues.push({
        rule,
        severity: RULES[rule],
        ...(said ?? say(key, at ? { step: nodeTitle(at), ...params } : params)),
        ...(at && { nodeId: at.node.id }),
        ...details,
        ...(consequence && { consequence }),
      });
    },
  };
}
