import * as z from 'zod/mini';
import { idSchema, metaSchema } from './names.ts';

const approverSchema = z.strictObject({
  /** `USER`, `LEADER`, `POSITION`, `ROLE`, `FORM_FIELD`, or a kind that the host registers. */
  type: z.string(),
  id: z.optional(z.string()),
  /** For `LEADER`: how many leaders up the applicant's chain are asked. */
  levels: z.optional(z.number()),
  /** The settings of a host's kind. */
  params: z.optional(z.unknown()),
});

const timerSchema = z.strictObject({
  afterSeconds: z.number(),
  do: z.enum(['REMIND', 'ESCALATE', 'APPROVE', 'REJECT']),
});

const accessSchema = z.enum(['EDIT', 'READ', 'HIDE']);

/** What an import could not carry over. Each entry is an error until someone settles it. */
export const unsettledSchema = z.optional(
  z.array(
    z.strictObject({
      message: z.string(),
      messageKey: z.string(),
      params: z.optional(z.record(z.string(), z.union([z.string(), z.number()]))),
    }),
  ),
);

const people = z.optional(z.array(approverSchema));
const fields = z.optional(z.record(z.string(), accessSchema));
const text = z.optional(z.string());
const number = z.optional(z.number());

function kind<const Type extends string, Settings extends z.core.$ZodLooseShape>(
  type: Type,
  settings: Settings,
) {
  return z.strictObject({
    id: idSchema,
    type: z.literal(type),
    name: text,
    ...settings,
    unsettled: unsettledSchema,
    meta: metaSchema,
  });
}

// Every setting is optional and unbounded here so that an unfinished draft saves and loads.
export const nodeSchema = z.discriminatedUnion('type', [
  kind('START', {}),
  kind('END', {}),
  kind('TASK', {
    approvers: people,
    strategy: z.optional(z.enum(['ALL', 'ANY', 'SEQUENTIAL', 'RATIO'])),
    ratio: number,
    veto: z.optional(z.boolean()),
    fallback: people,
    whenApplicant: z.optional(z.enum(['REPLACE', 'SKIP', 'KEEP'])),
    whenRepeated: z.optional(z.enum(['ASK', 'SKIP'])),
    fields,
    timers: z.optional(z.array(timerSchema)),
  }),
  kind('EXCLUSIVE_GATEWAY', {}),
  kind('PARALLEL_GATEWAY_FORK', {}),
  kind('INCLUSIVE_GATEWAY_FORK', {}),
  kind('PARALLEL_GATEWAY_JOIN', {}),
  kind('SUBPROCESS', { subprocessDefinition: text }),
  kind('CC', { recipients: people }),
  kind('ACTION', {
    action: text,
    retries: number,
    timeoutSeconds: number,
    errorField: text,
    fields,
  }),
  kind('WAIT', { seconds: number, event: text, fields }),
  kind('REJECT', { reason: text }),
]);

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
