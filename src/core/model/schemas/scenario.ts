import * as z from 'zod/mini';
import { valuesSchema } from './field.ts';
import { idSchema } from './names.ts';

const text = z.optional(z.string());
const path = z.optional(z.array(z.string()));

/** A command as a scenario keeps it: by step and person, since task ids shift as a flow is edited. */
export const moveSchema = z.strictObject({
  type: z.enum([
    'approve',
    'reject',
    'return',
    'resubmit',
    'withdraw',
    'transfer',
    'addSigner',
    'reassign',
    'cancel',
    'complete',
    'fail',
    'tick',
  ]),
  /** Milliseconds since the request was submitted. */
  after: z.optional(z.number()),
  nodeId: text,
  path,
  assignee: text,
  actor: text,
  to: text,
  /** For a return: the path of the step that it goes to. */
  toPath: path,
  form: z.optional(valuesSchema),
  comment: text,
  message: text,
});

export const scenarioSchema = z.strictObject({
  id: idSchema,
  name: z.string(),
  applicant: z.string(),
  form: valuesSchema,
  /** What people do, in order. Without it, everyone approves and every wait completes. */
  moves: z.optional(z.array(moveSchema)),
  expected: z.strictObject({
    status: z.enum(['PENDING', 'APPROVED', 'REJECTED', 'WITHDRAWN']),
    reason: text,
    edgeIds: z.array(z.string()),
    steps: z.optional(
      z.array(z.strictObject({ nodeId: z.string(), path, assignees: z.array(z.string()) })),
    ),
  }),
});
