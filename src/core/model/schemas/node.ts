import * as z from 'zod/mini';
import { idSchema, metaSchema } from './names.ts';

export const approverSchema = z.strictObject({
  /** `USER`, `LEADER`, `POSITION`, `ROLE`, `FORM_FIELD`, or a kind that the host registers. */
  type: z.string(),
  id: z.optional(z.string()),
  /** For `LEADER`: how many leaders up the applicant's chain are asked. */
  levels: z.optional(z.number()),
  /** The settings of a host's kind. */
  params: z.optional(z.unknown()),
});

export const timerSchema = z.strictObject({
  afterSeconds: z.number(),
  do: z.enum(['REMIND', 'ESCALATE', 'APPROVE', 'REJECT']),
});

export const accessSchema = z.enum(['EDIT', 'READ', 'HIDE']);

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
