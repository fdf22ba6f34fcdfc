import * as z from 'zod/mini';
import { INSTANCE_FORMAT_VERSION } from '../instance.ts';
import { valuesSchema } from './field.ts';
import { historyEntrySchema, placeShape, profileSchema } from './history.ts';

const text = z.string();
const count = placeShape.visit;
const time = z.optional(z.number());
const flag = z.optional(z.boolean());

export const taskSchema = z.object({
  /** Unique within its request. */
  id: text,
  ...placeShape,
  /** `resubmit` is the applicant's task after a return to START; `signer` was added to the step. */
  kind: z.enum(['approval', 'signer', 'resubmit']),
  assignee: text,
  /** Only `PENDING` is open. `QUEUED` awaits its turn in a SEQUENTIAL step. */
  status: z.enum([
    'PENDING',
    'QUEUED',
    'APPROVED',
    'REJECTED',
    'RETURNED',
    'RESUBMITTED',
    'TRANSFERRED',
    'CANCELLED',
  ]),
  /** Timers count from here. A task that is handed on keeps its clock. */
  openedAt: time,
  closedAt: time,
  /** When its next timer fires. */
  dueAt: time,
  timersFired: z.optional(count),
  escalated: flag,
  /** A return has taken back the visit that this task belongs to. */
  undone: flag,
});

export const waitSchema = z.object({
  /** Unique within its request. Each attempt at an ACTION has its own. */
  id: text,
  ...placeShape,
  kind: z.enum(['ACTION', 'WAIT']),
  action: z.optional(text),
  event: z.optional(text),
  /** Starts at 1. */
  attempt: count,
  openedAt: z.number(),
  dueAt: time,
});

export const joinSchema = z.object({
  nodeId: text,
  path: placeShape.path,
  expected: count,
  arrivals: z.array(z.object({ edgeId: text, visit: count })),
  /** The visit to the inclusive fork whose branches close here. */
  fork: z.optional(count),
});

const subprocessSchema = z.object({
  ...placeShape,
  /** The fields that the called flow does not share with its caller. */
  form: valuesSchema,
});

export const instanceSchema = z.object({
  formatVersion: z.literal(INSTANCE_FORMAT_VERSION),
  id: text,
  code: text,
  version: count,
  /** A hash of the behaviour of the flow and its subprocesses. */
  fingerprint: text,
  applicant: text,
  profile: profileSchema,
  status: z.enum(['PENDING', 'APPROVED', 'REJECTED', 'WITHDRAWN']),
  /** Why it was rejected: a code such as `no-approver`, or the `reason` of a REJECT node. */
  reason: z.optional(text),
  /** Rises with each change, for compare-and-swap. */
  revision: count,
  /** When to send the next `tick`. Absent while no timer is armed. */
  nextDueAt: time,
  form: valuesSchema,
  /** Every task there has been, oldest first. */
  tasks: z.array(taskSchema),
  /** The open ACTION and WAIT steps. */
  waits: z.array(waitSchema),
  /** The joins that are waiting for branches. */
  joins: z.array(joinSchema),
  /** The SUBPROCESS steps that are running. */
  subprocesses: z.array(subprocessSchema),
  /** Each `actionKey` that was used, with a hash of its command. */
  actionKeys: z.array(z.object({ key: text, hash: text })),
  history: z.array(historyEntrySchema),
  meta: z.optional(z.unknown()),
});
