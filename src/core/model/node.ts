import type * as z from 'zod/mini';
import type { accessSchema, approverSchema, nodeSchema, timerSchema } from './schemas/node.ts';

/** A step or gateway of a flow. */
export type FlowNode = z.infer<typeof nodeSchema>;
export type NodeType = FlowNode['type'];
/** The node of one kind: `NodeOf<'TASK'>`. */
export type NodeOf<Type extends NodeType> = Extract<FlowNode, { type: Type }>;
export type TaskNode = NodeOf<'TASK'>;
/** One entry of a list of people: whom to ask, stand in or notify. */
export type Approver = z.infer<typeof approverSchema>;
export type Timer = z.infer<typeof timerSchema>;
export type FieldAccess = z.infer<typeof accessSchema>;
export type Strategy = NonNullable<TaskNode['strategy']>;

export const APPROVER_TYPES = ['USER', 'LEADER', 'POSITION', 'ROLE', 'FORM_FIELD'] as const;
export type ApproverType = (typeof APPROVER_TYPES)[number];

/** A task's voting and people settings, with the defaults filled in. */
export function taskSettings(node: TaskNode) {
  const strategy = node.strategy ?? 'ALL';
  return {
    strategy,
    veto: node.veto ?? strategy !== 'RATIO',
    whenApplicant: node.whenApplicant ?? 'REPLACE',
    whenRepeated: node.whenRepeated ?? 'ASK',
  };
}

/** The part that a kind plays in the shape of a graph. */
export type NodeRole = 'start' | 'end' | 'step' | 'choice' | 'fork' | 'join';

export const NODE_ROLES: { readonly [Type in NodeType]: NodeRole } = {
  START: 'start',
  END: 'end',
  TASK: 'step',
  EXCLUSIVE_GATEWAY: 'choice',
  PARALLEL_GATEWAY_FORK: 'fork',
  INCLUSIVE_GATEWAY_FORK: 'fork',
  PARALLEL_GATEWAY_JOIN: 'join',
  SUBPROCESS: 'step',
  CC: 'step',
  ACTION: 'step',
  WAIT: 'step',
  REJECT: 'end',
};
